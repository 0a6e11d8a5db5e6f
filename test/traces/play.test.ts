import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readTrace } from '@shotbox/trace';
import { workplace } from '../support/cli.js';
import { descendantsOf, isAlive } from '../support/processes.js';

test('a script saved on Windows starts a session, and has its pids, folders and escapes', async () => {
  const { dir, temp, ok } = workplace({ WHO: 'two words' });
  const script = `\ufeff# Zürich
    start --screen 320x200

    shotbox spawn -- sh -c 'printf "%s|" "$@"; exit 3' sh $WHO $'a\\tb' '$WHO' "$HOME" # a comment
    wait exit $!
    logs $PID1
    capture a.png
    compare a.png a.png
    stop`;
  writeFileSync(`${dir}/job.play`, script.replaceAll('\n', '\r\n'), 'utf16le');
  expect(await ok('play', 'job.play')).toMatch(
    new RegExp(`^3\\ntwo words\\|a\\tb\\|\\$WHO\\|${temp}/shotbox-\\w+/home\\|`),
  );
  expect(readdirSync(temp)).toEqual([]);
});

test('a slip anywhere stops a script before it starts, and a failure names its line', async () => {
  const { dir, ok, run } = workplace();
  const play = (input: string, ...args: string[]) => run(['play', '-', ...args], { input });
  expect(await play('capture a.png\n\nclick 1')).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('line 3: Y is missing'),
  });
  expect(await play("type 'open")).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("line 1: a ' is not closed"),
  });
  expect(existsSync(`${dir}/a.png`)).toBe(false);

  const name = await ok('start');
  const failed = await play('capture a.png\nwait file never --timeout 0.1\ncapture b.png', '--session', name);
  expect(failed).toMatchObject({ exitCode: 1, stderr: expect.stringContaining('line 2: never did not appear') });
  expect([readdirSync(dir), await ok('sessions')]).toEqual([['a.png'], expect.stringContaining(name)]);
});

test('a trace can be read after SIGKILL, and a later session adds a run to it', async () => {
  const { dir, ok, run } = workplace();
  const { name, pid } = JSON.parse(await ok('start', '--trace', 'trace', '--json'));
  await ok('spawn', '--session', name, '--', 'sh', '-c', 'echo spoken; sleep 600');
  for (const out of ['a.png', 'b.png']) await ok('capture', out, '--session', name);
  const waiting = run(['wait', 'file', 'never', '--session', name]);
  await expect.poll(async () => (await readTrace(`${dir}/trace`)).steps.length).toBe(4);
  const family = descendantsOf(pid);
  process.kill(pid, 'SIGKILL');
  await waiting;
  await expect.poll(() => family.filter(isAlive)).toEqual([]);
  writeFileSync(`${dir}/trace/trace.jsonl`, '{"type":"res', { flag: 'a' });
  await ok('run', '--trace', 'trace', '--', 'shotbox', 'windows');

  const killed = await readTrace(`${dir}/trace`, { run: 1 });
  expect(killed.steps.map(({ name, outcome }) => [name, outcome?.ok])).toEqual([
    ['spawn', true],
    ['capture', true],
    ['capture', true],
    ['wait file', undefined],
  ]);
  expect([killed.end, Object.values(killed.output)]).toEqual([undefined, ['spoken\n']]);
  expect(killed.steps[1]!.outcome!.files).toMatchObject([{ kind: 'picture', path: `${dir}/a.png` }]);
  expect(readdirSync(`${dir}/trace/files`)).toHaveLength(1);
  expect(await readTrace(`${dir}/trace`)).toMatchObject({
    steps: [{ name: 'windows' }],
    end: { reason: 'the session was stopped' },
  });
});
