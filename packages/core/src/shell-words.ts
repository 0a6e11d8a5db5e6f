import { ShotboxError } from './errors.js';

/** A piece of a word: bare, an escaped character, or in single or double quotes. */
const piece = /([^\s'"\\]+)|\\(.)|'([^']*)'|"((?:[^"\\]|\\.)*)"/sy;

/**
 * Splits a line into words as a POSIX shell does: quotes, backslashes and a `#` comment. Nothing is expanded, and `;`,
 * `|` and `$` are characters like any other. With `home`, a bare `~` that starts a path stands for it.
 */
export function splitWords(line: string, home?: string): string[] {
  const words: string[] = [];
  for (let rest = line.trimStart(); rest !== '' && !rest.startsWith('#'); rest = rest.trimStart()) {
    let word = '';
    if (home !== undefined && /^~(\/|\s|$)/.test(rest)) [word, rest] = [home, rest.slice(1)];
    while (/^\S/.test(rest)) {
      piece.lastIndex = 0;
      const match = piece.exec(rest);
      if (!match) {
        throw new ShotboxError('bad-input', rest === '\\' ? 'it ends with a lone \\' : `a ${rest[0]} is not closed`);
      }
      word += match[1] ?? match[2] ?? match[3] ?? match[4]!.replaceAll(/\\([$`"\\])/g, '$1');
      rest = rest.slice(match[0].length);
    }
    words.push(word);
  }
  return words;
}
