// An action waits for what it stirred up, and not for what was moving before it.
import { expect, test, vi } from 'vitest';
import type { A11yNode } from '@shotbox/a11y/internal';
import type { ChangeSignal, Rect } from '@shotbox/core/internal';
import { perform } from '../src/actions/perform.js';
import { restlessOf } from '../src/settle/restless.js';
import { settle } from '../src/settle/settle.js';
import { stillPixels, timingFor, type ProfileName } from '../src/timing.js';
import type { ScreenOptions } from '../src/screen.js';
import { fakeScreen, fakeWindow } from './fake-screen.js';

const { afterInput, afterHover, afterDeferredInput } = timingFor(1).profiles;
const spinner = { x: 10, y: 10, width: 16, height: 16 };
const label = { x: 120, y: 70, width: 60, height: 12 };
const stillChanging = 'the screen was still changing after 1.1s';

function scene(options?: ScreenOptions) {
  const fake = fakeScreen(undefined, options);
  restlessOf(fake.screen);
  /** Calls `frame` with a count, until the result is called. */
  const every = (ms: number, frame: (count: number) => unknown) => {
    let count = 0;
    const timer = setInterval(() => frame(++count), ms);
    return () => clearInterval(timer);
  };
  return {
    ...fake,
    every,
    spin: (box: Rect, everyMs = 16) => every(everyMs, (count) => fake.draw(JSON.stringify(box), box, count)),
    idle: (ms: number) => vi.advanceTimersByTimeAsync(ms),
    /** A click that the program tells of at once, and on which it does `react`. Times are from the input. */
    click: async (
      react: () => unknown = () => {},
      reaction?: ProfileName,
      node: Partial<A11yNode> = {},
      nodes: Partial<A11yNode>[] = [],
    ) => {
      const calledMs = performance.now();
      let sentMs = 0;
      const action = async () => {
        sentMs = performance.now();
        fake.changeAt(1, undefined, 'the button');
        await react();
        return { node: node as A11yNode, nodes: nodes as A11yNode[], reaction };
      };
      const { value, error } = await fake.run((deadline) => perform(fake.screen, action, { settle: true }, deadline));
      if (error) throw error;
      return { unsettled: value!.unsettled, tookMs: performance.now() - sentMs, lookedMs: sentMs - calledMs };
    },
  };
}

const quick = { unsettled: undefined, tookMs: expect.toSatisfy((ms: number) => ms < 2 * afterInput.quietMs) };

test.each([16, 40])(
  'a spinner that was turning, a frame every %d ms, holds up no action, not even the first',
  async (ms) => {
    const { spin, click, idle } = scene();
    spin(spinner, ms);
    for (const idleMs of [100, 0, 0, 300, 5000]) {
      await idle(idleMs);
      const clicked = await click();
      expect(clicked).toMatchObject(quick);
      expect(clicked.lookedMs).toBeLessThan(100);
    }
  },
);

test('a screen at rest is looked at before the first action only, however quickly they follow', async () => {
  const { click, draw } = scene();
  await click();
  for (let count = 0; count < 30; count++)
    expect((await click(() => setTimeout(() => draw('label', label, count), 10))).lookedMs).toBe(0);
});

test('an animation that begins by itself between two actions is known by the second', async () => {
  const { spin, click, idle } = scene();
  await click();
  spin(spinner);
  await idle(700);
  expect(await click()).toMatchObject(quick);
});

test('a result that is drawn a few frames later is waited for, and then told from the spinner', async () => {
  const { screen, spin, click, draw } = scene();
  spin(spinner);
  const { tookMs, unsettled } = await click(() =>
    [30, 70, 110].map((ms) => setTimeout(() => draw('label', label, ms), ms)),
  );
  expect(unsettled).toBeUndefined();
  expect(tookMs).toBeGreaterThanOrEqual(110 + afterInput.quietMs);
  expect([spinner, label].map((box) => restlessOf(screen).pixels.explains(box))).toEqual([true, false]);
});

test('a spinner that the action starts is waited for, though its twin in the same row was turning', async () => {
  const { spin, click } = scene();
  spin(spinner);
  const twin = { ...spinner, x: 90 };
  expect((await click(() => setTimeout(spin(twin), 600))).tookMs).toBeGreaterThan(600);
  expect((await click(() => spin(twin))).unsettled).toBe(stillChanging);
  expect(await click()).toMatchObject(quick);
});

test.each([0, 3000])(
  'a spinner that has stopped is forgotten, and waited for when it starts %d ms later',
  async (ms) => {
    const { spin, click, idle } = scene();
    await click(spin(spinner));
    await idle(ms);
    expect((await click(() => setTimeout(spin(spinner), 600))).tookMs).toBeGreaterThan(600);
  },
);

test("the tail of an earlier action's transition is not taken for restless", async () => {
  const { screen, run, spin, click } = scene();
  await run((deadline) => perform(screen, async () => (setTimeout(spin(label), 400), {}), { settle: false }, deadline));
  const { lookedMs, tookMs } = await click();
  expect(lookedMs + tookMs).toBeGreaterThan(400);
});

