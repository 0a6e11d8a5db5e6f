import { cpSync, mkdirSync, readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { tempDir } from '../../../test/support/scratch.js';
import { pruneScreenshots, pruneTraces, screenshotName } from '../src/internal.js';

const fixture = new URL('fixtures/version-1', import.meta.url);

test('only automatic traces over a week old go, and only the files that shotbox wrote', async () => {
  const out = tempDir();
  const place = (name: string, days: number, automatic: boolean) => {
    const journal = `${out}/traces/${name}/trace.jsonl`;
    cpSync(fixture, `${out}/traces/${name}`, { recursive: true });
    if (automatic)
      writeFileSync(journal, readFileSync(journal, 'utf8').replace('"version":1', '"version":1,"automatic":true'));
    const then = new Date(Date.now() - days * 86_400_000);
    utimesSync(journal, then, then);
  };
  place('old', 8, true);
  place('recent', 6, true);
  place('named', 80, false);
  place('annotated', 8, true);
  writeFileSync(`${out}/traces/annotated/notes.txt`, 'mine');
  mkdirSync(`${out}/traces/other`);
  await pruneTraces(out);
  expect(readdirSync(`${out}/traces`).sort()).toEqual(['annotated', 'named', 'other', 'recent']);
  expect(readdirSync(`${out}/traces/annotated`)).toEqual(['notes.txt']);
});

test('screenshots past the newest hundred go, unless they are not as shotbox wrote them', async () => {
  const out = tempDir();
  mkdirSync(`${out}/screenshots`);
  const names = Array.from({ length: 103 }, (_, index) => {
    const png = Buffer.from(`picture ${index}`);
    const name = screenshotName(png).replace(/\d{4}/, String(2000 + index));
    writeFileSync(`${out}/${name}`, index === 0 ? 'edited' : png);
    return name.split('/')[1];
  });
  writeFileSync(`${out}/screenshots/0-mine.png`, '');
  await pruneScreenshots(out);
  expect(readdirSync(`${out}/screenshots`).sort()).toEqual(['0-mine.png', names[0], ...names.slice(3)]);
});
