import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { relative } from 'node:path';
import { Session } from 'shotbox';
import { expect, test } from 'vitest';
import { fontFolder } from '@shotbox/seal/internal';
import { workplace } from '../support/cli.js';
import { descendantsOf } from '../support/processes.js';
import { tempDir } from '../support/scratch.js';

const report = `
  pactl get-default-sink 2>/dev/null || echo no sound
  gsettings set org.gnome.desktop.interface clock-show-seconds true
  gsettings get org.gnome.desktop.interface clock-show-seconds
  dbus-send --system --print-reply --dest=org.freedesktop.DBus / org.freedesktop.DBus.GetId >/dev/null 2>&1 && echo bus || echo no bus
  fc-match -f '%{family[0]}\\n' sans`;

test('each service is there when it is asked for, and only then', async () => {
  const { dir, ok } = workplace();
  mkdirSync(`${dir}/my fonts`);
  copyFileSync(`${fontFolder('bundled')}/DejaVuSerif.ttf`, `${dir}/my fonts/serif.ttf`);
  expect(await ok('run', '--', 'sh', '-c', report)).toMatch(/^no sound\nfalse\nno bus\n/);
  const options = ['--audio', '--desktop', '--system-bus', '--fonts', 'my fonts'];
  expect(await ok('run', ...options, '--', 'sh', '-c', report)).toBe('shotbox\ntrue\nbus\nDejaVu Serif');
});

test.each([
  [['--text-scale', '125'], 'textScale|text-scale'],
  [['--fonts', 'nowhere'], 'cannot read .*nowhere: no such file or folder'],
])('%j is refused', async (options, words) => {
  const { exitCode, stderr } = await workplace().run(['run', ...options, '--', 'true']);
  expect([exitCode, stderr]).toEqual([125, expect.stringMatching(words)]);
});

test('a sound server that dies ends a pending call', async () => {
  await using session = await Session.start({ audio: true });
  const waiting = session.wait.window('never').catch((error: unknown) => error);
  const server = descendantsOf(process.pid).find(
    (pid) => readFileSync(`/proc/${pid}/comm`, 'utf8') === 'wireplumber\n',
  );
  process.kill(server!, 'SIGKILL');
  expect(await waiting).toMatchObject({
    code: 'session-lost',
    message: expect.stringContaining('wireplumber was killed by SIGKILL'),
  });
});

test('a sound tool that fails at the start ends it with its last output', async () => {
  const bin = tempDir();
  writeFileSync(`${bin}/pw-metadata`, '#!/bin/sh\necho cannot connect; exit 1\n', { mode: 0o755 });
  const { exitCode, stderr } = await workplace({ PATH: `${bin}:${process.env.PATH}` }).run([
    'run',
    '--audio',
    '--',
    'true',
  ]);
  expect([exitCode, stderr]).toEqual([125, expect.stringMatching(/pw-metadata exited[^]*cannot connect/)]);
});

test.each([[[]], [['--dark']]])('GTK stays still on a Wayland desktop, with %j', async (flags) => {
  const script = 'for key in cursor-blink enable-animations; do gsettings get org.gnome.desktop.interface $key; done';
  expect(await workplace().ok('run', '--wayland', '--desktop', ...flags, '--', 'sh', '-c', script)).toBe(
    'false\nfalse',
  );
});

test('doctor knows what each needs', async () => {
  const { stdout } = await workplace().run(['doctor']);
  expect(stdout).toMatch(/--dark[^]*--audio[^]*--desktop/);
});

test('fonts, presets and sound reach a program in the sandbox', async () => {
  const { dir, ok } = workplace();
  const fonts = tempDir();
  copyFileSync(`${fontFolder('bundled')}/DejaVuSerif.ttf`, `${fonts}/serif.ttf`);
  const script = `pactl get-default-sink; fc-match -f '%{family[0]}\\n' sans; gsettings get org.gnome.desktop.interface color-scheme`;
  const options = ['--sandbox', '--audio', '--dark', '--fonts', relative(dir, fonts)];
  expect(await ok('run', ...options, '--', 'sh', '-c', script)).toBe("shotbox\nDejaVu Serif\n'prefer-dark'");
});
