import { centreOf, rectOf, type Frame } from '@shotbox/core/internal';
import { describe, expect, test, vi } from 'vitest';
import { colourAt, patience, screenSize, sharedStage, Stage } from '../../../test/support/contract/stage.js';
import { openProbe, probeKeys } from '../../../test/support/probe.js';
import { systemPython } from '../../../test/support/scratch.js';
import { run, withManager, withoutManager } from './start.js';

describe('with the built-in window manager', () => {
  const stage = sharedStage(withManager);
  const xterm = (title: string, ...flags: string[]) =>
    stage().seal.spawn(['xterm', '-T', title, ...flags, '-e', 'cat']);

  test('a title in any script is read from a program that gives it as compound text', async () => {
    const title = 'Zürich — Łódź Жук Ελλάς 日本語 한글 😀';
    const program = await xterm(title);
    expect(await stage().window(title)).toMatchObject({ apps: ['xterm', 'XTerm'], pid: program.pid, x: 0, y: 0 });
    await program.kill();
  });

  test('a place that the user gave is kept, and the part off the screen is captured too', async () => {
    const program = await xterm('Astray', '-geometry', '40x10+900+700', '-bg', '#123456');
    const window = await stage().window('Astray');
    expect(window).toMatchObject({ x: 900, y: 700 });
    const corner = { x: window.x + window.width - 1, y: window.y + window.height - 1 };
    expect(corner.x).toBeGreaterThan(screenSize.width);
    await expect.poll(async () => colourAt(await stage().display.captureWindow(window.id), corner)).toBe('#123456');
    await program.kill();
  });

  test('a window larger than the screen is captured whole', async () => {
    await using probe = await stage().probe();
    const { id } = await stage().window(probe.title);
    await stage().display.windows.resize(id, { width: 1501, height: 1000 });
    const colours = (frame: Frame) => [859, 860].map((y) => colourAt(frame, { x: 1500, y }));
    await expect.poll(() => stage().display.captureWindow(id).then(colours)).toEqual(['#ff0000', '#0000ff']);
  });

  test("a menu past its window's edge widens the picture, and stays out of another window's", async () => {
    const { display } = stage();
    await using other = await stage().probe();
    await using owner = await stage().probe({ toolkit: 'gtk4' });
    const [{ id }, { id: otherId }] = [await stage().window(owner.title), await stage().window(other.title)];
    await stage().type('x');
    await stage().mouse.click({ x: 390, y: 290 }, { button: 3 }, patience());
    await expect.poll(() => display.windows.popups()).toMatchObject([{ ownerId: id }]);
    // The menu may still be finding its size.
    await vi.waitFor(async () => {
      const [popup] = await display.windows.popups();
      const frame = await display.captureWindow(id);
      expect(frame.bounds).toEqual(rectOf({ width: popup!.x + popup!.width, height: popup!.y + popup!.height }));
      expect(colourAt(frame, { x: 0, y: frame.bounds.height - 1 })).toBe('#cccccc');
    }, 30_000);
    expect((await display.captureWindow(otherId)).bounds).toEqual(rectOf({ width: 400, height: 300 }));
  });

  test.each(['gtk4', 'qt'] as const)('%s gets the keyboard back after a dialog', async (toolkit) => {
    await using probe = await stage().probe({ toolkit });
    await stage().press(probeKeys.dialog);
    const dialog = await stage().window(`${probe.title} dialog`, ({ focused }) => focused);
    expect(centreOf(dialog)).toEqual({ x: 200, y: 150 });
    await stage().press('Escape');
    await stage().gone(dialog.title);
    await stage().type('back');
    await expect.poll(() => probe.text()).toBe('back');
  });

  test('a click on the parent of a modal dialog leaves the dialog in front', async () => {
    await using probe = await stage().probe();
    await stage().press(probeKeys.dialog);
    const { id } = await stage().window(`${probe.title} dialog`);
    await stage().mouse.click({ x: 5, y: 5 }, {}, patience());
    await stage().drain();
    expect((await stage().display.windows.list())[0]).toMatchObject({ id, focused: true });
  });

  test('Tk, which names no pid and answers no ping, has a pid and boxes, and is waited for', async () => {
    await using probe = await stage().probe({ toolkit: 'tk' });
    const { id, pid } = await stage().window(probe.title);
    expect(pid).toBe(probe.pid);
    expect(await stage().display.windows.childBoxes(id)).toContainEqual({ x: 20, y: 30, width: 200, height: 100 });
    await stage().type('Zoë Ж');
    await expect.poll(() => probe.text()).toBe('Zoë Ж');
    await stage().press(probeKeys.work);
    process.kill(probe.pid, 'SIGKILL');
    await expect.poll(() => probe.reports('worked')).toHaveLength(1);
  });

  test('a program that never sleeps and answers no ping does not hold input up for ever', async () => {
    const busy = 'import tkinter\nroot = tkinter.Tk()\nroot.title("Busy")\nwhile True: root.update()';
    const program = await stage().seal.spawn([systemPython, '-c', busy]);
    await stage().window('Busy');
    await expect(stage().type('a')).resolves.toBeUndefined();
    await program.kill();
  });

  test('typing gives the keymap back as it was', async () => {
    await using probe = await stage().probe();
    const keymap = async () => (await run(stage(), ['xmodmap', '-pke'])).output;
    const before = await keymap();
    await stage().type('añb Ж');
    await expect.poll(() => probe.text()).toBe('añb Ж');
    expect(before).toContain('XF86AudioPlay');
    expect(await keymap()).toBe(before);
  });
});

