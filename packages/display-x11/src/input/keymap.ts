import type { Connection } from '../wire/connection.js';

const firstKeycode = 8;
/** From here up there are only media keys, and no modifiers. They are remapped to characters that have no key. */
const firstSpare = 208;
const keycodeEnd = 256;

/** What a spare key types: without Shift, and with it. */
export type SpareKey = readonly [plain: number, shifted: number];

/** The server's keyboard layout, and the spare keys that are remapped. */
export class Keymap {
  readonly spare = Array.from({ length: keycodeEnd - firstSpare }, (_, index) => firstSpare + index);
  readonly #x: Connection;
  readonly #keycodes = new Map<number, number>();
  readonly #spareRows: number[][];
  #spareKeys: ReadonlyMap<number, SpareKey> = new Map();

  static async read(x: Connection): Promise<Keymap> {
    return new Keymap(x, await x.ask('GetKeyboardMapping', firstKeycode, keycodeEnd - firstKeycode));
  }

  private constructor(x: Connection, rows: number[][]) {
    this.#x = x;
    this.#spareRows = rows.slice(firstSpare - firstKeycode);
    for (const [index, [keysym = 0]] of rows.slice(0, firstSpare - firstKeycode).entries()) {
      if (!this.#keycodes.has(keysym)) this.#keycodes.set(keysym, firstKeycode + index);
    }
  }

  /** By keycode. */
  get spareKeys(): ReadonlyMap<number, SpareKey> {
    return this.#spareKeys;
  }

  /** The layout's own key for an unshifted keysym. */
  keycodeOf(keysym: number): number | undefined {
    return this.#keycodes.get(keysym);
  }

  /**
   * Remaps spare keys to these, and restores every other spare key. Programs read the keymap when they
   * come to a key event, not when it is sent, so none may have an event of a changed key still unread.
   */
  setSpareKeys(spareKeys: ReadonlyMap<number, SpareKey>): void {
    this.#spareKeys = spareKeys;
    const perKeycode = this.#spareRows[0]!.length;
    const rows = this.#spareRows.flatMap((own, index) => {
      const spareKey = spareKeys.get(firstSpare + index);
      return spareKey ? own.map((_, level) => spareKey[level] ?? 0) : own;
    });
    this.#x.send('ChangeKeyboardMapping', firstSpare, perKeycode, rows);
  }
}
