import axe from 'axe-core';
import { chromium, type Page } from 'playwright-core';
import { findChromium } from '@shotbox/browser';
import { offline } from '../support/chromium.js';

/** What axe-core makes of a page, once `prepare` has had it. */
export async function inBrowser(prepare: (page: Page) => Promise<unknown>) {
  const browser = await chromium.launch({ executablePath: findChromium(), args: offline });
  try {
    const page = await browser.newPage();
    await prepare(page);
    await page.evaluate(axe.source);
    return await page.evaluate<axe.AxeResults>('axe.run()');
  } finally {
    await browser.close();
  }
}
