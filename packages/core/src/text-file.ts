// The text files that people write: scripts, allow lists, schemes.
import { ShotboxError } from './errors.js';
import { readBytes } from './files.js';
import { printable } from './text.js';

export const lineBreak = /\r\n|\r|\n/;

function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return 'utf-16be';
  return 'utf-8';
}

/** Text as editors save it: UTF-8 or UTF-16, with or without a byte order mark. `name` is for the error. */
export function decodeText(bytes: Uint8Array, name: string): string {
  const encoding = encodingOf(bytes);
  const refuse = (line: number): never => {
    throw new ShotboxError('bad-input', `${printable(name)}, line ${line}: not UTF-8 or UTF-16 text; save it as UTF-8`);
  };
  // UTF-32 would pass for text with NULs between its characters.
  if (/^(\0\0..|..\0\0)$/s.test(String.fromCharCode(...bytes.subarray(0, 4)))) refuse(1);
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return refuse(new TextDecoder(encoding).decode(bytes).split('\ufffd')[0]!.split(lineBreak).length);
  }
}

export async function readText(path: string): Promise<string> {
  return decodeText(await readBytes(path), path);
}

/** The lines that say something, trimmed and numbered: blank ones and `#` comments are left out. */
export function meaningfulLines(text: string): { number: number; text: string }[] {
  return text
    .split(lineBreak)
    .map((line, index) => ({ number: index + 1, text: line.trim() }))
    .filter((line) => line.text !== '' && !line.text.startsWith('#'));
}
