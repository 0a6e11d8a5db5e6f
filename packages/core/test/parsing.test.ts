import { describe, expect, test } from 'vitest';
import { parseDuration, parseRect, parseSize, Pattern, patternSource, quote } from '../src/internal.js';

describe('Pattern', () => {
  test.each([
    ['1+1', ['11', '1+1'], ['1+1']],
    ['.*Editor', ['Text Editor', 'Editors'], ['Text Editor']],
    ['Save|Open', ['Save', 'Save As', 'Open'], ['Save', 'Open']],
    ['view [2 of 3] — Zürich (1', ['view [2 of 3] — Zürich (1', 'view'], ['view [2 of 3] — Zürich (1']],
    ['(?i)save', ['SAVE', 'saved'], ['SAVE']],
    ['Save As...', ['Save As…', 'Save As PDF'], ['Save As…']],
    ['a)|(b', ['a', 'b'], []],
    ['a\\-b', ['a-b'], ['a-b']],
  ])('%s selects from %j', (source, names, selected) => {
    expect(new Pattern(source).select(names, String)).toEqual(selected);
  });

  test('a search matches anywhere, literally or as a regex', () => {
    expect(new Pattern('(1').foundIn('page (1 of 2)')).toBe(true);
    expect(new Pattern('^b\\d$').foundIn('a\nb2\nc')).toBe(true);
    expect(new Pattern('x').foundIn('abc')).toBe(false);
  });

  test('a RegExp keeps its own meaning', () => {
    expect(new Pattern(patternSource(/ave/i)).select(['SAVE AS', 'Open'], String)).toEqual(['SAVE AS']);
    expect(new Pattern(patternSource(/^ave/)).matches('Save')).toBe(false);
  });

  test('runaway and overlong patterns are refused', () => {
    expect(() => new Pattern('(a+)+b').matches('a'.repeat(60))).toThrow('took over a second');
    expect(() => new Pattern('a'.repeat(1001))).toThrow('the limit is 1,000');
  });
});

test('sizes, boxes and times', () => {
  expect(['1280x800', '1280X800', ' 1280×800 '].map(parseSize)).toEqual(Array(3).fill({ width: 1280, height: 800 }));
  expect(parseRect('40x30-5+6')).toEqual({ x: -5, y: 6, width: 40, height: 30 });
  expect(['0.5', '500ms', '2s', '3m', '.25'].map(parseDuration)).toEqual([500, 500, 2000, 180_000, 250]);
  for (const bad of ['0x10', '12', 'axb', '1.5x2']) expect(() => parseSize(bad)).toThrow('is not a size');
  for (const bad of ['-1', '', '1,5', 'soon']) expect(() => parseDuration(bad)).toThrow('is not a time');
});

test('quoted text cannot close its quotes or steer a terminal', () => {
  expect(quote('a"b\n\x1b[2J')).toBe('"a\\"b\\n\\e[2J"');
});

test.each([
  ['Row 1', ['Row 14', 'Row 1', 'Row 1: x', 'Row 21'], ['Row 1', 'Row 1: x']],
  ['4', ['14', '4.5', 'a4'], ['4.5', 'a4']],
  ['(?i)row [12]', ['Row 22', 'Row 2'], ['Row 2']],
  ['C++', ['in C++ 20'], ['in C++ 20']],
  ['Row \\d', ['Row 14'], ['Row 14']],
])('%s is found only where it has all of a number', (source, texts, found) => {
  expect(new Pattern(source).searchWholeNumbers(texts, String)).toEqual(found);
});

test.each([
  ['Total 6', ['Total 60', 'Total 6.5', 'Total 6,000', 'Total 6.', 'Total 6.00'], ['Total 6.', 'Total 6.00']],
  ['500', ['1,500', '0.500', '2500'], []],
  ['Save', ['Saved it', 'Save, then'], ['Save, then']],
  ['Save', ['Saved it'], ['Saved it']],
])('%s names what has it as whole words, and never another number', (source, texts, found) => {
  expect(new Pattern(source).searchWords(texts, String)).toEqual(found);
});
