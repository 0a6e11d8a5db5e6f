// What is particular to this back end. The contract suite has the rest.
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { enclose, rectOf } from '@shotbox/core/internal';
import { expect, test } from 'vitest';
import { colourAt, patience, screenSize, sharedStage, Stage } from '../../../test/support/contract/stage.js';
import { probeKeys } from '../../../test/support/probe.js';
import { systemPython } from '../../../test/support/scratch.js';
import { wayland } from './start.js';

const stage = sharedStage(wayland);

test('a popover past the edge of its window is listed, and the picture grows to hold it', async () => {
  const { display } = stage();
  await using probe = await stage().probe({ toolkit: 'gtk4' });
  const { id } = await stage().window(probe.title);
  await display.windows.resize(id, { width: 140, height: 300 });
  await expect.poll(() => probe.last('size')).toMatchObject({ width: 140 });
  await stage().press(probeKeys.menu);
  await expect.poll(() => display.windows.popups()).toHaveLength(1);
  const [popup] = await display.windows.popups();
  await expect.poll(async () => colourAt(await display.captureWindow(id), { x: 160, y: 75 })).toBe('#ffff00');
  expect((await display.captureWindow(id)).bounds).toEqual(enclose(rectOf({ width: 140, height: 300 }), popup!));
  await stage().press('Escape');
  await expect.poll(() => display.windows.popups()).toEqual([]);
});

test('a program that maximizes itself fills the screen, is told so, and gets its size back', async () => {
  const script = `
import gi
gi.require_version('Gtk', '3.0')
from gi.repository import Gtk
window = Gtk.Window(title='Grower', default_width=200, default_height=100)
window.connect('key-press-event', lambda *_: window.unmaximize() if window.is_maximized() else window.maximize())
window.show()
Gtk.main()`;
  const program = await stage().seal.spawn([systemPython, '-c', script]);
  await stage().window('Grower', ({ focused }) => focused);
  await stage().press('m');
  expect(await stage().window('Grower', ({ width }) => width > 200)).toMatchObject(rectOf(screenSize));
  await stage().press('m');
  expect(await stage().window('Grower', ({ width }) => width === 200)).toMatchObject({ height: 100 });
  await program.kill();
});

test('a stopped program outlives more input than its socket holds', async () => {
  await using probe = await stage().probe();
  await stage().mouse.move({ x: 1, y: 1 }, patience());
  process.kill(probe.pid, 'SIGSTOP');
  for (let step = 0; step < 600; step++) await stage().mouse.move({ x: step % 300, y: 5 }, patience());
  process.kill(probe.pid, 'SIGCONT');
  await stage().type('alive');
  await expect.poll(() => probe.text()).toBe('alive');
});

test('megabytes go through the clipboard', async () => {
  const text = 'é😀\n'.repeat(500_000);
  await stage().display.clipboard.set(text, patience());
  expect((await stage().display.clipboard.get(patience())) === text).toBe(true);
});

test.each(['0100000000000300', '0100000001000800', '6300000000000800'])(
  'a program that sends %s is disconnected, and harms no other',
  async (bytes) => {
    const socket = connect(join(stage().seal.runtimeDir, stage().display.env.WAYLAND_DISPLAY!)).resume();
    socket.write(Buffer.from(bytes, 'hex'));
    await once(socket, 'close');
    expect((await stage().display.capture()).bounds).toEqual(rectOf(screenSize));
  },
);

test('a screen of an odd size has that size, and leaves no descriptor open', async () => {
  const descriptors = () => readdirSync('/proc/self/fd').length;
  const before = descriptors();
  {
    await using odd = await Stage.open(wayland, { width: 333, height: 217 });
    await using _probe = await odd.probe();
    await odd.type('ñ');
    expect((await odd.display.capture()).bitmap).toMatchObject({ width: 333, height: 217 });
  }
  await expect.poll(descriptors).toBeLessThanOrEqual(before);
});
