// The pictures are of PCManFM, Thunar, gitk, git gui and Dia.
import { fileURLToPath } from 'node:url';
import { Deadline, Pattern } from '@shotbox/core/internal';
import { readPng } from '@shotbox/pixels/internal';
import { expect, test } from 'vitest';
import { Detector, findName, namesIn, type Phrase } from '../src/internal.js';

async function read(name: string) {
  const bitmap = await readPng(fileURLToPath(new URL(`fixtures/${name}.png`, import.meta.url)));
  return (await new Detector().detect(bitmap, [], new Deadline(), { isCanvas: true })).phrases;
}

const texts = (items: { text: string }[]) => items.map(({ text }) => text);

test('the lines under each icon are one name, however close the next is', async () => {
  const phrases = await read('icon-view');
  const names = ['Holiday photos', 'invoice_0017.pdf', 'invoice_0018.pdf', 'notes-final.md'];
  expect(texts(phrases)).toEqual(expect.arrayContaining(names));
  expect(phrases.filter(({ icon }) => icon)).toHaveLength(15);
  const [cut] = findName(phrases, new Pattern('Quarterly report for the board of directors.txt'));
  expect(cut!.phrase.icon!.y + cut!.phrase.icon!.height).toBeLessThan(cut!.y);
});

test('numbered files are told from their look-alikes', async () => {
  const phrases = await read('icon-view-numbered');
  const names = 'ch01.md draft1.odt file1.txt file10.txt file11.txt log1 note8.txt note10.txt note110.txt notes.txt';
  expect(texts(phrases)).toEqual(expect.arrayContaining([...names.split(' '), 'Q1.ods', 'scan11.pdf', 'hello.py']));
  for (const name of ['file1.txt', 'draft0.odt', 'note110.txt', 'ab.txt', 'a-b.txt', 'a_b.txt']) {
    const [found, ...more] = findName(phrases, new Pattern(name, { exact: true }));
    expect([found?.text, more]).toEqual([name, []]);
    const others = phrases.filter((phrase) => phrase !== found!.phrase);
    expect(texts(findName(others, new Pattern(name, { exact: true })))).toEqual([]);
  }
});

test("a typewriter's l is no 1", async () => {
  expect(texts(await read('typewriter')).join(' ')).toMatch(/call\(x\) all Install Model detail.txt .*Select All/);
});

test('a name may wrap in the middle of a number', () => {
  const box = { x: 0, y: 0, width: 80, height: 10 };
  const words = ['IMG_101', '508.jpg'].map((text, at) => ({ ...box, text, y: 15 * at }));
  const phrase = { ...box, text: 'IMG_101 508.jpg', words, icon: box };
  expect(findName([phrase], new Pattern('IMG_101508.jpg'))).toHaveLength(1);
  expect(findName([phrase], new Pattern('IMG_101500.jpg'))).toEqual([]);
});

test('selected names are read as the others are', async () => {
  const files = [...'abcdef'].map((letter) => `${letter}.txt`);
  expect(texts(await read('icon-view-selected'))).toEqual(['dest', 'Holiday photos', ...files, 'invoice_0017.pdf']);
});

test("a menu bar's names are apart, and a letter may touch the edge of a selection", async () => {
  const names = texts(namesIn(await read('gitk-selected')));
  expect(names).toEqual(expect.arrayContaining(['File', 'Edit', 'View', 'Help', 'Routine change 60']));
});

test('labels are read inside a frame that has a title', async () => {
  expect(texts(namesIn(await read('tk-label-frame')))).toEqual(
    expect.arrayContaining(['Name:', 'Match Tracking Branch Name']),
  );
});

test('words are read on a canvas with a grid', async () => {
  expect(texts(await read('dia-grid'))).toEqual(['Warehouse', 'Obsolete step']);
});

test.each([
  ['notes.txt', ['old notes.txt'], []],
  ['file1.txt', ['filel.txt', 'file11.txt'], ['filel.txt']],
  ['file1.txt', ['file10.txt'], []],
  ['Save As', ['Save', 'Save As...'], ['Save As...']],
  ['readme', ['README', 'read.me'], ['README']],
  ['v1.5', ['v15'], []],
  ['Offset -1', ['Offset 1'], []],
  ['main.c', ['main.c++'], []],
  ['lol', ['101'], []],
  ['Zürich', ['Zurich'], ['Zurich']],
])('the name %s among %j is %j', (name, lines, found) => {
  const phrases = lines.map((text, at): Phrase => ({ text, x: 0, y: 20 * at, width: 80, height: 10, words: [] }));
  expect(texts(findName(phrases, new Pattern(name, { exact: true })))).toEqual(found);
});
