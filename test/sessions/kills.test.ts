import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { Seal } from '@shotbox/seal';
import { execa } from 'execa';
import { Session } from 'shotbox';
import { expect, test } from 'vitest';
import { Host } from '../../packages/host/src/host.js';
import { workplace } from '../support/cli.js';
import { awkwardChildren, descendantsOf, isAlive, printedPids } from '../support/processes.js';
import { repetitions } from '../support/scratch.js';

const library = new URL('../../dist/index.js', import.meta.url).href;

function collect(stream: NodeJS.ReadableStream) {
  let text = '';
  stream.on('data', (chunk) => (text += chunk));
  return () => text;
}

async function expectNothingLeft(pids: number[], ...folders: string[]) {
  await expect.poll(() => [pids.filter(isAlive), folders.flatMap((folder) => readdirSync(folder))]).toEqual([[], []]);
}

test.for(['owner', 'host', 'keeper'])(
  'SIGKILL of the %s leaves nothing',
  { repeats: repetitions(3) - 1 },
  async (victim) => {
    const { dir, temp, runtime, env } = workplace();
    writeFileSync(
      `${dir}/owner.mjs`,
      `import { Session } from '${library}';
     const session = await Session.start({ name: 'doomed' });
     const program = await session.spawn(['sh', '-c', ${JSON.stringify(awkwardChildren)}]);
     await session.wait.until('the children', async () => (await program.output()).includes('ready'));
     console.log(await program.output(), 'display', session.env.DISPLAY);
     await session.wait.file('never').catch((error) => console.log(error.code));
     await session.stop();`,
    );
    const owner = execa(process.execPath, ['owner.mjs'], { cwd: dir, env, reject: false });
    const output = collect(owner.stdout);
    await expect.poll(output).toMatch(/display :\d+\n/);
    const family = descendantsOf(owner.pid!);
    expect(family).toEqual(expect.arrayContaining(printedPids(output())));
    const [host, keeper] = family;

    process.kill({ owner: owner.pid, host, keeper }[victim]!, 'SIGKILL');
    await expectNothingLeft(family, temp, `${runtime}/shotbox`);
    expect((await owner).exitCode).toBe(victim === 'owner' ? undefined : 0);
    expect(output().endsWith('session-lost\n')).toBe(victim !== 'owner');
  },
);

test.for(['run', 'its process group', 'keeper'])('SIGKILL of %s under run leaves nothing', async (victim) => {
  const { temp, run } = workplace();
  const running = run(['run', '--', 'sh', '-c', awkwardChildren], { detached: true });
  await expect.poll(collect(running.stdout!)).toContain('ready');
  const family = descendantsOf(running.pid!);
  process.kill({ run: running.pid!, 'its process group': -running.pid!, keeper: family[0]! }[victim]!, 'SIGKILL');
  await expectNothingLeft(family, temp);
  expect((await running).exitCode).toBe(victim === 'keeper' ? 125 : undefined);
});

test('a kill while the session starts leaves nothing', async () => {
  const { temp, run } = workplace();
  const running = run(['run', '--', 'sleep', 600]);
  await expect.poll(() => readdirSync(temp), { interval: 1 }).not.toEqual([]);
  const family = descendantsOf(running.pid!);
  running.kill('SIGKILL');
  await expectNothingLeft(family, temp);
  expect((await running).signal).toBe('SIGKILL');
});

async function sealWithDeadKeeper() {
  const seal = await Seal.create();
  expect(descendantsOf(process.pid)).toContain(seal.keeperPid);
  process.kill(seal.keeperPid, 'SIGKILL');
  await expect.poll(() => existsSync(seal.scratch)).toBe(false);
  return seal;
}

test('a start whose keeper is killed says so, and not that its folder is missing', async () => {
  await expect(Host.open(sealWithDeadKeeper(), {}, {})).rejects.toThrow('its keeper was killed by SIGKILL');
});

test('a folder that is made after the keeper has died goes too', async () => {
  const seal = await sealWithDeadKeeper();
  mkdirSync(seal.controlDir, { recursive: true });
  await seal.close();
  expect(existsSync(seal.scratch)).toBe(false);
});

test("SIGKILL of sway leaves no lock on Xwayland's display", async () => {
  await using session = await Session.start({ xwayland: true });
  const lock = `/tmp/.X${session.env.DISPLAY!.slice(1)}-lock`;
  const holder = () => (existsSync(lock) ? Number.parseInt(readFileSync(lock, 'latin1')) : 0);
  const sway = holder();
  expect(descendantsOf(process.pid)).toContain(sway);
  process.kill(sway, 'SIGKILL');
  await session.stop();
  // Another test's session may have the display by now.
  expect(holder()).not.toBe(sway);
});

test('what a power cut leaves is listed as dead, and cleaned', async () => {
  const { temp, ok } = workplace();
  const { pid, scratch } = JSON.parse(await ok('start', '--name', 'cut', '--json'));
  const family = descendantsOf(pid);
  const [keeper, ...servers] = family;
  for (const signal of ['SIGSTOP', 'SIGKILL']) for (const victim of [pid, keeper]) process.kill(victim, signal);
  for (const server of servers) process.kill(server, 'SIGTERM');
  await expectNothingLeft([pid, ...family]);
  expect(await ok('sessions')).toMatch(/^cut\tdead/);
  expect(existsSync(scratch)).toBe(true);
  expect(await ok('sessions', '--clean')).toBe('');
  expect(readdirSync(temp)).toEqual([]);
});
