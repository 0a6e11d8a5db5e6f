import { messageOf } from '@shotbox/core/internal';
import type { CDPSession, Page } from 'playwright-core';
import { followAnimations, type AnimatedWindow } from './in-page-animations.js';
import { followTimers, seedRandom, type TimedWindow } from './in-page-timers.js';
import { LoadingFrames } from './loading-frames.js';

/** A document that has been replaced has no time left to pass. Any other failure stands. */
function unlessReplaced(error: unknown): undefined {
  if (
    !/context was destroyed|cannot find .*context|target navigated|frame (was|has been|got) detached/i.test(
      messageOf(error),
    )
  )
    throw error;
}

function beginStep(): number {
  const own: AnimatedWindow & TimedWindow = window;
  own.shotboxAnimations?.mark();
  return own.shotboxUntilTimer?.() ?? Infinity;
}

function endStep(ms: number): void {
  (window as AnimatedWindow).shotboxAnimations?.advance(ms);
}

/** A page whose time stands still between calls of `advance`. */
export class PageTime {
  readonly #page: Page;
  readonly #devtools: CDPSession;
  readonly #loading: LoadingFrames;

  static async stop(page: Page, epochMs: number, seed: number): Promise<PageTime> {
    // `clock.install` first would let real time run until the pause, and each new document would replay that gap.
    await page.clock.pauseAt(epochMs);
    for (const script of [seedRandom, followTimers, followAnimations]) {
      await page.addInitScript(script, seed);
      await page.evaluate(script, seed);
    }
    // Playwright's clock leaves CSS alone. At rate 0, a transition cannot end before we have seen it begin.
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Animation.enable');
    await devtools.send('Animation.setPlaybackRate', { playbackRate: 0 });
    await devtools.send('Page.enable');
    return new PageTime(page, devtools);
  }

  private constructor(page: Page, devtools: CDPSession) {
    this.#page = page;
    this.#devtools = devtools;
    this.#loading = new LoadingFrames(devtools);
  }

  /**
   * Goes from one timer to the next, and lets the browser draw after each. It draws when it likes otherwise, and the
   * handler of an event that comes with drawing would find the clock at a different time in each run.
   */
  async advance(ms: number): Promise<void> {
    await this.#settle();
    for (let leftMs = ms; leftMs > 0;) {
      // A lazy frame that has not begun to load has no document to ask.
      const frames = this.#page.frames().filter((frame) => frame.url() !== '');
      const waits = await Promise.all(frames.map((frame) => frame.evaluate(beginStep).catch(unlessReplaced)));
      const stepMs = Math.max(1, Math.min(leftMs, ...waits.map((wait) => wait ?? Infinity)));
      await this.#page.clock.runFor(stepMs).catch(unlessReplaced);
      await Promise.all(frames.map((frame) => frame.evaluate(endStep, stepMs).catch(unlessReplaced)));
      await this.#settle();
      leftMs -= stepMs;
    }
  }

  /** Lets what happens in real time catch up: navigations, fonts, and the events that come with drawing. */
  async #settle(): Promise<void> {
    const drawn = { expression: 'document.fonts.ready.then(window.shotboxAnimations?.rendered)', awaitPromise: true };
    do {
      await this.#loading.finish();
      await this.#devtools.send('Runtime.evaluate', drawn).catch(unlessReplaced);
    } while (this.#loading.any);
  }
}
