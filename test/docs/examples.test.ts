import { expect, test } from 'vitest';
import { examplesOf } from './examples.js';
import { manual } from './markdown.js';
import { Reader } from './reader.js';

const full = process.env.SHOTBOX_TEST_FULL === '1';

const runnable = manual
  .map((page) => ({ page, examples: examplesOf(page).filter((one) => !one.whyNotRun && (full || !one.full)) }))
  .filter(({ examples }) => examples.length > 0);

// A page's examples share a folder and their scenes, and run in the order that they are read in.
test.each(runnable)('the examples of $page work', { timeout: 300_000 }, async ({ examples }) => {
  const reader = await Reader.open();
  const failures: string[] = [];
  for (const example of examples) {
    await reader.follow(example).catch((error: Error) => failures.push(`${example.code}\n→ ${error.message}`));
  }
  expect(failures).toEqual([]);
});