test("a busy bar's block is followed along its track, and back to its start", async () => {
  const { every, draw, click, idle } = scene();
  every(16, (count) => draw('block', { x: (3 * count) % 170, y: 40, width: 30, height: 4 }));
  for (let round = 0; round < 12; round++) {
    expect(await click()).toMatchObject(quick);
    await idle(130 * round);
  }
});

test('what is drawn in a window that opens over an animation is waited for', async () => {
  const { screen, windows, spin, click } = scene();
  const video = { x: 0, y: 0, width: 200, height: 100 };
  const stop = spin(video);
  const open = () => {
    stop();
    windows.unshift(fakeWindow(2, 'Dialog', [], label));
    (screen.display.windows.changes as ChangeSignal).notify();
    setTimeout(spin(label), 300);
  };
  expect((await click(open)).tookMs).toBeGreaterThan(300);
});

test('an area is forgotten when its window moves', async () => {
  const { windows, spin, click } = scene();
  spin(spinner);
  expect((await click(() => (windows[0]!.x += 5))).unsettled).toBe(stillChanging);
});

test("a node that was ticking is neither waited for nor a first sign, and another's events are", async () => {
  const { screen, run, every, changeAt, click, idle } = scene();
  every(20, () => changeAt(0, undefined, 'the bar'));
  await idle(200);
  expect(await click()).toMatchObject(quick);
  const other = () =>
    setTimeout(
      every(20, () => changeAt(0, undefined, 'the list')),
      300,
    );
  expect((await click(other)).tookMs).toBeGreaterThan(300);

  const startedMs = performance.now();
  await run((deadline) => perform(screen, async () => ({ node: {} as A11yNode }), { settle: true }, deadline));
  expect(performance.now() - startedMs).toBe(afterInput.firstSignMs! + afterInput.quietMs);
});

test('a node that each of many quick clicks changes is never taken for ticking', async () => {
  const { changeAt, click } = scene();
  for (let round = 0; round < 20; round++)
    expect((await click(() => [30, 60, 90].map((ms) => changeAt(ms)))).tookMs).toBeGreaterThanOrEqual(140);
});

test('the threads that draw an animation are not waited for, and one that the action sets to work is', async () => {
  const [drawing, saturated, worker] = [1, 2, 3];
  let working = false;
  const busy = () => [saturated, ...(performance.now() % 16 < 11 ? [drawing] : []), ...(working ? [worker] : [])];
  const { spin, click } = scene({ busyThreads: async (among) => busy().filter((one) => among?.includes(one) ?? true) });
  spin(spinner);
  expect(await click()).toMatchObject(quick);
  const { tookMs, unsettled } = await click(() => ((working = true), setTimeout(() => (working = false), 500)));
  expect(unsettled).toBeUndefined();
  expect(tookMs).toBeGreaterThanOrEqual(500);
});

test.each([
  ['a caret', { x: 50, y: 50, width: 1, height: 16 }, 500, 0],
  ['a clock', label, 250, 2000],
])('%s lets a long quiet period end', async (_, box, everyMs, idleMs) => {
  const { spin, click, idle } = scene();
  await click();
  spin(box, everyMs);
  await idle(idleMs);
  const { tookMs, unsettled } = await click(undefined, 'afterHover');
  expect(unsettled).toBeUndefined();
  expect(tookMs).toBeLessThan(afterHover.quietMs + everyMs + 50);
});

test('the steps of an action disregard it too, and a wait for stillness does not', async () => {
  const { screen, run, spin, click } = scene();
  spin(spinner);
  const ends: unknown[] = [];
  const steps = async (deadline: Parameters<typeof settle>[2]) => {
    for (const how of ['betweenSteps', stillPixels(50, 300)] as const) ends.push(await settle(screen, how, deadline));
    return {};
  };
  await run((deadline) => perform(screen, () => steps(deadline), { settle: true }, deadline));
  expect(ends).toEqual([undefined, expect.any(String)]);
  await click();
  expect((await run((deadline) => settle(screen, 'idle', deadline))).value).toContain('still changing');
});

test('a toolkit that updates its bars by a timer is given that time, except after a toggle', async () => {
  const { click } = scene();
  const cell = await click(undefined, undefined, { toolkit: 'libreoffice', role: 'table cell' });
  expect(cell.tookMs).toBe(afterDeferredInput.timerMs! + afterDeferredInput.quietMs);
  expect(await click(undefined, undefined, { toolkit: 'libreoffice', role: 'toggle button' })).toMatchObject(quick);
});

test.each([
  ['gtk3', 'file chooser', true],
  ['gtk2', 'dialog', true],
  ['gtk3', 'dialog', false],
] as const)('a button of %s in a %s is given time to press itself again: %s', async (toolkit, role, waits) => {
  const { click } = scene();
  const { tookMs } = await click(undefined, undefined, { toolkit, role: 'button' }, [{ role, depth: 0 }]);
  expect(tookMs > 250).toBe(waits);
});
