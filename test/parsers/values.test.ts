// The parsers of single words: sizes, times, chords, patterns and their like.
import { realpathSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseWord } from '@shotbox/command-line/internal';
import {
  formatDuration,
  formatRect,
  formatSize,
  longestMs,
  parseDuration,
  parseRect,
  parseSize,
  Pattern,
  patternSource,
  ShotboxError,
} from '@shotbox/core/internal';
import { keysymName, parseChord, strokeOf } from '@shotbox/input/internal';
import { addressOf } from '../../packages/browser/src/pictures/address.js';
import { parseFuzz, parseMax } from '../../packages/pixels/src/compare/rules.js';
import { parseMemory } from '../../packages/seal/src/sandbox/memory.js';
import { parseMount } from '../../packages/seal/src/sandbox/mounts.js';
import { parseGrid } from '../../packages/term/src/grid.js';
import { parseFont } from '../../packages/term/src/render/typeface.js';
import { junkOf, orRefusal, seeded, textOf } from '../support/properties.js';
import { repetitions, tempDir } from '../support/scratch.js';

const side = fc.integer({ min: 1 });
const blank = textOf(' \t\u00a0', 2);
const parseNumber = (word: string) => parseWord({ key: 'n', kind: 'number', description: '' }, word) as number;

describe('what was written is read back', () => {
  test('sizes and boxes', () => {
    const rect = fc.record({ x: fc.integer(), y: fc.integer(), width: side, height: side });
    fc.assert(
      fc.property(rect, fc.constantFrom(...'xX×'), blank, (box, times, gap) => {
        const typed = (text: string) => gap + text.replace('x', gap + times + gap) + gap;
        expect(parseRect(typed(formatRect(box)))).toEqual(box);
        expect(parseSize(typed(formatSize(box)))).toEqual({ width: box.width, height: box.height });
        expect(parseGrid(typed(formatSize(box)))).toEqual({ columns: box.width, rows: box.height });
      }),
      seeded(),
    );
  });

  test('times, in any unit', () => {
    fc.assert(
      fc.property(fc.nat(longestMs), blank, (ms, gap) => {
        const forms = [formatDuration(ms), `${ms}${gap}MS`, `${gap}${ms / 1000}`, `${(ms / 60_000).toFixed(9)}${gap}m`];
        expect(forms.map(parseDuration)).toEqual(forms.map(() => ms));
      }),
      seeded(),
    );
  });

  test('numbers, fuzz and memory', () => {
    const finite = fc.double({ noNaN: true, noDefaultInfinity: true });
    fc.assert(
      fc.property(finite, fc.nat(254), fc.integer({ min: 16, max: 1e6 }), (number, levels, megabytes) => {
        expect(parseNumber(String(number)) === number).toBe(true);
        const fuzzes = [levels / 255, String(levels / 255), `${levels / 2.55}%`];
        expect(fuzzes.map(parseFuzz)).toEqual([levels, levels, levels]);
        const sizes = [`${megabytes}M`, `${megabytes * 1024} kB`, `${megabytes / 1024}GiB`, `${megabytes * 2 ** 20}`];
        expect(sizes.map(parseMemory)).toEqual(sizes.map(() => megabytes * 2 ** 20));
      }),
      seeded(),
    );
  });

  test('fonts', () => {
    const family = fc.array(fc.constantFrom('Fira', 'M+1', '3270x', 'Å', 'a/b.ttf'), { maxLength: 3 });
    fc.assert(
      fc.property(family, fc.integer({ min: 8, max: 192 }), fc.constantFrom(' ', ', ', '  '), (words, halves, gap) => {
        const name = words.join(' ');
        expect(parseFont(`${name}${gap}${halves / 2}`)).toEqual({ name, points: halves / 2 });
        expect(parseFont(name)).toEqual({ name, points: 11 });
      }),
      seeded(),
    );
  });

  test('mounts', () => {
    const source = realpathSync(tempDir());
    const place = fc.tuple(fc.constantFrom('/', '', '~/'), textOf('aé -', 6));
    fc.assert(
      fc.property(place, fc.constantFrom('', ':ro', ':rw'), ([start, name], mode) => {
        const destination = `${start === '/' ? '' : '/home'}/x${name}`;
        const mount = { source, destination, readOnly: mode === ':ro' };
        expect(parseMount(`${source}:${start}x${name}${mode}`, '/home')).toEqual(mount);
        expect(parseMount(source + mode, '/home')).toEqual({ ...mount, destination: source });
      }),
      seeded(50),
    );
  });

  test("chords, with X's names, a menu's or Emacs's", () => {
    const modifiers = fc.shuffledSubarray([
      { keysym: 0xffe3, name: 'Ctrl', letter: 'C' },
      { keysym: 0xffe9, name: 'Alt', letter: 'M' },
      { keysym: 0xffe1, name: 'Shift', letter: 'S' },
      { keysym: 0xffeb, name: 'Super', letter: 's' },
    ]);
    const printed = fc.integer({ min: 0x20, max: 0x7e }).map((keysym) => strokeOf(keysym).base);
    const key = fc.oneof(
      printed,
      fc.integer({ min: 0xffbe, max: 0xffe0 }),
      fc.integer({ min: 0x1004e00, max: 0x1009fff }),
    );
    fc.assert(
      fc.property(modifiers, key, (held, keysym) => {
        const chord = [...held.map((modifier) => modifier.keysym), keysym];
        const last = keysym < 0x7f ? String.fromCharCode(keysym) : keysymName(keysym);
        const forms = [
          chord.map(keysymName).join('+'),
          [...held.map(({ name }) => name), last].join('+'),
          [...held.map(({ letter }) => letter), last].join('-'),
        ];
        expect(forms.map(parseChord)).toEqual([chord, chord, chord]);
      }),
      seeded(),
    );
  });
});

