import { writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { expect } from '@playwright/test';
import { dress, frames, gif, pageErrors } from '@shotbox/browser';
import { compare } from '@shotbox/pixels';
import { test } from './fixtures.js';

const reference = fileURLToPath(new URL('lights.png', import.meta.url));

test('the board looks as it should after a move', async ({ page }, testInfo) => {
  const errors = pageErrors(page);
  await page.goto('/');
  await page.getByRole('button', { name: 'Light 5' }).click();
  const picture = await page.locator('#board').screenshot({ animations: 'disabled' });
  if (process.env.UPDATE) await writeFile(reference, picture);

  const { differing } = await compare(reference, picture, { fuzz: '2%', diff: testInfo.outputPath('diff.png') });
  expect(differing).toBe(0);
  expect(errors).toEqual([]);
});

test('a GIF shows the puzzle being solved', async ({ page }, testInfo) => {
  const recording = await frames(page, { dir: testInfo.outputPath('frames'), fps: 15 });
  await page.goto('/');
  const dressing = await dress(page, { hold: 900 });
  recording.start();

  await dressing.caption('Click the middle');
  await recording.move(240, 140, 500);
  await page.mouse.down();
  await recording.hold(150);
  await page.mouse.up();
  await recording.hold(400);

  await dressing.caption('Press 1');
  await page.keyboard.press('1');
  await recording.hold(1200);
  await expect(page.getByRole('status')).toHaveText('Solved');

  await gif(await recording.end(), 'out/lights.gif', { fps: 15, dither: 'none' });
});
