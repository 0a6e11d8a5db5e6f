import { keysyms } from './keysyms.js';

/** A key, by its unshifted keysym, and whether Shift goes with it. */
export interface Stroke {
  base: number;
  shift: boolean;
}

const unshifted = "`1234567890-=[]\\;',./abcdefghijklmnopqrstuvwxyz";
const shifted = '~!@#$%^&*()_+{}|:"<>?ABCDEFGHIJKLMNOPQRSTUVWXYZ';
const isoLeftTab = 0xfe20;

const pairs = [
  ...Array.from(unshifted, (character, index) => [character.charCodeAt(0), shifted.charCodeAt(index)] as const),
  [keysyms.Tab, isoLeftTab] as const,
];
const shiftedByBase = new Map(pairs);
const baseByShifted = new Map(pairs.map(([base, symbol]) => [symbol, base]));

/** How a US keyboard makes a keysym. One that it has no shifted place for is a key of its own. */
export function strokeOf(keysym: number): Stroke {
  const base = baseByShifted.get(keysym);
  return base === undefined ? { base: keysym, shift: false } : { base, shift: true };
}

/** What a key makes with Shift down, if that is something else. */
export function shiftedOf(base: number): number | undefined {
  return shiftedByBase.get(base);
}

/** Whether a US keyboard types this with no help: printable ASCII, Return and Tab. */
export function isOnLayout(keysym: number): boolean {
  return (keysym >= 0x20 && keysym < 0x7f) || keysym === keysyms.Return || keysym === keysyms.Tab;
}
