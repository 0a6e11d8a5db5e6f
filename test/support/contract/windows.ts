import { centreOf, intersect, rectOf } from '@shotbox/core/internal';
import { expect, test } from 'vitest';
import { probeKeys, probeLayout } from '../probe.js';
import { freshProbe, patience, screenSize, type Stage } from './stage.js';

export function windowsContract(stage: () => Stage) {
  const probe = freshProbe(stage);

  test('a window opens at the top left, at the size it asked for, with the keyboard', async () => {
    const window = await stage().window(probe().title);
    expect(window).toMatchObject({ ...rectOf(probeLayout.size), focused: true, pid: probe().pid, parentId: undefined });
    expect(window.apps[0]).toBe('probe');
  });

  test('the newest window is first; focus raises another and moves the keyboard; closing gives it back', async () => {
    const title = 'view [2 of 3] — Zürich (1';
    await using second = await stage().probe({ title });
    const titles = async () => (await stage().display.windows.list()).map((window) => [window.title, window.focused]);
    expect(await titles()).toEqual([
      [title, true],
      [probe().title, false],
    ]);

    await stage().focus(probe());
    expect(await titles()).toEqual([
      [probe().title, true],
      [title, false],
    ]);
    await stage().type('first');
    await stage().focus(second);
    await stage().type('second');
    await expect.poll(() => second.text()).toBe('second');

    const { id } = await stage().window(title);
    await stage().display.windows.close(id);
    await expect.poll(() => second.reports('close')).toHaveLength(1);
    await stage().window(probe().title, ({ focused }) => focused);
    await stage().type(' again');
    await expect.poll(() => probe().text()).toBe('first again');
    await expect(stage().display.windows.focus(id)).rejects.toMatchObject({ code: 'not-found' });
    await expect(stage().display.captureWindow(id)).rejects.toMatchObject({ code: 'not-found' });
  });

  test('a dialog is centred, takes clicks where it is listed, and hands the keyboard back', async () => {
    const parent = await stage().window(probe().title);
    await stage().press(probeKeys.dialog);
    const dialog = await stage().window(`${probe().title} dialog`, ({ focused }) => focused);
    expect(dialog).toMatchObject({ width: 200, height: 100, parentId: parent.id });
    expect([centreOf(parent), centreOf(rectOf(screenSize))]).toContainEqual(centreOf(dialog));

    await stage().mouse.click({ x: dialog.x + 7, y: dialog.y + 9 }, {}, patience());
    await expect.poll(() => probe().last('dialog-button')).toMatchObject({ x: 7, y: 9, down: false });
    await stage().press('Escape');
    await stage().gone(dialog.title);
    await stage().type('back');
    await expect.poll(() => probe().text()).toBe('back');
  });

  test('a dialog that asks for more than the screen is kept on it', async () => {
    await using greedy = await stage().probe({ dialogSize: { width: 1096, height: 856 } });
    await stage().press(probeKeys.dialog);
    const fits = (box: Parameters<typeof intersect>[0]) =>
      box.width <= screenSize.width && box.height <= screenSize.height;
    const dialog = await stage().window(`${greedy.title} dialog`, fits);
    expect(intersect(dialog, rectOf(screenSize))).toEqual(rectOf(dialog));
  });

  test('resize, maximize and fullscreen reach the program', async () => {
    const { windows } = stage().display;
    const { id } = await stage().window(probe().title);
    const expectSize = async (size: typeof screenSize) => {
      await expect.poll(() => probe().last('size')).toEqual(size);
      const window = await stage().window(probe().title, ({ width }) => width === size.width);
      expect(rectOf(window)).toEqual(rectOf(size));
    };
    await windows.resize(id, { width: 500, height: 350 });
    await expectSize({ width: 500, height: 350 });
    await stage().press(probeKeys.fullscreen);
    await expectSize(screenSize);
    await stage().press(probeKeys.unfullscreen);
    await expectSize({ width: 500, height: 350 });
    await windows.maximize(id);
    await expectSize(screenSize);
    await windows.resize(id, probeLayout.size);
    await expectSize(probeLayout.size);
  });

  test('a size that is asked for before the program has drawn the one before is not lost', async () => {
    const { windows } = stage().display;
    const { id } = await stage().window(probe().title);
    const wanted = { width: 450, height: 320 };
    process.kill(probe().pid, 'SIGSTOP');
    try {
      await windows.resize(id, { width: 600, height: 500 });
      await windows.resize(id, wanted);
    } finally {
      process.kill(probe().pid, 'SIGCONT');
    }
    await expect.poll(() => probe().last('size')).toEqual(wanted);
    await stage().window(probe().title, ({ width, height }) => width === wanted.width && height === wanted.height);
  });
}
