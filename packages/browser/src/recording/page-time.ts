import { messageOf } from '@shotbox/core/internal';
import type { Frame, Page, Request } from 'playwright-core';
import { nextRendering, prepareForSteps, type SteppedWindow } from './in-page-time.js';

function wasReplaced(error: unknown): boolean {
  return /context was destroyed|frame (was|has been|got) detached|navigat/i.test(messageOf(error));
}

/** A page whose time stands still between calls of `advance`. */
export class PageTime {
  readonly #page: Page;
  readonly #navigating = new Set<Request>();
  readonly #arrived = new Set<Frame>();

  static async stop(page: Page, epochMs: number, seed: number): Promise<PageTime> {
    await page.addInitScript(prepareForSteps, seed);
    await page.evaluate(prepareForSteps, seed);
    // `clock.install` first would let real time run until the pause, and each new document would replay that gap.
    await page.clock.pauseAt(epochMs);
    // Playwright's clock leaves CSS alone. At rate 0, a transition cannot end before we have seen it begin.
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Animation.enable');
    await devtools.send('Animation.setPlaybackRate', { playbackRate: 0 });
    return new PageTime(page);
  }

  private constructor(page: Page) {
    this.#page = page;
    page.on('request', (request) => request.isNavigationRequest() && this.#navigating.add(request));
    page.on('requestfinished', (request) => this.#navigating.delete(request));
    page.on('requestfailed', (request) => this.#navigating.delete(request));
    page.on('framenavigated', (frame) => this.#arrived.add(frame));
  }

  async advance(ms: number): Promise<void> {
    const page = this.#page;
    await this.settle();
    const advanceAnimations = (frame: Frame): Promise<void> =>
      frame
        .evaluate((by) => (window as SteppedWindow).shotboxAdvance?.(by), ms)
        .catch((error: unknown) => {
          if (!wasReplaced(error)) throw error;
        });
    await Promise.all(this.#loadedFrames().map(advanceAnimations));
    await page.clock.runFor(ms).catch(async (error: unknown) => {
      // The clock hands us what a timer threw. In real time the page would report it and go on.
      const message = messageOf(error)
        .split('\n')[0]!
        .replace(/^clock\.runFor: (Error: )?/, '');
      if (!wasReplaced(error)) await page.evaluate((text) => reportError(new Error(text)), message);
    });
    await this.settle();
  }

  /** Lets what happens in real time catch up: navigations, fonts, and the events that come with drawing. */
  async settle(): Promise<void> {
    do {
      try {
        await this.#finishLoading();
        await this.#page.evaluate(nextRendering);
      } catch (error) {
        if (!wasReplaced(error)) throw error;
      }
    } while (this.#navigating.size > 0 || this.#arrived.size > 0);
  }

  async #finishLoading(): Promise<void> {
    for (const request of this.#navigating) {
      await request.response();
      if (request.frame().isDetached()) this.#navigating.delete(request);
    }
    for (const frame of this.#arrived) {
      this.#arrived.delete(frame);
      if (frame.isDetached()) continue;
      await frame.waitForLoadState('load');
      await frame.evaluate(() => document.fonts.ready.then(() => {}));
    }
  }

  /** A lazy frame that has not begun to load has no document to ask. */
  #loadedFrames(): Frame[] {
    return this.#page.frames().filter((frame) => frame.url() !== '');
  }
}
