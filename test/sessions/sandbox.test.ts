import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { Session } from 'shotbox';
import { offline } from '../support/chromium.js';
import { workplace } from '../support/cli.js';
import { isAlive } from '../support/processes.js';
import { systemPython, tempDir } from '../support/scratch.js';

/** A stand-in home with a marker in it, and a project folder inside that. */
function standInHome() {
  const home = tempDir();
  mkdirSync(`${home}/project`);
  writeFileSync(`${home}/marker`, 'secret');
  writeFileSync(`${home}/project/source`, 'open');
  return { home, ...workplace({ HOME: home }) };
}

const attempts = (...commands: string[]) =>
  commands.map((command) => `(${command}) >/dev/null 2>&1 && echo yes || echo no`).join('\n');
const connectTo = (address: string) =>
  `${systemPython} -c 'import socket, sys; socket.socket(socket.AF_UNIX).connect(sys.argv[1])' ${address}`;

test('the home is hidden, the machine and the working folder are read-only, and mounts are as asked', async () => {
  const { home, run } = standInHome();
  const [shared, reference] = [tempDir(), tempDir()];
  writeFileSync(`${reference}/file`, 'given');
  const mounts = [shared, `${reference}:/no/such/place:ro`, `${reference}:~/inside:ro`].flatMap((mount) => [
    '--mount',
    mount,
  ]);
  const checks = {
    [`cat ${home}/marker`]: 'no',
    'grep open source': 'yes',
    'touch new': 'no',
    'touch /etc/new': 'no',
    'touch /new': 'no',
    'touch ~/new "$TMPDIR/new" /tmp/new': 'yes',
    [`echo made > ${shared}/new`]: 'yes',
    'grep given /no/such/place/file ~/inside/file': 'yes',
    'touch /no/such/place/new': 'no',
    [`kill -0 ${process.pid}`]: 'no',
    'mount -o remount,rw /etc': 'no',
    'shotbox windows': 'yes',
  };
  const { stdout, stderr } = await run(['run', ...mounts, '--', 'sh', '-c', attempts(...Object.keys(checks))], {
    cwd: `${home}/project`,
  });
  const answers = String(stdout).split('\n');
  expect(
    Object.fromEntries(Object.keys(checks).map((check, index) => [check, answers[index]])),
    String(stderr),
  ).toEqual(checks);
  expect(readFileSync(`${shared}/new`, 'utf8')).toBe('made\n');

  const fromHome = await run(['run', '--sandbox', '--', 'sh', '-c', attempts(`cat ${home}/marker`, 'cat marker')], {
    cwd: home,
  });
  expect(fromHome.stdout).toBe('no\nno\n');
});

test("run's command can look, act and spawn, and gets no way out by it", async () => {
  const { home, run } = standInHome();
  const script = `set -e
    shotbox spawn -- xterm -T Inside -e sleep 600 >/dev/null
    shotbox wait window Inside && shotbox key a && shotbox capture ~/x.png
    peek() { pid=$(shotbox spawn "$@"); shotbox wait exit $pid; }
    peek --cwd ${home} -- cat ${home}/marker
    peek -- shotbox windows
    ${attempts(`shotbox spawn --log ${home}/marker -- true`, 'shotbox stop', `shotbox type --file ${home}/marker`, connectTo('"${SHOTBOX_SOCKET%/*}/socket"'))}
    shotbox capture ${home}/marker`;
  const { stdout, stderr } = await run(['run', '--sandbox', '--', 'sh', '-c', script], { cwd: `${home}/project` });
  expect(stdout, String(stderr)).toBe('1\n2\nno\nno\nno\nno\n');
  expect(readFileSync(`${home}/marker`, 'utf8')).toBe('secret');
});

test('with no network, programs share one loopback that is not ours, and windows map to their programs', async () => {
  const server = createServer((_, response) => response.end());
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => void server.close());
  const { port } = server.address() as { port: number };
  await using session = await Session.start({
    network: false,
    mount: [`${process.env.TMPDIR ?? '/tmp'}:/elsewhere:ro`],
  });
  const reach = ['bash', '-c', `: </dev/tcp/127.0.0.1/${port}`];
  expect((await session.run(reach)).status).toBe(1);
  await expect(session.wait.port(port, { timeoutMs: 100 })).rejects.toMatchObject({ code: 'timeout' });

  await session.spawn([systemPython, '-m', 'http.server', '--bind', '127.0.0.1', String(port)]);
  await session.wait.port(port);
  expect((await session.run(reach)).status).toBe(0);

  const sockets = [session.scratch, `/elsewhere/${session.scratch.split('/').at(-1)}`].map(
    (top) => `${top}/control/socket`,
  );
  expect(existsSync(sockets[0]!)).toBe(true);
  expect((await session.run(['sh', '-c', attempts(...sockets.map(connectTo))])).output).toBe('no\nno\n');

  const xterm = await session.spawn(['xterm', '-e', 'sleep', '600']);
  expect(await session.wait.window('app=xterm')).toMatchObject({ pid: xterm.pid, spawnedPid: xterm.pid });
  await xterm.kill();
  expect(isAlive(xterm.pid)).toBe(false);
});

test('a memory limit stops a glutton, and Chromium lives within one', async () => {
  await using session = await Session.start({ sandbox: true, memory: '1G' });
  const allocate = (megabytes: number) => session.run([systemPython, '-c', `bytearray(${megabytes} << 20)`]);
  expect([(await allocate(100)).status, (await allocate(2000)).output]).toEqual([
    0,
    expect.stringContaining('MemoryError'),
  ]);
  const page = await session.run([
    'chromium',
    '--headless',
    '--no-sandbox',
    '--disable-gpu',
    ...offline,
    '--dump-dom',
    'data:text/html,<script>document.write(6*7)</script>',
  ]);
  expect(page.output).toContain('42');
});

test('a sandbox that cannot be had is refused, and nothing runs', async () => {
  const { dir, run } = workplace();
  const bin = tempDir();
  for (const tool of ['Xvfb', 'dbus-daemon', 'xkbcomp', 'env', 'touch'])
    symlinkSync(`/usr/bin/${tool}`, `${bin}/${tool}`);
  symlinkSync(process.execPath, `${bin}/node`);
  const attempt = (...options: string[]) =>
    run(['run', ...options, '--', 'touch', `${dir}/ran`], { env: { PATH: bin } });
  expect((await attempt('--sandbox')).stderr).toContain('sudo apt install bubblewrap');
  writeFileSync(`${bin}/bwrap`, '#!/bin/sh\necho no permission >&2\nexit 1\n', { mode: 0o755 });
  expect(await attempt('--sandbox')).toMatchObject({
    exitCode: 125,
    stderr: expect.stringMatching(/no permission[^]*user namespaces/),
  });
  expect((await attempt('--no-network', '--desktop')).stderr).toContain('cannot go with --desktop');
  expect((await attempt('--mount', 'absent')).stderr).toContain('cannot read absent');
  expect((await attempt('--memory', 'lots')).stderr).toContain('is not a memory size');
  expect(existsSync(`${dir}/ran`)).toBe(false);
});
