import axe from 'axe-core';
import { chromium, type Page } from 'playwright-core';
import { findChromium, quiet } from '@shotbox/browser';

/** What axe-core makes of a page, once `prepare` has had it. */
export async function inBrowser(prepare: (page: Page) => Promise<unknown>) {
  const args = [...quiet, '--no-proxy-server', '--host-resolver-rules=MAP * ~NOTFOUND'];
  const browser = await chromium.launch({ executablePath: findChromium(), args });
  try {
    const page = await browser.newPage();
    await prepare(page);
    await page.evaluate(axe.source);
    return await page.evaluate<axe.AxeResults>('axe.run()');
  } finally {
    await browser.close();
  }
}
