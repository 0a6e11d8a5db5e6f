import { quote, ShotboxError } from '@shotbox/core/internal';
import { parseKey } from './key-names.js';
import { keysyms, modifierOf } from './keysyms.js';
import { strokeOf, type Stroke } from './us-layout.js';

/** The keys to press, in order, each by its unshifted keysym. */
export type Chord = readonly number[];

const prefixes: Record<string, string> = { C: 'ctrl', M: 'alt', A: 'alt', S: 'shift', s: 'super' };

/** `C-M-x`, as Emacs and tmux write it, and `ctrl-c`. */
function splitDashed(text: string): string[] {
  const dashed = [...text.matchAll(/(?:([CMASs])|([Cc]trl|[Cc]ontrol|[Aa]lt|[Ss]hift|[Ss]uper))-(?=.)/gsy)];
  const length = dashed.reduce((sum, [whole]) => sum + whole.length, 0);
  return [...dashed.map(([, letter, word]) => word ?? prefixes[letter!]!), text.slice(length)];
}

/** A plus sign where a name should start is the plus key, and the one in `U+20AC` belongs to the name. */
function splitJoined(text: string): string[] {
  const names: string[] = [];
  for (let rest = text; ; rest = rest.slice(1)) {
    const name = /^(?:U\+[\da-f]{4,6}(?![^+])|\+|[^+]+)/i.exec(rest)?.[0];
    rest = rest.slice(name?.length);
    if (name === undefined || /^[^+]/.test(rest)) {
      throw new ShotboxError('bad-input', `${quote(text)} is not a chord: write one such as Return, ctrl+s or ctrl++`);
    }
    names.push(name.trim() || name);
    if (rest === '') return names;
  }
}

/** The keysym of `ctrl`, `shift`, `alt` or `super`, by any of its names. */
export function parseModifier(name: string): number {
  const refusal = new ShotboxError('bad-input', `${quote(name)} is not a modifier: give ctrl, shift, alt or super`);
  let keysym: number;
  try {
    // Playwright's name for the key that shortcuts use.
    keysym = parseKey(name === 'ControlOrMeta' ? 'ctrl' : name);
  } catch {
    throw refusal;
  }
  if (!modifierOf(keysym)) throw refusal;
  return keysym;
}

/**
 * Reads `Return`, `ctrl+shift+Tab`, `ctrl++` or `C-c`. A shifted symbol brings Shift with it, except that `Ctrl+S`
 * means what it does in a menu: the S key with Ctrl alone.
 */
export function parseChord(text: string): Chord {
  return parseChordOn(strokeOf, text);
}

/** The same for any layout, which says how each keysym is made. */
export function parseChordOn(layout: (keysym: number) => Stroke, text: string): Chord {
  const dashed = splitDashed(text);
  const names = [...dashed.slice(0, -1), ...splitJoined(dashed.at(-1)!)];
  const symbols = names.map(parseKey);
  const modifiers = symbols.map(modifierOf);
  // To Emacs and tmux, M-x and M-X are two keys.
  const capitalsAreLabels = modifiers.includes('control') || (!text.startsWith('M-') && modifiers.some(Boolean));
  const keys = symbols.flatMap((symbol, index) => {
    const { base, shift } = layout(symbol);
    const isLabel = capitalsAreLabels && /^[A-Z]$/.test(names[index]!);
    return shift && !isLabel && !modifiers.includes('shift') ? [keysyms.Shift_L, base] : [base];
  });
  return [...new Set(keys)];
}
