import type { Connection } from '../wire/connection.js';

const firstKeycode = 8;
/** From here up there are only media keys, and no modifiers. They are lent to characters that have no key. */
const firstSpare = 208;
const keycodeEnd = 256;

/** What a spare key types: without Shift, and with it. */
export type Loan = readonly [plain: number, shifted: number];

/** The server's keyboard layout, and the spare keys that are out on loan. */
export class Keymap {
  readonly spare = Array.from({ length: keycodeEnd - firstSpare }, (_, index) => firstSpare + index);
  readonly #x: Connection;
  readonly #keycodes = new Map<number, number>();
  readonly #spareRows: number[][];
  #loans: ReadonlyMap<number, Loan> = new Map();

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
  get loans(): ReadonlyMap<number, Loan> {
    return this.#loans;
  }

  /** The layout's own key for an unshifted keysym. */
  keycodeOf(keysym: number): number | undefined {
    return this.#keycodes.get(keysym);
  }

  /**
   * Makes these the loans, and gives every other spare key its own meaning back. Programs read the keymap when they
   * come to a key event, not when it is sent, so none may have an event of a changed key still unread.
   */
  setLoans(loans: ReadonlyMap<number, Loan>): void {
    this.#loans = loans;
    const perKeycode = this.#spareRows[0]!.length;
    const rows = this.#spareRows.flatMap((own, index) => {
      const loan = loans.get(firstSpare + index);
      return loan ? own.map((_, level) => loan[level] ?? 0) : own;
    });
    this.#x.send('ChangeKeyboardMapping', firstSpare, perKeycode, rows);
  }
}
