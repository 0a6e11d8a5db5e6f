import { ShotboxError } from './errors.js';

/** A piece of a word: bare, an escaped character, or in single or double quotes. */
const piece = /([^\s'"\\]+)|\\(.)|'([^']*)'|"([^"\\]*(?:\\.[^"\\]*)*)"/sy;

/** The same where `$` means something: `$'...'` is a piece too, so a bare run stops before it. */
const scriptPiece =
  /((?=[^\s'"\\])(?!\$').+?(?=[\s'"\\]|\$'|$))|\\(.)|'([^']*)'|"([^"\\]*(?:\\.[^"\\]*)*)"|\$'([^'\\]*(?:\\.[^'\\]*)*)'/sy;

const variable = /\\([$`"\\])|\$(?:\{(\w+)\}|([A-Za-z_]\w*|!))/g;
const escapes: Record<string, string> = {
  a: '\x07',
  b: '\b',
  e: '\x1b',
  E: '\x1b',
  f: '\f',
  n: '\n',
  r: '\r',
  t: '\t',
  v: '\v',
};
/** A run of bytes in hex or octal, a code point, a control key, or one character. */
const escape = /((?:\\x[\da-fA-F]{1,2}|\\[0-7]{1,3})+)|\\(u[\da-fA-F]{1,4}|U[\da-fA-F]{1,8})|\\c([A-Za-z])|\\(.)/gs;

/** What is between `$'` and `'`, as bash reads it: a backslash that starts no escape is kept. */
function unescape(text: string): string {
  return text.replaceAll(escape, (whole, bytes?: string, unicode?: string, control?: string, char: string = '') => {
    if (bytes) {
      const byteOf = (digits: string): number => Number(digits.startsWith('x') ? `0${digits}` : `0o${digits}`);
      return Buffer.from(bytes.split('\\').slice(1).map(byteOf)).toString();
    }
    if (unicode) {
      const code = Number.parseInt(unicode.slice(1), 16);
      if (code <= 0x10ffff) return String.fromCodePoint(code);
      throw new ShotboxError('bad-input', `${whole} is no character`);
    }
    if (control) return String.fromCharCode(control.charCodeAt(0) & 0x1f);
    return escapes[char] ?? ('\\\'"?'.includes(char) ? char : whole);
  });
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
