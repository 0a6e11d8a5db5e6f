import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { execa } from 'execa';
import { expect, onTestFinished, test } from 'vitest';
import { Session } from 'shotbox';
import { shotbox, shotboxPath, workplace } from '../support/cli.js';
import { descendantsOf } from '../support/processes.js';
import { root, tempDir } from '../support/scratch.js';

function oneLine(text: string) {
  return { exitCode: 2, stdout: '', stderr: expect.stringMatching(new RegExp(`^shotbox: .*${text}.*\\n$`)) };
}

test('bad usage gets one line that says what is wrong', async () => {
  const { run, temp } = workplace();
  const mistakes: [string[], string][] = [
    [['shoot', 'x.png', '--screen', '12', '--', 'true'], '"12" is not a size'],
    [['start', '--screen', '9000x100'], 'the limit is 8,192'],
    [['shoot', 'x.png', '--wait', 'moon', '--', 'true'], '--wait takes one of window, port'],
    [['shoot', 'x.png', '--wait', 'exit:0', '--', 'true'], '--wait exit takes nothing after it'],
    [['shoot', 'x.png', '--seed', 'none', '--', 'true'], 'cannot read none: no such file'],
    [['shoot', 'x.png', '--', 'no-such-program'], 'command not found'],
    [['shoot', 'x.jpg', '--', 'true'], 'the picture is a PNG'],
    [['start', '--name', '../up'], 'cannot name a session'],
    [['--session', 'nobody', 'windows'], 'no session is named "nobody"'],
    [['windows'], 'not in a session'],
    [['captrue'], 'the nearest is capture'],
    [['wait'], 'wait takes one of'],
  ];
  for (const [args, text] of mistakes) expect(await run(args)).toMatchObject(oneLine(text));
  expect(readdirSync(temp)).toEqual([]);
});

test('in a session, so do a bad key, an unwritable path and a dead display', async () => {
  const { ok, run } = workplace();
  const { name, pid } = JSON.parse(await ok('start', '--json'));
  const inSession = (...args: string[]) => run(['--session', name, ...args]);
  expect(await inSession('key', 'ctrl+Retrun')).toMatchObject(oneLine('Retrun.*Return'));
  expect(await inSession('capture', '/proc/none/x.png')).toMatchObject(oneLine('cannot write /proc/none/x.png'));
  expect(await inSession('capture', 'shots/')).toMatchObject(oneLine('the name of a folder'));
  expect(await inSession('capture', '-')).toMatchObject(oneLine('give a file name'));
  expect((await inSession('wait', 'stable', '5', '--timeout', '0.2')).stderr).toContain('the timeout leaves no room');
  expect(await inSession('click', '1', '2', '--button', '40')).toMatchObject(oneLine('--button: expected'));
  expect(await inSession('type', 'lost')).toMatchObject({ exitCode: 1, stderr: expect.stringContaining('no window') });

  const waiting = inSession('wait', 'window', 'Never', '--timeout', '1h');
  process.kill(
    descendantsOf(pid).find((child) => readFileSync(`/proc/${child}/comm`, 'utf8') === 'Xvfb\n')!,
    'SIGTERM',
  );
  expect(await waiting).toMatchObject(oneLine('the session has ended'));
  expect(await inSession('capture', 'x.png')).toMatchObject(oneLine('the session has ended'));
  expect(await ok('sessions')).toContain('its display is lost');
});

test('a missing tool names its package, and one that dies at the start is quoted', async () => {
  const { run, temp } = workplace();
  const bin = tempDir();
  symlinkSync(process.execPath, `${bin}/node`);
  symlinkSync('/usr/bin/dbus-daemon', `${bin}/dbus-daemon`);
  const env = { PATH: bin };
  expect(await run(['start'], { env })).toMatchObject(oneLine('Xvfb is not installed: sudo apt install xvfb'));
  expect(await run(['doctor'], { env })).toMatchObject({
    exitCode: 1,
    stdout: expect.stringMatching(/apt install .*xvfb/),
  });
  expect((await run(['doctor'])).exitCode).toBe(0);

  writeFileSync(`${bin}/Xvfb`, '#!/bin/sh\necho no screens found >&2\nexit 1\n', { mode: 0o755 });
  expect(await run(['start'], { env })).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('no screens found'),
  });
  expect(readdirSync(temp)).toEqual([]);
});

