import { existsSync, writeFileSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { awkwardChildren, isAlive, printedPids } from '../../../test/support/processes.js';
import { tempDir } from '../../../test/support/scratch.js';
import { Seal, startBus } from '../src/index.js';
import { sendSignal } from '../src/process-table.js';

test('closing ends children that dodge, and removes even read-only folders', async () => {
  const seal = await Seal.create();
  const program = await seal.spawn(['sh', '-c', `mkdir -p ~/a/b; chmod 500 ~/a; ${awkwardChildren}`]);
  await expect.poll(() => program.output()).toContain('ready');
  const pids = [program.pid, ...printedPids(program.output())];
  expect(pids.filter(isAlive)).toHaveLength(6);
  await seal.close();
  expect(pids.filter(isAlive)).toEqual([]);
  expect(existsSync(seal.scratch)).toBe(false);
  await expect(seal.spawn(['true'])).rejects.toMatchObject({ code: 'session-lost' });
});

test('an exit comes with its status and all of the output', async () => {
  await using seal = await Seal.create();
  const failing = await seal.spawn(['sh', '-c', 'echo out; echo err >&2; exit 3']);
  expect(await failing.exited).toEqual({ status: 3, signal: null });
  expect(failing.output()).toBe('out\nerr\n');
  const crashing = await seal.spawn(['sh', '-c', 'kill -PIPE $$']);
  expect(await crashing.exited).toEqual({ status: 141, signal: 'SIGPIPE' });
});

test('only the last megabyte of output is kept', async () => {
  await using seal = await Seal.create();
  const program = await seal.spawn(['sh', '-c', 'head -c 5000000 /dev/zero; printf end']);
  await program.exited;
  expect(program.output()).toHaveLength(1024 * 1024);
  expect(program.output().slice(-3)).toBe('end');
});

test("kill ends one program's family, orphans too, and no other", async () => {
  await using seal = await Seal.create();
  const other = await seal.spawn(['sleep', '600']);
  const launcher = await seal.spawn(['sh', '-c', 'sleep 600 & echo $!; setsid sleep 600 & echo $!']);
  await launcher.exited;
  const orphans = printedPids(launcher.output());
  expect(launcher.family().sort((a, b) => a - b)).toEqual(orphans.toSorted((a, b) => a - b));
  await launcher.kill();
  expect([other.pid, ...orphans].filter(isAlive)).toEqual([other.pid]);
});

test('a program inherits no descriptor of ours', async () => {
  await using seal = await Seal.create();
  const program = await seal.spawn(['sh', '-c', 'ls /proc/$$/fd']);
  await program.exited;
  expect(program.output()).toBe('0\n1\n2\n');
});

test('what cannot start says why', async () => {
  await using seal = await Seal.create();
  const dir = tempDir();
  writeFileSync(`${dir}/plain`, 'echo ran');
  await expect(seal.spawn(['no-such-program'])).rejects.toThrow('no-such-program: command not found');
  await expect(seal.spawn(['./plain'], { cwd: dir })).rejects.toThrow('./plain: not an executable file');
  await expect(seal.spawn(['true'], { cwd: `${dir}/none` })).rejects.toThrow('no such folder');
  await expect(
    seal.startServer({ tool: { name: 'no-such-tool', debianPackage: 'its-package' }, args: [] }),
  ).rejects.toThrow('sudo apt install its-package');
  const tool = { name: 'sh', debianPackage: 'dash' };
  await expect(seal.startServer({ tool, args: ['-c', 'echo no screens; exit 1'] })).rejects.toMatchObject({
    code: 'start-failed',
    message: expect.stringContaining('no screens'),
  });
});

test('the bus has nothing to activate', async () => {
  await using seal = await Seal.create();
  await startBus(seal);
  const call = ['--dest=org.freedesktop.DBus', '/', 'org.freedesktop.DBus.ListActivatableNames'];
  const client = await seal.spawn(['dbus-send', '--session', '--print-reply', ...call]);
  await client.exited;
  expect(client.output().match(/string ".*"/g)).toEqual(['string "org.freedesktop.DBus"']);
});

test('no signal goes to init, to our own group or to every process', () => {
  const kill = vi.spyOn(process, 'kill').mockReturnValue(true);
  onTestFinished(() => kill.mockRestore());
  for (const pid of [0, -0, 1, -1, 2.5, -1.5, NaN, Infinity, 4321, -4321]) sendSignal(pid, 'SIGCONT');
  expect(kill.mock.calls.map(([pid]) => pid)).toEqual([4321, -4321]);
});
