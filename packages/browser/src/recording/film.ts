import { ShotboxError } from '@shotbox/core/internal';
import type { Page } from 'playwright-core';

export interface Film {
  /** Seconds of the video before `start`, for `gif`'s option of that name. */
  readonly from: number;
  /** Marks where the part worth keeping begins. */
  start(): void;
  /** Closes the page's context, which finishes the video, and resolves to its path. */
  end(): Promise<string>;
}

/** Marks where a Playwright recording should start. Call it right after `newPage`. */
export function film(page: Page): Film {
  const video = page.video();
  if (!video) {
    const details = ['make its context with browser.newContext({ recordVideo: { dir } })'];
    throw new ShotboxError('bad-input', 'this page is not being recorded', { details });
  }
  const openedMs = performance.now();
  let from = 0;
  return {
    get from() {
      return from;
    },
    start() {
      from = (performance.now() - openedMs) / 1000;
    },
    async end() {
      await page.context().close();
      return video.path();
    },
  };
}
