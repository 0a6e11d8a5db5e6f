// X keysyms are the numbers that both X11 and Wayland give to what is printed on a key.
import { keysymTable } from './keysym-table.js';

/** The keysyms that code names. */
export const keysyms = {
  space: 0x20,
  ISO_Level3_Shift: 0xfe03,
  BackSpace: 0xff08,
  Tab: 0xff09,
  Return: 0xff0d,
  Escape: 0xff1b,
  Num_Lock: 0xff7f,
  Shift_L: 0xffe1,
  Shift_R: 0xffe2,
  Control_L: 0xffe3,
  Control_R: 0xffe4,
  Caps_Lock: 0xffe5,
  Alt_L: 0xffe9,
  Alt_R: 0xffea,
  Super_L: 0xffeb,
  Super_R: 0xffec,
  Delete: 0xffff,
} as const;

export type Modifier = 'shift' | 'control' | 'alt' | 'super';

const modifiers = new Map<number, Modifier>([
  [keysyms.Shift_L, 'shift'],
  [keysyms.Shift_R, 'shift'],
  [keysyms.Control_L, 'control'],
  [keysyms.Control_R, 'control'],
  [keysyms.Alt_L, 'alt'],
  [keysyms.Alt_R, 'alt'],
  [keysyms.Super_L, 'super'],
  [keysyms.Super_R, 'super'],
]);

/** The modifier that is on while this key is down. */
export function modifierOf(keysym: number): Modifier | undefined {
  return modifiers.get(keysym);
}

/** Past Latin-1, a character's keysym is its code point plus this. */
const unicodeBase = 0x1000000;

interface Table {
  byName: Map<string, number>;
  names: Map<number, string>;
  codePoints: Map<number, number>;
}

let parsed: Table | undefined;

function table(): Table {
  if (parsed) return parsed;
  parsed = { byName: new Map(), names: new Map(), codePoints: new Map() };
  let keysym = 0;
  for (const [, name = '', number, codePoint] of keysymTable.matchAll(/(\w+)(?:=(\w+))?(?::(\w+))?/g)) {
    keysym = number ? parseInt(number, 16) : keysym + 1;
    parsed.byName.set(name, keysym);
    if (!parsed.names.has(keysym)) parsed.names.set(keysym, name);
    if (codePoint) parsed.codePoints.set(keysym, parseInt(codePoint, 16));
  }
  return parsed;
}

/** Every name that X gives a keysym. */
export function keysymsByName(): ReadonlyMap<string, number> {
  return table().byName;
}

/** The keysym's first X name, or else the number that X's own tools would accept. */
export function keysymName(keysym: number): string {
  const name = table().names.get(keysym);
  if (name !== undefined) return name;
  const codePoint = characterOf(keysym)?.codePointAt(0);
  return codePoint ? `U${codePoint.toString(16).toUpperCase().padStart(4, '0')}` : `0x${keysym.toString(16)}`;
}

/** The keysym that types one character. A line break is Return, and a tab is Tab. */
export function keysymOf(character: string): number {
  if (character === '\n') return keysyms.Return;
  if (character === '\t') return keysyms.Tab;
  const codePoint = character.codePointAt(0)!;
  return codePoint <= 0xff ? codePoint : unicodeBase + codePoint;
}

/** The printable character that a keysym stands for. Return, F1 and their like have none. */
export function characterOf(keysym: number): string | undefined {
  if (keysym <= 0xff)
    return keysym >= 0xa0 || (keysym >= 0x20 && keysym < 0x7f) ? String.fromCharCode(keysym) : undefined;
  const isUnicode = keysym >= unicodeBase + 0x100 && keysym <= unicodeBase + 0x10ffff;
  const codePoint = isUnicode ? keysym - unicodeBase : table().codePoints.get(keysym);
  return codePoint === undefined ? undefined : String.fromCodePoint(codePoint);
}
