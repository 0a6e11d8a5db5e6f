import { renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { findChromium } from '@shotbox/browser';
import { compareFolders, createBitmap, fillBox, writePng } from '@shotbox/pixels/internal';
import { offline } from '../support/chromium.js';
import { tempDir } from '../support/scratch.js';
import { colourAt } from '../support/web.js';

const hostileName = `<img src=x onerror="alert(1)"> & 'co'`;

/** Green, with its top `rows` blue. */
function picture(rows = 0, width = 300) {
  const bitmap = createBitmap({ width, height: 100 }, [0, 255, 0]);
  fillBox(bitmap, { x: 0, y: 0, width, height: rows }, [0, 0, 255]);
  return bitmap;
}

test('the report stands alone, lists the worst first, and has three views', async () => {
  const dir = tempDir();
  const fresh = { a: picture(2), b: picture(90), [hostileName]: picture(10), same: picture(), wide: picture(0, 310) };
  for (const [name, bitmap] of Object.entries(fresh)) {
    await writePng(join(dir, 'ref', `${name}.png`), picture());
    await writePng(join(dir, 'new', `${name}.png`), bitmap);
  }
  await writePng(join(dir, 'ref/gone.png'), picture());
  await writePng(join(dir, 'new/extra.png'), picture());
  writeFileSync(join(dir, 'new/broken.png'), '');
  // The references are replaced as it goes, and the report must still show the old ones.
  await compareFolders(join(dir, 'ref'), join(dir, 'new'), { report: join(dir, 'report.html'), update: true });
  const moved = join(tempDir(), 'report.html');
  renameSync(join(dir, 'report.html'), moved);

  const browser = await chromium.launch({ executablePath: findChromium(), args: offline });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url()));
  await page.goto(pathToFileURL(moved).href);
  expect(fetched.filter((url) => !url.startsWith('data:'))).toEqual([pathToFileURL(moved).href]);
  expect(await page.locator('h2').allTextContents()).toEqual([
    'unreadable broken',
    'missing gone',
    'resized wide',
    'changed b',
    `changed ${hostileName}`,
    'changed a',
    'new extra',
  ]);
  expect(await page.locator('li').allTextContents()).toEqual(['same: 0 pixels differ']);

  const shown = page.locator('section').nth(3).locator('img:visible');
  const coloursOf = async (index: number, ...columns: number[]) => {
    await shown.nth(index).evaluate((image: HTMLImageElement) => image.decode());
    const png = await shown.nth(index).screenshot();
    return Promise.all(columns.map((x) => colourAt(png, x, 20)));
  };
  expect([await shown.count(), await coloursOf(0, 30), await coloursOf(1, 30)]).toEqual([2, ['#00ff00'], ['#0000ff']]);

  await page.getByLabel('Slider').check();
  expect(await coloursOf(0, 100, 200)).toEqual(['#00ff00', '#0000ff']);
  await page.getByRole('slider', { name: /^b:/ }).click({ position: { x: 250, y: 80 } });
  expect(await coloursOf(0, 200, 280)).toEqual(['#00ff00', '#0000ff']);

  await page.getByLabel('Diff', { exact: true }).check();
  expect([await shown.count(), await coloursOf(0, 30)]).toEqual([1, ['#ff0000']]);
});
