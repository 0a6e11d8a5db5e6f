import { nearest, quote, ShotboxError } from '@shotbox/core/internal';
import { keysymOf, keysymsByName } from './keysyms.js';

/** X's name for a key, and what browsers, tmux, Emacs and keycaps call it. */
const spellings: Record<string, string> = {
  Control_L: 'ctrl control ctl ControlLeft ControlOrMeta',
  Control_R: 'ControlRight',
  Shift_L: 'shift ShiftLeft',
  Shift_R: 'ShiftRight',
  Alt_L: 'alt option AltLeft',
  Alt_R: 'AltRight',
  Super_L: 'super meta win windows cmd command MetaLeft',
  Super_R: 'MetaRight',
  ISO_Level3_Shift: 'AltGr AltGraph',
  Return: 'Enter RET',
  Escape: 'Esc',
  BackSpace: 'BSpace BkSp',
  Delete: 'Del DC',
  Insert: 'Ins IC',
  space: 'Spacebar SPC',
  ISO_Left_Tab: 'BTab BackTab',
  Up: 'ArrowUp',
  Down: 'ArrowDown',
  Left: 'ArrowLeft',
  Right: 'ArrowRight',
  Prior: 'PgUp PPage',
  Next: 'PgDn PgDown NPage',
  Print: 'PrintScreen PrtSc',
  Menu: 'ContextMenu',
  grave: 'Backquote Backtick',
  apostrophe: 'Quote',
  period: 'Dot',
  minus: 'Dash',
  equal: 'Equals',
  XF86AudioMute: 'AudioVolumeMute Mute',
  XF86AudioLowerVolume: 'AudioVolumeDown VolumeDown',
  XF86AudioRaiseVolume: 'AudioVolumeUp VolumeUp',
  XF86AudioPlay: 'MediaPlayPause',
  XF86AudioStop: 'MediaStop',
  XF86AudioNext: 'MediaTrackNext',
  XF86AudioPrev: 'MediaTrackPrevious',
};

/** Without case or underscores, so that `PageDown` finds `Page_Down`. */
function fold(name: string): string {
  return name.toLowerCase().replaceAll('_', '');
}

let folded: Map<string, number> | undefined;

function byFoldedName(): Map<string, number> {
  if (folded) return folded;
  folded = new Map();
  // Of two names that differ only in case, the later is the small letter, which is the safer guess.
  for (const [name, keysym] of keysymsByName()) folded.set(fold(name), keysym);
  for (const [name, others] of Object.entries(spellings)) {
    for (const other of others.split(' ')) folded.set(fold(other), keysymsByName().get(name)!);
  }
  return folded;
}

function printableKeysym(character: string): number | undefined {
  return /^[^\p{Cc}\p{Cs}]$/u.test(character) ? keysymOf(character) : undefined;
}

/** `U+20AC` or `U20AC`, and the browser's `KeyA`, `Digit1` and `Numpad1`. */
function patternedKeysym(name: string): number | undefined {
  const codePoint = parseInt(/^U\+?([\da-f]{4,6})$/i.exec(name)?.[1] ?? '', 16);
  if (codePoint <= 0x10ffff) return printableKeysym(String.fromCodePoint(codePoint));
  const character = /^(?:Key(?=[a-z])|Digit(?=\d))(.)$/i.exec(name)?.[1];
  if (character) return keysymOf(character.toLowerCase());
  return /^Numpad/i.test(name) ? byFoldedName().get(fold(`KP${name.slice('Numpad'.length)}`)) : undefined;
}

/** The keysym of an X name, of another common spelling, or of one character. The exact case wins, then any case. */
export function parseKey(name: string): number {
  const keysym =
    printableKeysym(name) ?? keysymsByName().get(name) ?? byFoldedName().get(fold(name)) ?? patternedKeysym(name);
  if (keysym !== undefined) return keysym;
  const known = [...Object.values(spellings).flatMap((others) => others.split(' ')), ...keysymsByName().keys()];
  const advice = /\s/.test(name.trim())
    ? 'give each key as an argument of its own, or use type for text'
    : `the nearest are ${nearest(name, known).join(', ')}`;
  throw new ShotboxError('bad-input', `there is no key named ${quote(name)}: ${advice}`);
}
