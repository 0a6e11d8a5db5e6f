// The pictures are of test/mcp/fixtures/{form,game}.py, gnome-calculator and gitk. The boxes expected are those that the
// programs themselves printed.
import { fileURLToPath } from 'node:url';
import { centreOf, contains, Pattern, Deadline, type Rect } from '@shotbox/core/internal';
import { createBitmap, readPng } from '@shotbox/pixels/internal';
import { beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { detect, type Detected } from '../src/index.js';
import { Detector, findText, mayHoldText, type Phrase } from '../src/internal.js';

const picture = (name: string) => fileURLToPath(new URL(`fixtures/${name}.png`, import.meta.url));
const texts = (items: { text: string }[]) => items.map(({ text }) => text).filter(Boolean);

function expectBox(items: Detected[], text: string, box: Rect) {
  const found = items.find((item) => item.kind === 'box' && contains(box, centreOf(item)));
  expect(found?.text).toBe(text);
  for (const key of ['x', 'y', 'width', 'height'] as const) expect(Math.abs(found![key] - box[key])).toBeLessThan(5);
}

function hideTesseract() {
  vi.stubEnv('PATH', '/nonexistent');
  onTestFinished(() => void vi.unstubAllEnvs());
}

const field = { x: 110, y: 7, width: 222, height: 23 };
const submit = { x: 181, y: 105, width: 80, height: 31 };

test.each(['tk-light', 'tk-dark'])('%s: fields, buttons and labels are found in reading order', async (name) => {
  const items = await detect(picture(name));
  expect(texts(items)).toEqual(['Full name', 'City', 'Send me the newsletter', 'Cancel', 'Submit', 'Nothing sent yet']);
  expectBox(items, '', field);
  expectBox(items, 'Submit', submit);
});

test('a game: large letters, a gradient, filled and outlined buttons, and text on scenery', async () => {
  const items = await detect(picture('sdl-menu'));
  expect(texts(items)).toEqual(['Score 1250', 'STAR DRIFT', 'New game', 'Options', 'Quit', 'Press any key']);
  for (const [index, label] of ['New game', 'Options', 'Quit'].entries()) {
    expectBox(items, label, { x: 220, y: 150 + 70 * index, width: 200, height: 50 });
  }
});

test('keys with one character each are read', async () => {
  const keys = (await detect(picture('gtk-dark-keys'))).filter(({ kind }) => kind === 'box');
  expect(texts(keys).filter((text) => /^\d$/.test(text))).toEqual([...'7894561230']);
});

test('rows beside a tall picture, such as a graph of commits, are read one by one', async () => {
  const rows = ['6.5', '61', '60', '16', '6'].map((number) => `Routine change ${number}`);
  expect(texts(await detect(picture('gitk-rows')))).toEqual(expect.arrayContaining(rows));
});

test('a native box is preferred to its edges, and one with no edges is kept', async () => {
  const canvas = { x: 280, y: 100, width: 50, height: 40 };
  const items = await detect(picture('tk-light'), { boxes: [submit, canvas, { x: 0, y: 0, width: 344, height: 181 }] });
  expect(items).toContainEqual({ ...submit, text: 'Submit', kind: 'box' });
  expect(items).toContainEqual({ ...canvas, text: '', kind: 'box' });
});

test('without tesseract, boxes are still found', async () => {
  hideTesseract();
  const { items, phrases } = await new Detector().detect(await readPng(picture('tk-dark')), [], new Deadline());
  expect(phrases).toEqual([]);
  expectBox(items, '', submit);
});

test.each([1, 300])('a blank picture %i pixels wide has nothing in it', async (width) => {
  expect(await detect(createBitmap({ width, height: width }, [9, 9, 9]))).toEqual([]);
});

describe('findText', () => {
  let phrases: Phrase[];
  beforeAll(async () => {
    ({ phrases } = await new Detector().detect(await readPng(picture('tk-light')), [], new Deadline()));
  });

  test.each([
    ['Submit', ['Submit']],
    ['C.*', ['City', 'Cancel']],
    ['the newsletter', ['the newsletter']],
    ['news', ['newsletter']],
    ['FuII Name:', ['Full name']],
    ['Fu11 name', []],
    ['Delete', []],
  ])('%s finds %j', (pattern, found) => {
    expect(texts(findText(phrases, new Pattern(pattern)))).toEqual(found);
  });
});

/** A phrase on each line. */
function linesOf(...lines: string[]): Phrase[] {
  return lines.map((text, row) => {
    const words = text.split(' ').map((word, at) => ({ text: word, x: 50 * at, y: 14 * row, width: 45, height: 10 }));
    return { text, x: 0, y: 14 * row, width: 50 * words.length, height: 10, words };
  });
}

test.each([
  ['change 6', ['Routine change 60', 'Routine change 6O', 'Routine change 6.5'], []],
  ['change 6', ['Routine change 60', 'Routine change 6:'], ['change 6:']],
  ['Save', ['Saved games', 'Save, then quit'], ['Save,']],
  ['Save', ['Saved games', 'now save'], ['save']],
  ['lol', ['101'], []],
])('%s among %j is %j', (pattern, lines, found) => {
  expect(texts(findText(linesOf(...lines), new Pattern(pattern)))).toEqual(found);
});

test.each([
  ['report_2024.txt', ['reporl 2O24.txt'], true],
  ['A long file name.ods', ['A long file', 'name.ods'], true],
  ['Quarterly figures', ['Quarter...'], true],
  ['.*?(?:Loading).*', ['Loadinq'], true],
  ['OK', ['Broken things'], false],
  ['Working', ['Painted words'], false],
])('whether %s could be %j: %s', (pattern, lines, could) => {
  expect(mayHoldText(linesOf(...lines), new Pattern(pattern))).toBe(could);
});