describe('with none', () => {
  const stage = sharedStage(withoutManager);

  test('windows are listed, focused, resized, maximized, captured and closed all the same', async () => {
    const { windows } = stage().display;
    expect((await run(stage(), ['xprop', '-root', '_NET_SUPPORTING_WM_CHECK'])).output).toContain('not found');
    await using first = await openProbe(stage().seal);
    await using second = await openProbe(stage().seal);
    const { id } = await stage().window(first.title);
    await stage().window(second.title);
    await stage().focus(first);
    expect(await windows.list()).toMatchObject([{ id, focused: true, pid: first.pid }, { focused: false }]);
    await stage().type('Zoë');
    await expect.poll(() => first.text()).toBe('Zoë');

    await windows.resize(id, { width: 500, height: 400 });
    await expect.poll(() => first.last('size')).toEqual({ width: 500, height: 400 });
    await windows.maximize(id);
    await expect.poll(() => first.last('size')).toEqual(screenSize);
    const covered = await stage().window(second.title);
    await expect
      .poll(async () => colourAt(await stage().display.captureWindow(covered.id), { x: 300, y: 180 }))
      .toBe('#0000ff');
    await windows.close(id);
    await expect.poll(() => first.reports('close')).toHaveLength(1);
  });

  test("under a window manager of the user's that adds frames, it is the program's window that is listed", async () => {
    await using framed = await Stage.open(withoutManager);
    const stage = () => framed;
    await stage().seal.spawn(['openbox']);
    await expect
      .poll(async () => (await run(stage(), ['xprop', '-root', '_NET_SUPPORTING_WM_CHECK'])).output)
      .toContain('window id');
    await using probe = await stage().probe({ toolkit: 'qt' });
    const window = await stage().window(probe.title);
    expect(window).toMatchObject({ width: 400, height: 300, pid: probe.pid });
    expect((await stage().display.captureWindow(window.id)).bounds).toEqual(rectOf(window));
    await stage().type('Zoë');
    await expect.poll(() => probe.text()).toBe('Zoë');
    await stage().display.windows.maximize(window.id);
    expect(await stage().window(probe.title, ({ width }) => width > 400)).toMatchObject({ width: screenSize.width });
  });
});
