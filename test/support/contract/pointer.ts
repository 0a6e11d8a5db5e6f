import { expect, test } from 'vitest';
import { probeLayout } from '../probe.js';
import { patience, sharedProbe, type Stage } from './stage.js';

export function pointerContract(stage: () => Stage) {
  const probe = sharedProbe(stage);

  test('the pointer goes where it is sent', async () => {
    await stage().mouse.move({ x: 33, y: 44 }, patience());
    expect(await stage().display.pointer.position()).toEqual({ x: 33, y: 44 });
    await expect.poll(() => probe().last('motion')).toEqual({ x: 33, y: 44 });
  });

  test.each([1, 2, 3, 8, 9])('button %i is pressed and let go where it was aimed', async (button) => {
    const at = { x: 20 * button, y: 30 };
    await stage().mouse.click(at, { button }, patience());
    await expect
      .poll(() => probe().reports('button'))
      .toMatchObject([true, false].map((down) => ({ button, down, ...at })));
  });

  test('a double click is one to the program', async () => {
    await stage().mouse.click({ x: 250, y: 90 }, { double: true }, patience());
    await expect.poll(() => probe().reports('double')).toHaveLength(1);
  });

  test('a click carries the modifiers that are held', async () => {
    await stage().keyboard.press(['ctrl'], { state: 'down' }, patience());
    await stage().mouse.click({ x: 10, y: 100 }, {}, patience());
    await expect.poll(() => probe().last('button')).toMatchObject({ held: ['control'] });
  });

  test.each([
    { dx: 0, dy: 3 },
    { dx: 2, dy: -40 },
    { dx: -1, dy: 0 },
  ])('the wheel turns by %j', async (clicks) => {
    await stage().mouse.scroll({ x: 50, y: 50 }, clicks, patience());
    const total = async (axis: string) =>
      (await probe().reports('scroll')).reduce((sum, step) => sum + Number(step[axis]), 0);
    await expect.poll(async () => ({ dx: await total('dx'), dy: await total('dy') })).toEqual(clicks);
  });

  test('a drag presses, travels and lets go', async () => {
    const [from, to] = [
      { x: 10, y: 10 },
      { x: 300, y: 120 },
    ];
    await stage().mouse.drag(from, to, {}, patience());
    await expect
      .poll(() => probe().reports('button'))
      .toMatchObject([
        { down: true, ...from },
        { down: false, ...to },
      ]);
    expect((await probe().reports('motion')).length).toBeGreaterThan(2);
  });

  test.each(['gtk3', 'gtk4'] as const)('%s accepts a drag as drag and drop', async (toolkit) => {
    await using dragged = await stage().probe({ toolkit });
    await stage().mouse.drag(probeLayout.dragSource, probeLayout.dropTarget, {}, patience());
    await expect.poll(() => dragged.reports('drop')).toEqual([{ text: dragged.title }]);
  });

  test('a click on a window behind reaches it, raises it and gives it the keyboard', async () => {
    const { id } = await stage().window(probe().title);
    await stage().display.windows.resize(id, { width: 600, height: 300 });
    await expect.poll(() => probe().last('size')).toMatchObject({ width: 600 });
    await using _front = await stage().probe();
    await stage().mouse.click({ x: 500, y: 40 }, {}, patience());
    await stage().type('mine');
    await expect.poll(() => probe().text()).toBe('mine');
    expect(await probe().reports('button')).toMatchObject([{ down: true, x: 500 }, { down: false }]);
    expect((await stage().display.windows.list())[0]).toMatchObject({ id, focused: true });
  });
}
