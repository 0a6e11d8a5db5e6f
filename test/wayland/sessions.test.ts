import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodePng } from '@shotbox/pixels';
import { statOf } from '@shotbox/seal/internal';
import { Session } from 'shotbox';
import { describe, expect, test } from 'vitest';
import { looks } from '../options/looks.js';
import { openPainter } from '../pictures/painter.js';
import { workplace } from '../support/cli.js';
import { inFull } from '../support/full.js';
import { openProbe, probeCommand, reportsIn } from '../support/probe.js';
import { descendantsOf, isAlive } from '../support/processes.js';
import { repetitions, tempDir } from '../support/scratch.js';
import { scenesAt } from '../support/videos.js';
import { both, patiently } from './displays.js';

/** A folder of stand-in tools, first on a PATH. */
function pathWith(scripts: Record<string, string>) {
  const dir = tempDir();
  for (const [name, script] of Object.entries(scripts)) {
    writeFileSync(join(dir, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  }
  return `${dir}:${process.env.PATH}`;
}

/** One of the servers beside a program of the test's own. */
function serverBeside({ pid }: { pid: number }, name: string) {
  return descendantsOf(statOf(pid)!.parent).find((other) => statOf(other)?.name === name)!;
}

test.each(inFull)('an editor with a caret gives the same bytes twice', async () => {
  const { dir, ok } = workplace();
  writeFileSync(join(dir, 'notes.md'), '# Notes\n');
  const command = ['--wayland', '--window', 'app=org.gnome.TextEditor', '--', 'gnome-text-editor', 'notes.md'];
  // A caret that blinked would never hold still for this long.
  for (const out of ['a.png', 'b.png']) await ok('shoot', out, '--wait', 'stable:1', ...command);
  expect(readFileSync(join(dir, 'a.png')).equals(readFileSync(join(dir, 'b.png')))).toBe(true);
});

test('a key stays down from one command to the next', async () => {
  const { ok } = workplace();
  const inside = (...args: string[]) => ok('--session', 'w', ...args);
  await ok('start', '--name', 'w', '--wayland');
  const pid = await inside('spawn', '--', ...probeCommand());
  await inside('wait', 'window', 'Probe');
  await inside('key', '--down', 'shift');
  await inside('key', 'a');
  await inside('key', '--up', 'shift');
  await inside('type', 'añ😀');
  await expect.poll(async () => reportsIn(await inside('logs', pid), 'text').at(-1)).toEqual({ text: 'Aañ😀' });
});

test('a window is recorded', async () => {
  const { session, file } = await openPainter({ wayland: true });
  const recording = await session.record(file('clip.mp4'));
  await session.keyboard.press('b');
  await session.wait.match(file('blue.png'));
  await session.wait.stable();
  await recording.stop();
  expect(scenesAt(file('clip.mp4'), 150, 150)).toEqual(['red', 'blue']);
});

describe.each(both.slice(0, repetitions(2)))('$name', ({ options }) => {
  test('the presets reach GTK 3 and GTK 4', async () => {
    const plain = await looks(options, ['gtk3', 'gtk4']);
    for (const [at, seen] of (await looks({ ...options, dark: true, textScale: 2 }, ['gtk3', 'gtk4'])).entries()) {
      expect(plain[at]!.brightness - seen.brightness, seen.toolkit).toBeGreaterThan(100);
      expect(seen.width / plain[at]!.width, seen.toolkit).toBeGreaterThan(1.8);
    }
  });
});

test.each([
  ['X11', {}, 'glxgears'],
  ['Wayland', { wayland: true }, 'es2gears_wayland'],
  ['Xwayland', { xwayland: true }, 'glxgears'],
])('OpenGL draws, moves and is captured on %s', async (_name, options, program) => {
  await using session = await Session.start(options);
  await session.spawn([program]);
  const { title } = await session.wait.window('.*', patiently);
  const gears = async () => {
    const { data } = await decodePng(await session.capture({ window: title || '.*' }));
    const only = (channel: number) =>
      data.some((level, at) => at % 4 === channel && level > 150 && data[at - channel + ((channel + 1) % 3)]! < 70);
    return [0, 1, 2].map(only);
  };
  await expect.poll(gears).toEqual([true, true, true]);
  const first = await session.capture();
  await expect.poll(async () => Buffer.compare(await session.capture(), first)).not.toBe(0);
});

test("a sandboxed program is on both displays, and reaches neither of sway's own sockets", async () => {
  await using session = await Session.start({ xwayland: true, sandbox: true, network: false });
  const probes = [await openProbe(session), await openProbe(session, { toolkit: 'xterm' })];
  for (const probe of probes) {
    await session.focus(probe.title, patiently);
    await session.keyboard.type('Zoë\n');
    await expect.poll(() => probe.text()).toBe('Zoë\n');
  }
  const folder = join(session.env.XDG_RUNTIME_DIR!, '../control/sway');
  expect(existsSync(join(folder, 'ipc'))).toBe(true);
  const peek = await session.spawn(['sh', '-c', 'echo "[$SWAYSOCK]"; ls "$0"; xdpyinfo | grep -c MIT-SHM', folder]);
  await expect.poll(() => peek.output()).toMatch(/^\[\]\n.*No such file.*\n0\n$/);
});

describe('faults', () => {
  test('a sway that dies as it starts is reported with its words', async () => {
    const { run } = workplace({ PATH: pathWith({ sway: 'echo no renderer today >&2; exit 1' }) });
    const { exitCode, stderr } = await run(['run', '--wayland', '--', 'true']);
    expect([exitCode, stderr]).toEqual([125, expect.stringMatching(/sway exited with status 1.*no renderer today/s)]);
  });

  test('so is an Xwayland', async () => {
    const { run } = workplace({ PATH: pathWith({ Xwayland: 'echo no keymap today >&2; exit 1' }) });
    const { exitCode, stderr } = await run(['run', '--xwayland', '--', 'true']);
    expect([exitCode, stderr]).toEqual([125, expect.stringMatching(/Xwayland.*no keymap today/s)]);
  });

  test.each([
    ['sway', 'sway was killed by SIGKILL'],
    ['Xwayland', 'Xwayland'],
  ])('the death of %s ends a wait, and the session', async (name, message) => {
    await using session = await Session.start({ xwayland: true });
    const program = await session.spawn(['sleep', '600']);
    const waiting = session.wait.window('Never', patiently).catch((error: unknown) => error);
    await session.windows();
    process.kill(serverBeside(program, name), 'SIGKILL');
    expect(await waiting).toMatchObject({ code: 'session-lost', message: expect.stringContaining(message) });
    await session.stop();
    expect(isAlive(program.pid)).toBe(false);
  });

  test('options that are for X11 are refused', async () => {
    await expect(Session.start({ wayland: true, wm: false })).rejects.toThrow('--wayland cannot go with --no-wm');
  });
});
