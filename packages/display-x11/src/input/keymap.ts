import { characterOf, keysymOf, keysyms, strokeOf, type Stroke } from '@shotbox/input/internal';
import type { Connection } from '../wire/connection.js';
import { coreKeyboard, fakeEvent, modifierMask, none } from '../wire/protocol.js';

const firstKeycode = 8;
/** From here up there are only media keys, and no modifiers. They are remapped to characters that have no key. */
export const firstSpare = 208;
export const keycodeEnd = 256;
const [firstKeypadKeysym, lastKeypadKeysym] = [0xff80, 0xffbd];

/** What a key types: without Shift, and with it. */
export type Levels = readonly [plain: number, shifted: number];

export type Place = readonly [keycode: number, shift: boolean];

/** Layouts name most characters by an older keysym than the Unicode one that text is typed by. */
function canonical(keysym: number): number {
  const character = keysym > 0xff ? characterOf(keysym) : undefined;
  return character ? keysymOf(character) : keysym;
}

const letterRows = [
  [24, 'qwertyuiop'],
  [38, 'asdfghjkl'],
  [52, 'zxcvbnm'],
] as const;

/** The key that a Latin letter has on a US keyboard. */
export function usKeycodeOf(keysym: number): number | undefined {
  const letter = characterOf(keysym);
  const [first, row] = letterRows.find(([, letters]) => letter && letters.includes(letter)) ?? [];
  return row && first! + row.indexOf(letter!);
}

function isKeypad(keysym: number): boolean {
  return keysym >= firstKeypadKeysym && keysym <= lastKeypadKeysym;
}

/**
 * The keyboard at one moment. Any program may change the layout, the group or a lock, so it is read before every key.
 * Only two levels are used: what needs AltGr or a dead key gets a spare one, which every toolkit reads alike.
 */
export class Keymap {
  /** The connection that read it, and that keys for it are sent by. */
  readonly x: Connection;
  /** The locks that would change what a key types. */
  readonly locks: number;
  readonly shiftHeld: boolean;
  /** Whether the group in use is one that the core protocol can read and write on the layout's own keys. */
  readonly isGroupKnown: boolean;
  readonly #rows: number[][];
  readonly #plain = new Map<number, number>();
  readonly #places = new Map<number, Place>();
  readonly #levels = new Map<number, Levels>();

  static async read(x: Connection): Promise<Keymap> {
    // The server's keymap is that of the keyboard last used. Releasing a key that no keyboard has makes it ours.
    x.send('xtest.FakeInput', fakeEvent.keyRelease, firstKeycode, 0, none, 0, 0);
    const [rows, { group, lockedMods, baseMods }] = await Promise.all([
      x.ask('GetKeyboardMapping', firstKeycode, keycodeEnd - firstKeycode),
      x.ask('xkb.GetState', coreKeyboard),
    ]);
    return new Keymap(x, rows, group, lockedMods, baseMods);
  }

  private constructor(x: Connection, rows: number[][], group: number, locked: number, held: number) {
    this.x = x;
    this.#rows = rows;
    this.isGroupKnown = group <= 1;
    this.locks = locked & ~modifierMask.numLock;
    this.shiftHeld = (held & modifierMask.shift) !== 0;
    for (const [index, row] of rows.slice(0, firstSpare - firstKeycode).entries()) {
      const keycode = firstKeycode + index;
      const column = group === 1 && row[2] ? 2 : 0;
      const [plain, shifted] = [canonical(row[column] ?? 0), canonical(row[column + 1] ?? 0)];
      // A row has fixed columns for two groups alone. In a later one, only the keys that no layout moves are known.
      if (!this.isGroupKnown && plain !== keysyms.space && plain >> 8 !== 0xff) continue;
      // Num Lock makes it the other key.
      if (locked & modifierMask.numLock && isKeypad(shifted) && shifted !== plain) continue;
      if (this.#plain.has(plain)) continue;
      this.#plain.set(plain, keycode);
      this.#levels.set(keycode, [plain, shifted]);
      if (!this.#places.has(plain)) this.#places.set(plain, [keycode, false]);
      if (characterOf(shifted) && !this.#places.has(shifted)) this.#places.set(shifted, [keycode, true]);
    }
  }

  /** The layout's own key for an unshifted keysym. */
  keycodeOf(keysym: number): number | undefined {
    return this.#plain.get(canonical(keysym));
  }

  /** The layout's own key for a keysym, with or without Shift. */
  placeOf(keysym: number): Place | undefined {
    return this.#places.get(canonical(keysym));
  }

  /** What the layout lacks is a key of its own. But a capital goes with its letter, and Shift with a backward Tab. */
  strokeOf(keysym: number): Stroke {
    const [keycode, shift] = this.placeOf(keysym) ?? [];
    if (keycode !== undefined)
      return shift ? { base: this.#levels.get(keycode)![0], shift } : { base: keysym, shift: false };
    return /[^A-Z]/.test(characterOf(keysym) ?? '') ? { base: keysym, shift: false } : strokeOf(keysym);
  }

  /** All the keysyms of a key, as the core protocol has them. */
  rowOf(keycode: number): number[] {
    return this.#rows[keycode - firstKeycode]!;
  }
}
