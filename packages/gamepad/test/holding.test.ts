import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Gamepads } from '../src/index.js';
import { Pad } from '../src/pad.js';

const names: Record<number, string> = { 0: 'X', 1: 'Y', 5: 'RZ', 16: 'HAT0X', 17: 'HAT0Y', 304: 'A', 305: 'B' };

/** A pad, and what it has reported since the last look: one string a report. */
function recordedPad() {
  const reports: string[] = [];
  const pad = new Pad((changes) => {
    reports.push(changes.map(({ control, value }) => `${names[control.code]}=${value}`).join(' '));
  });
  return { pad, sent: () => reports.splice(0) };
}

const pass = (ms: number) => vi.advanceTimersByTimeAsync(ms);

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('a tap presses its buttons in one report, for longer than a frame', async () => {
  const { pad, sent } = recordedPad();
  const tap = pad.press(['a', 'B']);
  await pass(50);
  expect(sent()).toEqual(['A=1 B=1']);
  await pass(200);
  await tap;
  expect(sent()).toEqual(['A=0 B=0']);
});

test('what is left down stays down through taps and holds', async () => {
  const { pad, sent } = recordedPad();
  await pad.press('a', { state: 'down' });
  await Promise.all([pad.press(['a', 'b']), pad.press('a', { holdMs: 500 }), pass(1000)]);
  expect(sent()).toEqual(['A=1', 'B=1', 'B=0']);
  await pad.press('a', { state: 'up' });
  expect(sent()).toEqual(['A=0']);
});

test('overlapping holds keep a button down until the last ends', async () => {
  const { pad, sent } = recordedPad();
  void pad.press('a', { holdMs: 1000 });
  void pad.press('a', { holdMs: 200 });
  await pass(999);
  expect(sent()).toEqual(['A=1']);
  await pass(1);
  expect(sent()).toEqual(['A=0']);
});

test('up ends a hold, which then cannot let go of a later press', async () => {
  const { pad, sent } = recordedPad();
  void pad.press('a', { holdMs: 1000 });
  await pad.press('a', { state: 'up' });
  await pad.press('a', { state: 'down' });
  await pass(2000);
  expect(sent()).toEqual(['A=1', 'A=0', 'A=1']);
});

test('a cancelled hold lets go at once, and one cancelled already presses nothing', async () => {
  const { pad, sent } = recordedPad();
  const caller = new AbortController();
  const hold = pad.trigger('right', 1, { holdMs: 60_000, signal: caller.signal });
  caller.abort();
  await expect(hold).rejects.toMatchObject({ code: 'cancelled' });
  await expect(pad.press('a', { signal: caller.signal })).rejects.toMatchObject({ code: 'cancelled' });
  expect(sent()).toEqual(['RZ=1', 'RZ=255', 'RZ=0']);
});

test('a held stick goes back to where it was left, and a move during the hold wins', async () => {
  const { pad, sent } = recordedPad();
  await pad.stick('left', -1, 0.5);
  await Promise.all([pad.stick('left', 1, 0, { holdMs: 100 }), pass(100)]);
  expect(sent()).toEqual(['X=-32768 Y=16384', 'X=32767 Y=0', 'X=-32768 Y=16384']);
  await Promise.all([pad.stick('left', 1, 0, { holdMs: 100 }), pad.stick('left', -0, 0), pass(100)]);
  expect(sent()).toEqual(['X=32767 Y=0', 'X=0']);
});

test('on the d-pad the newer of two opposites wins, and letting go of one leaves the other', async () => {
  const { pad, sent } = recordedPad();
  await pad.press(['left', 'up'], { state: 'down' });
  await Promise.all([pad.press('right'), pass(200)]);
  await pad.press('right', { state: 'up' });
  expect(sent()).toEqual(['HAT0X=-1 HAT0Y=-1', 'HAT0X=1', 'HAT0X=-1']);
});

test('neutral lets go of everything, holds too', async () => {
  const { pad, sent } = recordedPad();
  await pad.trigger('right', 0.5);
  void pad.press('b', { holdMs: 1000 });
  pad.neutral();
  await pass(2000);
  expect(sent()).toEqual(['RZ=1', 'RZ=128', 'B=1', 'RZ=0 B=0']);
});

test.each<[string, (pad: Pad) => Promise<unknown>]>([
  ['no button "constructor"', (pad) => pad.press(['a', 'constructor'])],
  ['no button was named', (pad) => pad.press([])],
  ['opposite directions', (pad) => pad.press(['up', 'down'])],
  ['not both', (pad) => pad.press('a', { state: 'down', holdMs: 5 })],
  ['no time to hold', (pad) => pad.press('a', { holdMs: -1 })],
  ['no stick "middle"', (pad) => pad.stick('middle', 0, 0)],
  ["a stick's y goes from -1 to 1, not NaN", (pad) => pad.stick('left', 1, Number.NaN)],
  ['a trigger goes from 0 to 1, not -0.5', (pad) => pad.trigger('left', -0.5)],
  ['1 to 4 gamepads, not 5', () => Gamepads.create(5)],
])('bad input presses nothing: %s', async (message, act) => {
  const { pad, sent } = recordedPad();
  await expect(act(pad)).rejects.toThrow(message);
  expect(sent()).toEqual([]);
});
