// The client is TigerVNC's viewer, in a session of its own.
import { readFileSync, readdirSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { execa } from 'execa';
import { describe, expect, onTestFinished, test } from 'vitest';
import { listenOnLoopback } from '@shotbox/core/internal';
import { decodePng } from '@shotbox/pixels';
import { Session, type VncAccess } from 'shotbox';
import { workplace } from '../support/cli.js';
import { openProbe } from '../support/probe.js';
import { descendantsOf } from '../support/processes.js';
import { tempDir } from '../support/scratch.js';

function view(desk: Session, { host, port, password }: VncAccess) {
  const quiet = ['-AlertOnFatalError=0', '-ReconnectOnError=0', '-RemoteResize=0', '-AutoSelect=0', '-NoJPEG'];
  const env = { VNC_PASSWORD: password };
  return desk.spawn(['xtigervncviewer', ...quiet, `${host}::${port}`], { env });
}

/** All that the server says to a client that sends these in turn, until it hangs up. */
async function heardAfter({ host, port }: VncAccess, ...replies: string[]) {
  const socket = connect(port, host).setEncoding('latin1');
  let heard = '';
  socket.on('data', (text: string) => {
    heard += text;
    const reply = replies.shift();
    if (reply) socket[replies.length > 0 ? 'write' : 'end'](reply, 'latin1');
  });
  await new Promise((resolve) => socket.on('error', () => {}).on('close', resolve));
  return heard;
}

/** Every TCP address that the session's VNC server listens on. */
async function addressesOf(port: number) {
  const lines = (await execa('ss', ['-Hltnp'])).stdout.split('\n');
  const pid = /pid=\d+,/.exec(lines.find((line) => line.includes(`:${port} `)) ?? '')?.[0];
  return lines.filter((line) => pid && line.includes(pid)).map((line) => line.split(/\s+/)[3]);
}

describe.each([
  { name: 'X11', options: {} },
  { name: 'Wayland', options: { wayland: true } },
])('$name', ({ options }) => {
  test('the right password sees, types and clicks, and a wrong one is refused', async () => {
    const trace = `${tempDir()}/trace`;
    await using session = await Session.start({ ...options, screen: '640x480', vnc: 0, trace });
    await using desk = await Session.start();
    const access = session.vnc!;
    expect(await addressesOf(access.port)).toEqual([`127.0.0.1:${access.port}`]);
    // The server behind the password has no port of its own.
    const { pid } = (await session.calls.request('info', {})).result as { pid: number };
    const listening = (await execa('ss', ['-Hltnp'])).stdout;
    expect(descendantsOf(pid).filter((child) => listening.includes(`pid=${child},`))).toEqual([]);
    const probe = await openProbe(session);
    const shown = await session.focus(probe.title);

    const stranger = await view(desk, { ...access, password: 'mistaken' });
    await stranger.wait();
    expect(await stranger.output()).toMatch(/Authentication failure/);

    const [version, onlyPassword, noSecurity, shared] = ['RFB 003.008\n', '\x01\x02', '\x01', '\x01'];
    expect(await heardAfter(access, version, noSecurity, shared)).toBe(version + onlyPassword);
    expect(await heardAfter(access, 'RFB')).toBe(version);

    const viewer = await view(desk, access);
    const window = await desk.focus(/ - TigerVNC/);
    const [x, y] = [shown.x + 20, shown.y + 30];
    const pixel = async (from: Session, within?: number) =>
      [...(await decodePng(await from.capture({ window: within, crop: `1x1+${x}+${y}` }))).data].slice(0, 3);
    await expect.poll(() => pixel(desk, window.id)).toEqual([255, 0, 0]);
    process.kill(probe.pid, 'SIGUSR1');
    await expect.poll(() => pixel(session)).not.toEqual([255, 0, 0]);
    await expect.poll(() => pixel(desk, window.id)).toEqual(await pixel(session));

    await desk.keyboard.type('Hello, ');
    await expect.poll(() => probe.text()).toBe('Hello, ');
    await session.keyboard.type('wörld');
    await expect.poll(() => probe.text()).toBe('Hello, wörld');
    await desk.mouse.click(x, y, { window });
    await expect.poll(() => probe.last('button')).toMatchObject({ button: 1, x: 20, y: 30 });

    // A viewer that dies cannot let go of what it holds.
    await desk.keyboard.down('ctrl');
    await desk.mouse.click(x, y, { window, state: 'down' });
    await expect.poll(() => probe.last('button')).toMatchObject({ down: true, held: ['control'] });
    process.kill(viewer.pid, 'SIGKILL');
    await expect.poll(() => probe.last('button')).toMatchObject({ down: false });
    await expect.poll(() => probe.last('key')).toMatchObject({ name: 'Control_L', down: false });
    await session.keyboard.type('!');
    await expect.poll(() => probe.text()).toBe('Hello, wörld!');

    expect((await execa('ps', ['-eww', '-o', 'args'])).stdout).not.toContain(access.password);
    await session.stop();
    for (const file of readdirSync(trace).filter((name) => name.endsWith('.jsonl'))) {
      expect(readFileSync(`${trace}/${file}`, 'utf8')).not.toContain(access.password);
    }
    expect(await addressesOf(access.port)).toEqual([]);
  });
});

test('whoever starts a session is told the password, and a sandboxed program is not', async () => {
  const { run } = workplace();
  const started = await run(['start', '--vnc', 0, '--json']);
  const { vnc } = JSON.parse(String(started.stdout)) as { vnc: VncAccess };
  expect(started.stderr).toContain(`VNC on 127.0.0.1 port ${vnc.port}, password ${vnc.password}`);

  const script = 'shotbox sessions --json; env';
  const { stdout, stderr } = await run(['run', '--vnc', 0, '--sandbox', '--', 'sh', '-c', script]);
  const password = /password (\S{8})\n/.exec(String(stderr))![1]!;
  expect(password).not.toBe(vnc.password);
  expect(stdout).toContain('DISPLAY=');
  expect(stdout).not.toContain(password);
});

test('a port in use, a port that cannot be, and a terminal are refused', async () => {
  const { run } = workplace();
  const holder = createServer();
  onTestFinished(() => void holder.close());
  const port = await listenOnLoopback(holder, 0, 'the test');
  const refusal = async (...flags: (string | number)[]) => {
    const { exitCode, stderr } = await run(['start', ...flags]);
    expect(exitCode).toBe(2);
    return stderr;
  };
  expect(await refusal('--vnc', port)).toContain(`cannot listen on port ${port}: it is in use`);
  expect(await refusal('--vnc', 70_000)).toContain('65535');
  expect(await refusal('--vnc', 0, '--terminal', '80x24')).toMatch(/terminal.*--vnc/);
});
