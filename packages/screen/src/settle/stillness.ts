import {
  anyOf,
  ChangeWatch,
  formatDuration,
  recycle,
  sameRect,
  ShotboxError,
  type Deadline,
  type Frame,
  type Rect,
} from '@shotbox/core/internal';
import { samePixels } from '@shotbox/pixels/internal';
import type { Screen } from '../screen.js';
import { findWindow, type WindowQuery } from '../windows/find-window.js';

export interface Stillness {
  /** What must hold still; the whole screen if not given. */
  window?: WindowQuery;
  quietMs: number;
  /** Boxes of the picture that may change. */
  masks?: readonly Rect[];
  /** For this long, time in which a busy machine keeps the programs from running does not count: they only look still. */
  patienceMs?: number;
}

/** Looking at every frame of an animation would take a core from the program that draws it. */
const lookEveryMs = 15;
/** Less starvation than this is what any machine has. */
const noticeableMs = 20;
/** How many times over a patient `settle` may spend its time. */
const maxRounds = 5;

/** Gives programs up to `withinMs` to handle the input sent so far, and says whether they have. */
export async function inputHandled(screen: Screen, deadline: Deadline, withinMs = 250): Promise<boolean> {
  return (await deadline.attempt(withinMs, (part) => screen.display.drain(part).then(() => true))) ?? false;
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

/** Waits until the picture has not changed for `quietMs`, and returns it. Damage wakes it; pixels decide. */
export async function waitStill(
  screen: Screen,
  { window, quietMs, masks, patienceMs = 0 }: Stillness,
  deadline: Deadline,
): Promise<Frame> {
  const patientUntilMs = performance.now() + patienceMs;
  const noRoom = quietMs < deadline.remainingMs ? '' : '\nthe timeout leaves no room for that: make it longer';
  const notYet = `the picture did not hold still for ${formatDuration(quietMs)}${noRoom}`;
  using damage = new ChangeWatch(anyOf(screen.display.damage, screen.display.windows.changes));
  deadline.note(notYet);
  let frame = await frameOf(screen, window, deadline);
  let changedAtMs = performance.now();
  const starvedMs = patienceMs > 0 && quietMs > 0 ? screen.watchStarvation() : undefined;
  for (;;) {
    deadline.note(notYet);
    const leftMs = changedAtMs + quietMs - performance.now();
    if (leftMs <= 0) {
      const owedMs = Math.min(starvedMs?.() ?? 0, quietMs);
      if (owedMs < noticeableMs || performance.now() + owedMs > patientUntilMs) return frame;
      changedAtMs = performance.now() + owedMs - quietMs;
      continue;
    }
    if (!(await deadline.race(damage.next(leftMs)))) continue;
    await deadline.race(new Promise((resolve) => setTimeout(resolve, Math.min(lookEveryMs, leftMs))));
    const next = await frameOf(screen, window, deadline);
    if (!sameRect(next.bounds, frame.bounds) || !samePixels(next.bitmap, frame.bitmap, { masks }))
      changedAtMs = performance.now();
    recycle(frame.bitmap.data);
    frame = next;
  }
}

/** Waits for input to be handled and the picture to hold still, but no longer than `withinMs`. False if that ran out. */
export async function settle(
  screen: Screen,
  options: Stillness & { withinMs: number },
  deadline: Deadline,
): Promise<boolean> {
  const { withinMs, quietMs, patienceMs } = options;
  const starvedMs = patienceMs && quietMs > 0 ? screen.watchStarvation() : undefined;
  for (let round = 1; ; round++) {
    const startedMs = performance.now();
    const settled = await deadline.attempt(withinMs, async (part) => {
      // Half the time at most, so that a program too busy to answer can still be seen to hold still.
      const handled = await inputHandled(screen, part, withinMs / 2);
      await waitStill(screen, options, part);
      return handled;
    });
    if (settled) return true;
    const hadItsTurn = (starvedMs?.() ?? 0) <= (performance.now() - startedMs) / 2;
    if (hadItsTurn || round === maxRounds || deadline.remainingMs < 2 * withinMs) return false;
  }
}

/** A program paints within a frame or two of handling its input. */
const paintMs = 60;
const paintWithinMs = 1000;

/** Waits until input has been handled and its effect drawn. An animation does not hold it up for long. */
export async function waitIdle(screen: Screen, deadline: Deadline): Promise<void> {
  await inputHandled(screen, deadline, Infinity);
  await deadline.attempt(paintWithinMs, (part) => waitStill(screen, { quietMs: paintMs }, part));
}

/** Moves the pointer to the bottom right corner, and lets what it was hovering repaint. */
export async function park(screen: Screen, withinMs: number, deadline: Deadline): Promise<boolean> {
  const { width, height } = screen.display.size;
  await screen.mouse.move({ x: width - 1, y: height - 1 }, deadline);
  return settle(screen, { quietMs: Math.min(2 * paintMs, withinMs / 2), withinMs }, deadline);
}
