import { expect, test } from 'vitest';
import { ShotboxError, type Deadline } from '@shotbox/core/internal';
import { click } from '../src/actions/pointer.js';
import { scroll } from '../src/actions/scroll.js';
import { endingAtRest } from '../src/at-rest.js';
import { timingFor } from '../src/timing.js';
import { findWindow } from '../src/windows/find-window.js';
import { button, fakeScreen, fakeWindow } from './fake-screen.js';

const { findMs, refuseAfterMs, restingMs } = timingFor(1);
const times = (everyMs: number, untilMs: number) =>
  Array.from({ length: untilMs / everyMs }, (_, index) => (index + 1) * everyMs);

function app(slow = 1) {
  const fake = fakeScreen([fakeWindow(1, 'App', [button('a', 'Off', 0, { states: ['disabled'] })])], { slow });
  const target = (name: string) => ({ kind: 'node', name, withinMs: findMs * slow }) as const;
  const asAgent = (work: (deadline: Deadline) => Promise<unknown>) =>
    fake.run((deadline) => endingAtRest(deadline, () => work(deadline)), 45_000);
  return {
    ...fake,
    target,
    asAgent,
    clicking: (name: string) => asAgent((call) => click(fake.screen, target(name), {}, call)),
  };
}

function expectSoonAfter(atMs: number, dueMs: number) {
  expect(atMs).toBeGreaterThanOrEqual(dueMs);
  expect(atMs).toBeLessThan(dueMs + 300);
}

test.each([
  ['Missing', /^no node named "Missing" appeared within 3s\n/],
  ['Off', /did not become ready within 3s\n {2}it is disabled/],
])('a screen at rest refuses %s early, and says why', async (name, message) => {
  const { error, atMs, sent } = await app().clicking(name);
  expect(error?.message).toMatch(message);
  expect([ShotboxError.from(error).code, sent]).toEqual(['timeout', false]);
  expectSoonAfter(atMs, refuseAfterMs);
});

test('so does a search for a window, which no event wakes', async () => {
  const { screen, asAgent } = app();
  const { error, atMs } = await asAgent((call) => findWindow(screen, 'Other', call));
  expect(error?.message).toMatch(/^no window matched "Other"/);
  expectSoonAfter(atMs, refuseAfterMs);
});

test('a blink is rest, and so are events with nothing drawn', async () => {
  const { program, repaintAt, changeAt, clicking } = app();
  for (const [index, atMs] of times(500, 10_000).entries()) {
    changeAt(atMs - 1, () => (program.shade = 1 + (index % 2)));
    repaintAt(atMs);
  }
  expectSoonAfter((await clicking('Missing')).atMs, refuseAfterMs);
});

test.each<[string, (fake: ReturnType<typeof app>) => unknown]>([
  ['is repainting', ({ repaintAt }) => repaintAt(...times(900, 9000))],
  ['is at work', ({ program }) => (program.working = true)],
  ['does not answer', ({ program }) => (program.busyUntilMs = 4500)],
])('a program that %s is waited for', async (_, occupy) => {
  const fake = app();
  occupy(fake);
  fake.changeAt(4500, () => fake.windows[0]!.nodes.push(button('b', 'Late', 50)));
  expect((await fake.clicking('Late')).error).toBeUndefined();
  expect(fake.received).toHaveLength(2);
});

test('rest is counted from the last repaint', async () => {
  const { repaintAt, clicking } = app();
  repaintAt(...times(500, 3000));
  expectSoonAfter((await clicking('Missing')).atMs, 3000 + restingMs);
});

test('the steps of one call share its time', async () => {
  const { screen, changeAt, windows, target, asAgent } = app();
  changeAt(1500, () => windows[0]!.nodes.push(button('b', 'Late', 50)));
  const { atMs } = await asAgent(async (call) => {
    await click(screen, target('Late'), {}, call);
    await click(screen, target('Missing'), {}, call);
  });
  expectSoonAfter(atMs, refuseAfterMs);
});

test('a slow machine has longer', async () => {
  expectSoonAfter((await app(2).clicking('Missing')).atMs, 2 * refuseAfterMs);
});

test("a caller's own timeout is waited out", async () => {
  const { screen, run } = app();
  expect((await run((call) => click(screen, { kind: 'node', name: 'Missing' }, {}, call), 8000)).atMs).toBe(8000);
});

test.each([
  ['stops in a long run of empty cells', 'Total', 900, /before a long run of empty cells/],
  ['crosses a short one', 'Total', 20, undefined],
  ['goes on to an address', 'A900', 1000, undefined],
])('scrolling a sheet %s', async (_, until, filledRow, message) => {
  const cell = (row: number) =>
    button(`${row}`, `A${row}`, 0, {
      role: 'table cell',
      text: row === filledRow ? 'Total' : '',
      bounds: { x: 0, y: 0, width: 200, height: 100 },
    });
  const { screen, windows, asAgent } = app();
  let row = 0;
  windows[0]!.nodes = [cell(row)];
  screen.display.pointer.scroll = async () => void (windows[0]!.nodes = [cell((row += 10))]);
  const { error } = await asAgent((call) => scroll(screen, { kind: 'window' }, { until }, call));
  expect(error?.message ?? '').toMatch(message ?? /^$/);
});
