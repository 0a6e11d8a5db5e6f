import { expect, test } from 'vitest';
import { decodeText } from '../src/text-file.js';

const utf16 = (text: string) => Buffer.from(text, 'utf16le');

test('a replacement character that the file really holds is text', () => {
  const marked = '\ufeffa\ufffd';
  for (const bytes of [Buffer.from('a\ufffd'), Buffer.from(marked), utf16(marked), utf16(marked).swap16()]) {
    expect(decodeText(bytes, 'f')).toBe('a\ufffd');
  }
});

test.each([
  ['a PNG', Buffer.from('89504e470d0a1a0a0000000d', 'hex'), 1],
  ['binary that is valid UTF-8', Buffer.from('name\nustar\0\0'), 2],
  ['UTF-16 with no byte order mark', utf16('key a'), 1],
  ['UTF-16 that was cut short', utf16('\ufeffa\r\nbc').subarray(0, -1), 2],
])('%s is refused, with its line', (_, bytes, line) => {
  expect(() => decodeText(bytes, 'f')).toThrow(`f, line ${line}: not UTF-8 or UTF-16 text; save it as UTF-8`);
});
