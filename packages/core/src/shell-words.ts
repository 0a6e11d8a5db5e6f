import { ShotboxError } from './errors.js';

/** A piece of a word: bare, an escaped character, or in single or double quotes. */
const piece = /([^\s'"\\]+)|\\(.)|'([^']*)'|"((?:[^"\\]|\\.)*)"/sy;

/** The same where `$` means something: `$'...'` is a piece too, so a bare run stops before it. */
const scriptPiece = /((?:[^\s'"\\$]|\$(?!'))+)|\\(.)|'([^']*)'|"((?:[^"\\]|\\.)*)"|\$'((?:[^'\\]|\\.)*)'/sy;

const variable = /\\([$`"\\])|\$(?:\{(\w+)\}|([A-Za-z_]\w*|!))/g;
const escapes: Record<string, string> = { n: '\n', t: '\t', r: '\r', e: '\x1b', b: '\b' };

function unescape(text: string): string {
  return text.replaceAll(/\\(?:u([\da-f]{4})|(.))/gis, (_, hex?: string, char = '') =>
    hex ? String.fromCharCode(Number.parseInt(hex, 16)) : (escapes[char as string] ?? (char as string)),
  );
}

/**
 * Splits a line into words as a POSIX shell does: quotes, backslashes and a `#` comment. Nothing is expanded, and `;`,
 * `|` and `$` are characters like any other. With `home`, a bare `~` that starts a path stands for it.
 *
 * With `expand`, `$NAME`, `${NAME}` and `$!` outside single quotes stand for what it returns, always within one word,
 * and `$'...'` has backslash escapes.
 */
export function splitWords(line: string, home?: string, expand?: (name: string) => string): string[] {
  const pieces = expand ? scriptPiece : piece;
  const fill = (text: string): string =>
    text.replaceAll(
      variable,
      (whole, escaped?: string, braced?: string, bare?: string) => escaped ?? expand?.((braced ?? bare)!) ?? whole,
    );
  const words: string[] = [];
  for (let rest = line.trimStart(); rest !== '' && !rest.startsWith('#'); rest = rest.trimStart()) {
    let word = '';
    if (home !== undefined && /^~(\/|\s|$)/.test(rest)) [word, rest] = [home, rest.slice(1)];
    while (/^\S/.test(rest)) {
      pieces.lastIndex = 0;
      const match = pieces.exec(rest);
      if (!match) {
        throw new ShotboxError('bad-input', rest === '\\' ? 'it ends with a lone \\' : `a ${rest[0]} is not closed`);
      }
      const [, bare, escaped, single, double, withEscapes] = match;
      word += escaped ?? single ?? (withEscapes === undefined ? fill(bare ?? double!) : unescape(withEscapes));
      rest = rest.slice(match[0].length);
    }
    words.push(word);
  }
  return words;
}