describe('patterns', () => {
  const anyName = junkOf('ab.*+?|()[]{}^$\\-… ').filter((name) => !name.startsWith('(?i)'));

  test('any name finds itself and no other, whatever it would mean as a regex', () => {
    fc.assert(
      fc.property(anyName, fc.array(textOf('ab'), { maxLength: 4 }), (name, others) => {
        const pattern = new Pattern(name);
        expect(pattern.select([...others.filter((other) => other !== name), name], String)).toEqual([name]);
        expect(pattern.foundIn(`<${name}>`)).toBe(true);
      }),
      seeded(),
    );
  });

  test('a regex means what it does to JavaScript', () => {
    const atom = fc.constantFrom('a', 'B', '.', '\\d', '[^a]', '(a|b1)', '\\-');
    const term = fc.tuple(atom, fc.constantFrom('', '', '*', '+', '?', '{2}')).map((parts) => parts.join(''));
    const source = fc.string({
      unit: fc.oneof({ arbitrary: term, weight: 6 }, fc.constantFrom('|', '^', '$')),
      minLength: 1,
      maxLength: 3,
    });
    fc.assert(
      fc.property(source, fc.boolean(), fc.array(textOf('abAB1-', 4)), (body, anyCase, texts) => {
        const [flags, prefix] = anyCase ? ['i', '(?i)'] : ['', ''];
        const [regex, whole] = [new RegExp(body, flags), new RegExp(`^(?:${body})$`, flags)];
        const found = texts.filter((text) => regex.test(text));
        const pattern = new Pattern(`${prefix}(?:${body})`);
        expect(pattern.select(texts, String)).toEqual(texts.filter((text) => whole.test(text)));
        expect(pattern.search(texts, String)).toEqual(found);
        expect(new Pattern(patternSource(regex)).select(texts, String)).toEqual(found);
      }),
      seeded(100),
    );
  });
});

const isCount = (number: number) => Number.isSafeInteger(number) && number >= 0;
const digits = ['0', '1', '25', '9'.repeat(20), '9'.repeat(400), '.', ' ', '-', '+'];

/** Each parser, the pieces of its format, and what must hold of whatever it accepts. */
const parsers: [name: string, pieces: string[], isSound: (text: string) => boolean][] = [
  ['a size', [...digits, 'x', 'x1'], (text) => Object.values(parseSize(text)).every(isCount)],
  ['a box', [...digits, '1x1', '+1'], (text) => Object.values(parseRect(text)).every(Number.isSafeInteger)],
  ['a time', [...digits, 'ms', 'h'], (text) => isCount(parseDuration(text))],
  ['a number', [...digits, 'e'], (text) => !Number.isNaN(parseNumber(text))],
  ['a fuzz', [...digits, '%'], (text) => isCount(255 - parseFuzz(text))],
  ['a count of pixels', digits, (text) => parseMax(text) >= 0],
  ['a memory size', [...digits, 'G', 'iB'], (text) => isCount(parseMemory(text))],
  ['a font', [...digits, ',', 'Mono'], (text) => parseFont(text).points >= 4],
  ['a mount', ['/usr', ':', ':ro', '~', '..', '/'], (text) => /^\/./s.test(parseMount(text, '/home').destination)],
  ['a chord', ['C-', 'ctrl', '+', '-', 'U+', '1', 'a', ' '], (text) => parseChord(text).every(isCount)],
  ['a pattern', [...'(a*|)[\\', '(?i)'], (text) => new Pattern(text).foundIn(text.replace(/^\(\?i\)/, ''))],
  [
    'an address',
    ['http://', 'a', ':', '1', '/', '?', '#', '[', '%', '.'],
    (text) => URL.canParse(addressOf(text, { files: false })),
  ],
];

describe.each(parsers)('%s', (_, pieces, isSound) => {
  const soundOrRefused = async (text: string) => {
    const outcome = await orRefusal(() => isSound(text));
    return outcome instanceof ShotboxError ? !/\p{Cc}/u.test(outcome.headline) : outcome;
  };

  test('junk is sound, or refused in one printable line', async () => {
    await fc.assert(fc.asyncProperty(junkOf(pieces, 4), soundOrRefused), seeded(60));
  });

  // Recursion over these would overflow, and at their length in --full, backtracking would take many minutes.
  test('a very long word is no different', async () => {
    for (const piece of pieces.filter(({ length }) => length <= 2)) {
      for (const start of ['', 'a']) {
        expect(
          await soundOrRefused(`${start}${piece.repeat((30_000 * repetitions(20)) / piece.length)}§§`),
          piece,
        ).toBe(true);
      }
    }
  });
});
