import { expect, test } from 'vitest';
import { Seal } from '../src/index.js';

const underBubblewrap = { wrapper: ['bwrap', '--dev-bind', '/', '/', '--'], monitored: true };

test("under bubblewrap, the pid is the program's own, and a signal to its group is its own to deal with", async () => {
  await using seal = await Seal.create();
  const script = 'trap "exit 7" INT; echo $$; while :; do sleep 0.05; done';
  const program = await seal.spawn(['sh', '-c', script], underBubblewrap);
  await expect.poll(() => program.output()).toBe(`${program.pid}\n`);
  process.kill(-program.leader, 'SIGINT');
  expect(await program.exited).toMatchObject({ status: 7 });
});

test('under bubblewrap, SIGTERM still ends a program, and one that exits at once has its status', async () => {
  await using seal = await Seal.create();
  const sleeper = await seal.spawn(['sleep', '600'], underBubblewrap);
  expect(await sleeper.kill(60_000)).toMatchObject({ status: 143 });
  expect(await (await seal.spawn(['false'], underBubblewrap)).exited).toMatchObject({ status: 1 });
});

test('a program that only looks like the wrapper is not waited on as one', async () => {
  await using seal = await Seal.create();
  const program = await seal.spawn(['env', '--ignore-signal=HUP,INT,QUIT,TERM', 'sleep', '600']);
  expect([program.pid, program.exit]).toEqual([program.leader, undefined]);
});
