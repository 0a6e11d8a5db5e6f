// The text files that people write: scripts, allow lists, schemes.
import { isUtf8 } from 'node:buffer';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { ShotboxError } from './errors.js';
import { readBytes } from './files.js';
import { printable } from './text.js';

export const lineBreak = /\r\n|\r|\n/;

/** U+FFFD as UTF-16 writes it, in either byte order. */
const utf16Replacements = ['fdff', 'fffd'];

/** UTF-8, or UTF-16 with its byte order mark. Anything else is refused; `name` is for that error. */
export function decodeText(bytes: Uint8Array, name: string): string {
  const text = legacyHookDecode(bytes);
  // No text has a NUL. The decoder puts U+FFFD for bytes that it cannot read, but a file may also hold that character.
  const mayHoldReplacement = isUtf8(bytes) || utf16Replacements.some((hex) => Buffer.from(bytes).includes(hex, 'hex'));
  const badAt = text.search(mayHoldReplacement ? /\0/ : /[\0\ufffd]/);
  if (badAt < 0) return text;
  const line = text.slice(0, badAt).split(lineBreak).length;
  throw new ShotboxError('bad-input', `${printable(name)}, line ${line}: not UTF-8 or UTF-16 text; save it as UTF-8`);
}

export async function readText(path: string): Promise<string> {
  return decodeText(await readBytes(path), path);
}

/** The lines with content, trimmed and numbered: blank ones and `#` comments are left out. */
export function meaningfulLines(text: string): { number: number; text: string }[] {
  return text
    .split(lineBreak)
    .map((line, index) => ({ number: index + 1, text: line.trim() }))
    .filter((line) => line.text !== '' && !line.text.startsWith('#'));
}
