import type { Page } from 'playwright-core';
import { installOverlay, type DressedWindow } from './in-page-dressing.js';

export interface DressOptions {
  /** How long a caption shows, in milliseconds of the page's time. */
  hold?: number;
}

export interface Dressing {
  /** Shows a caption at the bottom. It resolves at once, so that what it describes can happen under it. */
  caption(text: string): Promise<void>;
  /** Takes out the pointer and the caption, until the next caption. */
  remove(): Promise<void>;
}

/** Runs a script in every frame of the page, now and after each navigation. */
async function runInEveryDocument(page: Page, script: () => void): Promise<void> {
  await page.addInitScript(script);
  await page.evaluate(script);
  // A frame may go or navigate meanwhile, and then the init script serves.
  const children = page.frames().filter((frame) => frame !== page.mainFrame());
  await Promise.allSettled(children.filter((frame) => frame.url() !== '').map((frame) => frame.evaluate(script)));
}

/** Draws a pointer and captions into a page, since a browser records neither its cursor nor a key pressed. */
export async function dress(page: Page, { hold = 1300 }: DressOptions = {}): Promise<Dressing> {
  await runInEveryDocument(page, installOverlay);
  let worn = true;
  return {
    async caption(text) {
      if (!worn) await runInEveryDocument(page, installOverlay);
      worn = true;
      const caption = { text, hold };
      await page.evaluate(
        (given) => (window as DressedWindow).shotboxDressing?.caption(given.text, given.hold),
        caption,
      );
    },
    async remove() {
      worn = false;
      await runInEveryDocument(page, () => (window as DressedWindow).shotboxDressing?.remove());
    },
  };
}
