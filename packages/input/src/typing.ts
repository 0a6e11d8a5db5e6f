import { checkLimit, limits, ShotboxError } from '@shotbox/core/internal';
import { keysymOf } from './keysyms.js';
import { isOnLayout } from './us-layout.js';

/**
 * The text as it will be typed, with every kind of line break as `\n`. Throws for text that no keyboard could type, so
 * that none of it is. Of the control characters, tab, backspace and escape have keys.
 */
export function typeableText(text: string): string {
  checkLimit('the text', Buffer.byteLength(text), limits.typedBytes, 'bytes');
  // oxlint-disable-next-line no-control-regex
  const bad = /(?![\t\n\r\b\x1b])[\p{Cc}\p{Cs}]/u.exec(text);
  if (!bad) return text.replaceAll(/\r\n?/g, '\n');

  const code = bad[0].charCodeAt(0);
  const place = Array.from(text.slice(0, bad.index)).length + 1;
  const what = code > 0xff ? 'half of a surrogate pair' : 'a control character';
  const advice = code >= 1 && code <= 26 ? `; press ctrl+${String.fromCharCode(0x60 + code)} as a key instead` : '';
  const name = `U+${code.toString(16).toUpperCase().padStart(4, '0')}`;
  throw new ShotboxError('bad-input', `nothing was typed: character ${place} is ${name}, ${what}${advice}`);
}

/** A stretch of text that can be typed with one keymap. */
export interface TypingBatch {
  /** One for each character, in order. */
  keysyms: number[];
  /** Those among them that need a borrowed key, each once. */
  borrowed: number[];
}

/** Splits text into the fewest batches that each borrow at most `capacity` places in the keymap. */
export function* typingBatches(
  text: string,
  capacity: number,
  hasKey: (keysym: number) => boolean = isOnLayout,
): Generator<TypingBatch> {
  let keysyms: number[] = [];
  let borrowed = new Set<number>();
  for (const character of text) {
    const keysym = keysymOf(character);
    if (!hasKey(keysym) && !borrowed.has(keysym)) {
      if (capacity < 1) throw new ShotboxError('limit', 'every spare key is held down: let go of some before typing');
      if (borrowed.size >= capacity) {
        yield { keysyms, borrowed: [...borrowed] };
        [keysyms, borrowed] = [[], new Set()];
      }
      borrowed.add(keysym);
    }
    keysyms.push(keysym);
  }
  if (keysyms.length > 0) yield { keysyms, borrowed: [...borrowed] };
}