test("nothing reaches the caller's own display, bus or home", async () => {
  await using decoy = await Session.start();
  const [home, runtime] = [tempDir(), tempDir()];
  let connections = 0;
  for (const name of ['bus', 'wayland-0']) {
    const server = createServer(() => connections++).listen(`${runtime}/${name}`);
    onTestFinished(() => void server.close());
  }
  const before = await decoy.capture();
  const { run } = workplace({
    DISPLAY: decoy.env.DISPLAY!,
    XAUTHORITY: decoy.env.XAUTHORITY!,
    WAYLAND_DISPLAY: 'wayland-0',
    DBUS_SESSION_BUS_ADDRESS: `unix:path=${runtime}/bus`,
    AT_SPI_BUS_ADDRESS: `unix:path=${runtime}/bus`,
    XDG_RUNTIME_DIR: runtime,
    HOME: home,
  });
  const script =
    'gnome-text-editor & shotbox wait window && shotbox type hello && shotbox clipboard set secret && echo ready && cat';
  const running = run(['run', '--a11y', '--', 'sh', '-c', script], { stdin: 'pipe' });
  await new Promise((resolve) => running.stdout!.once('data', resolve));
  expect([await decoy.windows(), await decoy.clipboard.get(), (await decoy.capture()).equals(before)]).toEqual([
    [],
    '',
    true,
  ]);
  running.stdin!.end();
  expect([(await running).exitCode, connections, readdirSync(home)]).toEqual([0, 0, []]);
});

test('a log that cannot be written is told of', async () => {
  const { stderr } = await workplace().run([
    'shoot',
    'x.png',
    '--log',
    '/dev/full',
    '--wait',
    'exit',
    '--',
    'echo',
    'lost',
  ]);
  expect(stderr).toBe('shotbox: cannot write /dev/full: the disk is full, so that log is incomplete\n');
});

test('a deep TMPDIR with spaces works', async () => {
  const temp = `${tempDir()}/${"it's a deep folder/".repeat(8)}`;
  mkdirSync(temp, { recursive: true });
  const { dir, ok } = workplace({ TMPDIR: temp });
  await ok('run', '--a11y', '--', 'sh', '-c', 'xterm & shotbox capture x.png --window app=xterm');
  expect([readdirSync(dir), readdirSync(temp)]).toEqual([['x.png'], []]);
});

test('the command runs through a symlink, has help with examples, and takes a closed pipe quietly', async () => {
  const dir = tempDir();
  symlinkSync(shotboxPath, `${dir}/sb`);
  const { version } = JSON.parse(readFileSync(`${root}package.json`, 'utf8'));
  expect((await execa('./sb', ['--version'], { cwd: dir })).stdout).toBe(version);
  expect((await shotbox(['wait', 'window', '--help'])).stdout).toMatch(/^Usage: shotbox wait window [^]*Examples:/);
  const closed = shotbox(['--help']);
  closed.stdout!.destroy();
  expect(await closed).toMatchObject({ exitCode: 0, stderr: '' });
});

test('from a folder that has been removed, a session can still be stopped', async () => {
  const { ok, env } = workplace();
  const name = await ok('start', '--screen', '100x100');
  const script = 'rmdir "$PWD"; "$0" --session "$1" spawn -- true; "$0" stop "$1"';
  const { stderr } = await execa('sh', ['-c', script, shotboxPath, name], { cwd: tempDir(), env });
  expect(stderr).toContain('no such folder');
  expect(await ok('sessions')).toBe('');
});
