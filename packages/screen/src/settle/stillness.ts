import {
  anyOf,
  ChangeWatch,
  formatDuration,
  recycle,
  sameRect,
  ShotboxError,
  type Bitmap,
  type Deadline,
  type Frame,
  type Rect,
} from '@shotbox/core/internal';
import { difference, samePixels } from '@shotbox/pixels/internal';
import { pause, type Screen } from '../screen.js';
import { fixedTiming } from '../timing.js';
import { findWindow, type WindowQuery } from '../windows/find-window.js';
import { Ticks } from './ticks.js';

export interface Stillness {
  /** What must hold still; the whole screen if not given. */
  window?: WindowQuery;
  quietMs: number;
  /** Boxes of the picture that may change. */
  masks?: readonly Rect[];
  /** For this long, time in which a busy machine keeps the programs from running does not count: they only look still. */
  patienceMs?: number;
}

/** The screen, or the window that a query names now: a splash window may give way to the real one. */
export async function frameOf(screen: Screen, window: WindowQuery | undefined, deadline: Deadline): Promise<Frame> {
  if (window === undefined) return deadline.race(screen.display.capture());
  for (;;) {
    const { id } = await findWindow(screen, window, deadline);
    try {
      return await deadline.race(screen.display.captureWindow(id));
    } catch (error) {
      if (!(error instanceof ShotboxError) || error.code !== 'not-found' || window === id) throw error;
    }
  }
}

/** Waits until `look` has found no change for `quietMs`. It looks once to begin with, and then after damage. */
export async function waitQuiet(
  screen: Screen,
  { quietMs, patienceMs = 0 }: Stillness,
  deadline: Deadline,
  look: () => Promise<boolean>,
): Promise<true> {
  const patientUntilMs = performance.now() + patienceMs;
  const noRoom = quietMs < deadline.remainingMs ? '' : '\nthe timeout leaves no room for that: make it longer';
  const notYet = `the picture did not hold still for ${formatDuration(quietMs)}${noRoom}`;
  using damage = new ChangeWatch(anyOf(screen.display.damage, screen.display.windows.changes));
  deadline.note(notYet);
  await look();
  let changedAtMs = performance.now();
  const starvedMs = patienceMs > 0 && quietMs > 0 ? screen.watchStarvation() : undefined;
  for (;;) {
    deadline.note(notYet);
    const leftMs = changedAtMs + quietMs - performance.now();
    if (leftMs <= 0) {
      const owedMs = Math.min(starvedMs?.() ?? 0, quietMs);
      if (owedMs < fixedTiming.starvationMs || performance.now() + owedMs > patientUntilMs) return true;
      changedAtMs = performance.now() + owedMs - quietMs;
      continue;
    }
    if (!(await deadline.race(damage.next(leftMs)))) continue;
    await pause(Math.min(fixedTiming.pixelPollMs, leftMs), deadline);
    if (await look()) changedAtMs = performance.now();
  }
}

/** Waits until the picture has not changed for `quietMs`, and returns it. Damage wakes it; pixels decide, but for a caret's. */
export async function waitStill(screen: Screen, stillness: Stillness, deadline: Deadline): Promise<Frame> {
  const { window, masks } = stillness;
  let frame: Frame | undefined;
  const ticks = new Ticks();
  const isBlink = (before: Bitmap, now: Bitmap): boolean =>
    difference(before, now, { masks }).regions.filter((box) => !ticks.isRepeat(box, performance.now())).length === 0;
  await waitQuiet(screen, stillness, deadline, async () => {
    const before = frame;
    frame = await frameOf(screen, window, deadline);
    if (!before) return true;
    const isSame =
      sameRect(frame.bounds, before.bounds) &&
      (samePixels(frame.bitmap, before.bitmap, { masks }) || isBlink(before.bitmap, frame.bitmap));
    recycle(before.bitmap.data);
    return !isSame;
  });
  return frame!;
}
