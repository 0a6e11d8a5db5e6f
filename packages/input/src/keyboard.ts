import type { Keys, Deadline } from '@shotbox/core/internal';
import { parseChord, parseModifier } from './chords.js';
import { checkHold, Held, type HoldOptions } from './held.js';
import { keysyms } from './keysyms.js';
import { Turns } from './turns.js';
import { typeableText } from './typing.js';

export interface TypeOptions {
  /** The pause between characters. It does not count against the deadline. */
  delayMs?: number | undefined;
}

const controlKeys: Record<string, number> = { '\b': keysyms.BackSpace, '\x1b': keysyms.Escape };

/**
 * The rules for pressing, holding and typing, over any back end. Taps and typing take turns, so that one call's Ctrl
 * never lands in another's text. Holds run concurrently with them.
 */
export class Keyboard {
  readonly #keys: Keys;
  readonly #held: Held;
  readonly #turns = new Turns();

  constructor(keys: Keys) {
    this.#keys = keys;
    this.#held = new Held((keysym, down, deadline) => keys.set(keysym, down, deadline));
  }

  /** The unshifted keysyms of the keys that are down. */
  get held(): number[] {
    return this.#held.codes;
  }

  /**
   * Taps each chord in turn; with a hold or a state, works them all together. A key that is down already is neither
   * pressed again nor let go, except by `up`, which also ends a hold of it.
   */
  async press(chords: readonly string[], options: HoldOptions, deadline: Deadline): Promise<void> {
    checkHold(options);
    const { holdMs, state } = options;
    const parsed = chords.map(parseChord);
    const together = [...new Set(parsed.flat())];
    if (state === 'up') return this.#held.forceUp(together);
    if (state === 'down') return this.#held.leaveDown(together, deadline);
    if (holdMs !== undefined) return this.#held.while(together, deadline, () => deadline.sleep(holdMs));

    using _turn = await this.#turns.take(deadline);
    for (const chord of parsed) await this.#held.while(chord, deadline);
  }

  /** Types any Unicode. Text that cannot be typed whole is refused before any of it is. */
  async type(text: string, { delayMs = 0 }: TypeOptions, deadline: Deadline): Promise<void> {
    const typeable = typeableText(text);
    // oxlint-disable-next-line no-control-regex
    const pieces = delayMs > 0 ? Array.from(typeable) : typeable.split(/([\b\x1b])/).filter(Boolean);
    using _turn = await this.#turns.take(deadline);
    for (const [index, piece] of pieces.entries()) {
      if (delayMs > 0 && index > 0) await deadline.sleep(delayMs);
      deadline.signal.throwIfAborted();
      deadline.markSent();
      const key = piece.length === 1 ? controlKeys[piece] : undefined;
      await (key ? this.#held.while([key], deadline) : this.#keys.type(piece, deadline));
    }
  }

  /**
   * Holds modifiers, such as `ctrl`, for as long as `work` takes. No other call's keys get them, unless this is a hold,
   * which other calls run beside.
   */
  async withModifiers(
    { modifiers = [], holdMs }: { modifiers?: readonly string[] } & HoldOptions,
    work: () => Promise<void>,
    deadline: Deadline,
  ): Promise<void> {
    if (modifiers.length === 0) return work();
    const keys = modifiers.map(parseModifier);
    using _turn = holdMs === undefined ? await this.#turns.take(deadline) : undefined;
    await this.#held.while(keys, deadline, work);
  }

  async releaseAll(): Promise<void> {
    await this.#held.forceUp(this.#held.codes);
  }
}
