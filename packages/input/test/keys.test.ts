import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { seeded } from '../../../test/support/properties.js';
import {
  characterOf,
  isOnLayout,
  keysymName,
  keysymOf,
  parseChord,
  parseKey,
  shiftedOf,
  strokeOf,
  typeableText,
  typingBatches,
} from '../src/internal.js';

const printable = fc.string({ unit: 'binary' }).map((text) => text.replaceAll(/\p{Cc}/gu, ''));

describe('names', () => {
  test("every name in X's header has its number and its character", () => {
    const header = readFileSync('/usr/include/X11/keysymdef.h', 'utf8');
    const definitions = [...header.matchAll(/^#define XK_(\w+) +(0x\w+)(?: +\/\* U\+(\w+))?/gm)];
    expect(definitions.length).toBeGreaterThan(2000);
    const wrong = definitions.filter(
      ([, name = '', number, codePoint]) =>
        parseKey(name) !== Number(number) ||
        (codePoint && characterOf(Number(number))?.codePointAt(0) !== parseInt(codePoint, 16)),
    );
    expect(wrong.map(([, name]) => name)).toEqual([]);
  });

  test.each([
    ['Eacute', 'Eacute'],
    ['EACUTE', 'eacute'],
    ['RETURN', 'Return'],
    ['Enter', 'Return'],
    ['esc', 'Escape'],
    ['ArrowUp', 'Up'],
    ['PageDown', 'Next'],
    ['backspace', 'BackSpace'],
    ['f11', 'F11'],
    ['KeyW', 'w'],
    ['Digit7', '7'],
    ['Numpad7', 'KP_7'],
    ['NumpadEnter', 'KP_Enter'],
    ['xf86audioplay', 'XF86AudioPlay'],
    ['U+00E9', 'eacute'],
    ['U1F600', 'U1F600'],
    ['é', 'eacute'],
  ])('%s is %s', (spelling, name) => {
    expect(keysymName(parseKey(spelling))).toBe(name);
  });

  test.each([
    ['Retrun', /^there is no key named "Retrun": the nearest are Return, [^\n]+$/],
    ['hello world', /use type for text$/],
    ['U+D800', /no key named/],
    ['U+110000', /no key named/],
    ['\x1b', /no key named "\\e"/],
    ['constructor', /no key named/],
  ])('%j is refused in one line', (name, message) => {
    expect(() => parseKey(name)).toThrow(message);
  });

  test('any printable character comes back from its keysym, and from its name', () => {
    fc.assert(
      fc.property(printable, (text) => {
        for (const character of text) {
          expect(characterOf(keysymOf(character))).toBe(character);
          expect(characterOf(parseKey(keysymName(keysymOf(character))))).toBe(character);
        }
      }),
      seeded(),
    );
  });

  test('47 keys and the space bar make all of printable ASCII', () => {
    const ascii = Array.from({ length: 95 }, (_, index) => 0x20 + index);
    const strokes = ascii.map(strokeOf);
    expect(strokes.map(({ base, shift }) => (shift ? shiftedOf(base) : base))).toEqual(ascii);
    expect(new Set(strokes.map(({ base }) => base)).size).toBe(48);
  });
});

describe('chords', () => {
  test.each([
    ['A', 'Shift_L a'],
    ['+', 'Shift_L equal'],
    ['-', 'minus'],
    [' ', 'space'],
    ['ctrl++', 'Control_L Shift_L equal'],
    ['ctrl+-', 'Control_L minus'],
    ['ctrl+comma', 'Control_L comma'],
    ['Control+a', 'Control_L a'],
    ['Ctrl + S', 'Control_L s'],
    ['ctrl+shift+S', 'Control_L Shift_L s'],
    ['Shift_R+question', 'Shift_R slash'],
    ['alt+shift+Tab', 'Alt_L Shift_L Tab'],
    ['BTab', 'Shift_L Tab'],
    ['C-c', 'Control_L c'],
    ['M-x', 'Alt_L x'],
    ['M-X', 'Alt_L Shift_L x'],
    ['C-M--', 'Control_L Alt_L minus'],
    ['ctrl-shift-t', 'Control_L Shift_L t'],
    ['ctrl+U+00E9', 'Control_L eacute'],
    ['w+a+w', 'w a'],
  ])('%j presses %s', (chord, keys) => {
    expect(parseChord(chord).map(keysymName).join(' ')).toBe(keys);
  });

  test.each(['', 'ctrl+', '+a', 'ctrl++a'])('%j is no chord', (chord) => {
    expect(() => parseChord(chord)).toThrow(/is not a chord/);
  });

  test('any text is a chord of distinct keys, or a bad-input error', () => {
    const piece = fc.oneof(fc.constantFrom('+', '-', 'C', 'M', 'ctrl', 'U', 'a', ' '), fc.string({ maxLength: 2 }));
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 5 }), (pieces) => {
        try {
          const chord = parseChord(pieces.join(''));
          return chord.length > 0 && new Set(chord).size === chord.length;
        } catch (error) {
          return error instanceof Error && 'code' in error && error.code === 'bad-input';
        }
      }),
      seeded(60),
    );
  });
});

describe('typing plans', () => {
  test('each kind of line break is one Return', () => {
    expect(typeableText('a\r\nb\rc\nd')).toBe('a\nb\nc\nd');
  });

  test.each([
    ['😀b\x03', /character 3 is U\+0003, a control character; press ctrl\+c/],
    ['\0', /character 1 is U\+0000/],
    ['a\ud83d', /character 2 is U\+D83D, half of a surrogate pair/],
    ['é'.repeat(2 ** 19 + 1), /1,048,578 bytes; the limit is 1,048,576/],
  ])('text that cannot be typed is refused (%#)', (text, message) => {
    expect(() => typeableText(text)).toThrow(message);
  });

  test('batches spell the text, and each is as long as its keys allow', () => {
    fc.assert(
      fc.property(printable, fc.integer({ min: 1, max: 5 }), (text, capacity) => {
        const batches = [...typingBatches(text, capacity)];
        expect(batches.flatMap(({ keysyms }) => keysyms.map(characterOf)).join('')).toBe(text);
        for (const [index, { keysyms, borrowed }] of batches.entries()) {
          expect(borrowed).toEqual([...new Set(keysyms.filter((keysym) => !isOnLayout(keysym)))]);
          expect(borrowed.length).toBeLessThanOrEqual(capacity);
          expect(borrowed.length).toBeGreaterThanOrEqual(index < batches.length - 1 ? capacity : 0);
        }
      }),
      seeded(),
    );
  });
});
