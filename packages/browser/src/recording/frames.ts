import { mkdtemp, readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileError, makeFolder, ShotboxError, writeWhole } from '@shotbox/core/internal';
import type { Page } from 'playwright-core';
import { PageTime } from './page-time.js';

export interface FramesOptions {
  /** Where the frames go. An earlier recording's frames there are removed. By default, a new temporary folder. */
  dir?: string;
  fps?: number;
  /** What the page's `Date` starts at. */
  epoch?: number | string | Date;
  /** For `Math.random`. */
  seed?: number;
}

/** A recording in which the page's time moves only when it is told to. Input lands between two frames. */
export interface Frames {
  readonly dir: string;
  readonly fps: number;
  /** How many frames have been kept. */
  readonly count: number;
  /** Lets page time pass unrecorded. */
  run(ms: number): Promise<void>;
  /** Starts keeping frames. */
  start(): void;
  /** Lets page time pass, in place of `page.waitForTimeout`. */
  hold(ms: number): Promise<void>;
  /** Moves the mouse there over `ms`, easing in and out, in place of `mouse.move` with `steps`. */
  move(x: number, y: number, ms?: number): Promise<void>;
  /** Stops keeping frames, and resolves to their folder, for `gif`. */
  end(): Promise<string>;
}

/** The same as `gif`'s, so that a recording plays at its own speed when neither is told. */
const defaultFps = 15;

async function emptyFolder(dir: string | undefined): Promise<string> {
  if (dir === undefined) return mkdtemp(join(tmpdir(), 'frames-'));
  try {
    await makeFolder(dir);
    for (const name of await readdir(dir)) if (/^frame-\d{5,}\.png$/.test(name)) await rm(join(dir, name));
    return dir;
  } catch (error) {
    throw fileError('write', dir, error);
  }
}

/** Notes where `page.mouse` last went, which Playwright does not tell. */
function followMouse({ mouse }: Page): { x: number; y: number } {
  const at = { x: 0, y: 0 };
  for (const method of ['move', 'click', 'dblclick'] as const) {
    const original: (x: number, y: number, options?: object) => Promise<void> = mouse[method].bind(mouse);
    mouse[method] = (x: number, y: number, options?: object) => {
      Object.assign(at, { x, y });
      return original(x, y, options);
    };
  }
  return at;
}

/**
 * Records a page a frame at a time, so that it comes out the same in each run. Timers, `Date`, `requestAnimationFrame`,
 * transitions and animations step with the frames, and `Math.random` is seeded. Launch Chromium with `args: steady`,
 * and await this before the page's first navigation.
 */
export async function frames(page: Page, options: FramesOptions = {}): Promise<Frames> {
  const { fps = defaultFps, epoch = '2025-01-01T12:00:00Z', seed = 1 } = options;
  const epochMs = new Date(epoch).getTime();
  if (!(fps > 0 && fps <= 1000)) throw new ShotboxError('bad-input', `fps goes from above 0 to 1000, not ${fps}`);
  if (!(epochMs >= 0)) throw new ShotboxError('bad-input', `the epoch ${String(epoch)} is not a time since 1970`);
  if (!Number.isInteger(seed)) throw new ShotboxError('bad-input', `the seed must be a whole number, not ${seed}`);
  const dir = await emptyFolder(options.dir);
  const time = await PageTime.stop(page, epochMs, seed);
  const mouse = followMouse(page);
  let [keeping, count, steps, askedMs] = [false, 0, 0, 0];

  /** Steps through `ms`. What does not fill a frame is carried over, so many short calls add up as one long one does. */
  async function pass(ms: number, keep: boolean, before?: (share: number) => Promise<void>): Promise<void> {
    if (!(ms >= 0 && ms < Infinity)) throw new ShotboxError('bad-input', `${ms} is not a time in milliseconds`);
    askedMs += ms;
    const due = Math.round((askedMs * fps) / 1000) - steps;
    if (due === 0) await before?.(1);
    for (let step = 1; step <= due; step++) {
      await before?.(step / due);
      // The clock counts whole milliseconds.
      await time.advance(Math.round(((steps + 1) * 1000) / fps) - Math.round((steps * 1000) / fps));
      steps++;
      if (keep) await writeWhole(join(dir, `frame-${String(++count).padStart(5, '0')}.png`), await page.screenshot());
    }
  }

  return {
    dir,
    fps,
    get count() {
      return count;
    },
    run: (ms) => pass(ms, false),
    start: () => void (keeping = true),
    hold: (ms) => pass(ms, keeping),
    move(x, y, ms = 400) {
      const from = { ...mouse };
      return pass(ms, keeping, (share) => {
        const eased = share * share * (3 - 2 * share);
        return page.mouse.move(from.x + (x - from.x) * eased, from.y + (y - from.y) * eased);
      });
    },
    async end() {
      keeping = false;
      if (count > 0) return dir;
      throw new ShotboxError('bad-input', 'no frame was kept: call start(), and then hold() or move()');
    },
  };
}
