import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { workplace } from '../support/cli.js';
import { descendantsOf, isAlive } from '../support/processes.js';

test('sessions are named, listed, reused and stopped', async () => {
  const { temp, ok, run } = workplace();
  expect([await ok('start'), await ok('start', '--screen', '640×480')]).toEqual(['s1', 's2']);
  expect(await ok('sessions')).toBe('s1\tx11 1280x800\t0 programs\ns2\tx11 640x480\t0 programs');
  expect(await run(['start', '--name', 's1'])).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('--reuse'),
  });

  const racers = await Promise.all([1, 2].map(() => ok('start', '--name', 'ed', '--reuse', '--json')));
  const [first, second] = racers.map((json) => JSON.parse(json).pid);
  expect(second).toBe(first);

  const family = descendantsOf(first);
  await ok('stop', 'ed');
  expect(family.filter(isAlive)).toEqual([]);
  expect(await run(['--session', 'ed', 'windows'])).toMatchObject({
    exitCode: 2,
    stderr: 'shotbox: no session is named "ed": there are s1, s2\n',
  });
  await ok('stop', '--all');
  expect([await ok('sessions'), readdirSync(temp)]).toEqual(['', []]);
});

test('a forgotten session stops by itself', async () => {
  const { temp, ok } = workplace();
  await ok('start', '--idle-timeout', '3s');
  await expect.poll(() => readdirSync(temp)).toEqual([]);
});

test('programs are spawned, listed, read, awaited and killed', async () => {
  const { dir, ok, run } = workplace();
  const session = ['--session', await ok('start')];
  mkdirSync(`${dir}/sub`);
  const options = ['--cwd', 'sub', '--env', 'WHO=me', '--log', 'out.log'];
  const brief = await ok('spawn', ...session, ...options, '--', 'sh', '-c', 'echo "$WHO in $PWD"; exit 4');
  expect(await ok(...session, 'wait', 'exit', brief)).toBe('4');
  expect(await ok('logs', brief, ...session)).toBe(`me in ${dir}/sub`);
  expect(readFileSync(`${dir}/out.log`, 'utf8')).toBe(`me in ${dir}/sub\n`);

  const launcher = await ok('spawn', ...session, '--', 'sh', '-c', 'xterm -T Forked -e sleep 600 &');
  const window = JSON.parse(await ok(...session, 'wait', 'window', 'Forked', '--json'));
  expect(window).toMatchObject({ spawnedPid: Number(launcher), command: ['sh', '-c', expect.any(String)] });
  expect(await ok(...session, 'ps')).toMatch(
    new RegExp(`^${brief}\texited with status 4\tsh .*\n${launcher}\trunning\t`),
  );

  expect(await run([...session, 'kill', process.pid])).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('not a program of this session'),
  });
  await ok(...session, 'kill', launcher);
  expect(isAlive(window.pid)).toBe(false);
});

test('a program that died before the wait began still ends it, once', async () => {
  const { ok, run } = workplace();
  const session = ['--session', await ok('start')];
  const pid = await ok('spawn', ...session, '--', 'sh', '-c', 'echo broken; exit 1');
  await expect.poll(() => isAlive(Number(pid))).toBe(false);
  expect(await run([...session, 'wait', 'window', 'X', '--timeout', '1h'])).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('broken'),
  });
  expect((await run([...session, 'wait', 'window', 'X', '--timeout', 0.1])).stderr).toContain('within 0.1s');
});

test('wait port sees a listener without connecting to it', async () => {
  const { ok, run } = workplace();
  const session = ['--session', await ok('start')];
  let connections = 0;
  const server = createServer(() => connections++);
  onTestFinished(() => void server.close());
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const { port } = server.address() as { port: number };
  await ok(...session, 'wait', 'port', port);
  await new Promise((resolve) => server.close(resolve));
  expect(await run([...session, 'wait', 'port', port, '--timeout', 0.1])).toMatchObject({ exitCode: 1 });
  expect(connections).toBe(0);
});

test('with a dry run asked for, kill only says what it would signal', async () => {
  const { ok } = workplace({ SHOTBOX_DRY_RUN_KILL: '1' });
  const session = ['--session', await ok('start')];
  const pid = await ok('spawn', ...session, '--', 'sleep', 600);
  expect(await ok(...session, 'kill', pid)).toContain(`would go to ${pid}`);
  expect(isAlive(Number(pid))).toBe(true);
});
