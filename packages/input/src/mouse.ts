import { ShotboxError, type Point, type Pointer, type Deadline } from '@shotbox/core/internal';
import { dragPath } from './drag-path.js';
import { checkHold, Held, type HoldOptions } from './held.js';
import { Turns } from './turns.js';

export interface ClickOptions extends HoldOptions {
  /** 1 left (the default), 2 middle, 3 right, 4 to 7 the wheel, 8 back, 9 forward. */
  button?: number | undefined;
  double?: boolean | undefined;
}

export interface DragOptions {
  button?: number | undefined;
}

/** Resolves when the programs have handled the input sent so far. */
export type InputHandled = (deadline: Deadline) => Promise<void>;

/** X numbers the wheel's four directions as buttons. */
const wheelButtons: Record<number, readonly [dx: number, dy: number]> = {
  4: [0, -1],
  5: [0, 1],
  6: [-1, 0],
  7: [1, 0],
};

/** GTK 4 starts no drag until the button has been down for 100 ms. */
const graspMs = 110;

/** Two presses make a double click within this time and distance. Toolkits take 400 to 500 ms, and up to 5 pixels. */
const doubleClick = { ms: 510, pixels: 8 };

/** A drop takes an exchange between two programs (where, may I, yes), and each leg needs the one before it handled. */
const dropExchanges = 3;

function checkButton(button: number, staysDown: boolean): void {
  if (!Number.isInteger(button) || button < 1 || button > 9) {
    throw new ShotboxError(
      'bad-input',
      `there is no button ${button}: 1 is left, 2 middle, 3 right, 8 back, 9 forward`,
    );
  }
  if (staysDown && button in wheelButtons) {
    throw new ShotboxError('bad-input', `button ${button} is the wheel, which cannot be held down`);
  }
}

/** The rules for the pointer, over any back end. Gestures take turns, but a held button leaves the pointer free. */
export class Mouse {
  readonly #pointer: Pointer;
  readonly #handled: InputHandled;
  readonly #held: Held;
  readonly #turns = new Turns();
  #lastClick: (Point & { atMs: number }) | undefined;

  /** `handled` paces drags and long scrolls. A display's `drain` is one. */
  constructor(pointer: Pointer, handled: InputHandled) {
    this.#pointer = pointer;
    this.#handled = handled;
    this.#held = new Held((button, down) => pointer.set(button, down));
  }

  /** The buttons that are down. */
  get held(): number[] {
    return this.#held.codes;
  }

  async move(to: Point, deadline: Deadline): Promise<void> {
    using _turn = await this.#turnAt(to, deadline);
  }

  /** Moves there first, also for `up`. With `double`, a hold or `down` applies to the second press. */
  async click(at: Point, options: ClickOptions, deadline: Deadline): Promise<void> {
    const { button = 1, double = false, holdMs, state } = options;
    checkHold(options);
    checkButton(button, holdMs !== undefined || state !== undefined);
    if (double && state === 'up') throw new ShotboxError('bad-input', 'a button cannot be let go twice: drop double');

    using turn = await this.#turnAt(at, deadline);
    const wheel = wheelButtons[button];
    const tap = (): Promise<void> =>
      wheel ? deadline.race(this.#pointer.scroll(...wheel)) : this.#held.while([button], deadline);
    this.#lastClick = { ...at, atMs: performance.now() };
    if (double) await tap();
    if (state === 'up') return await this.#held.forceUp([button]);
    if (state === 'down') return await this.#held.leaveDown([button], deadline);
    if (holdMs === undefined) return await tap();
    await this.#held.while([button], deadline, () => {
      turn[Symbol.dispose]();
      return deadline.sleep(holdMs);
    });
  }

  /** Waits, if need be, until a click there would not make a double click with the last one. */
  async outlastDoubleClick(at: Point, deadline: Deadline): Promise<void> {
    const last = this.#lastClick;
    if (!last || Math.max(Math.abs(last.x - at.x), Math.abs(last.y - at.y)) > doubleClick.pixels) return;
    const leftMs = last.atMs + doubleClick.ms - performance.now();
    if (leftMs > 0) await deadline.sleep(leftMs);
  }

  /** Presses, travels in steps that the program has each seen, and lets go. */
  async drag(from: Point, to: Point, { button = 1 }: DragOptions, deadline: Deadline): Promise<void> {
    checkButton(button, true);
    using _turn = await this.#turnAt(from, deadline);
    const handled = (): Promise<void> => deadline.race(this.#handled(deadline));
    await this.#held.while([button], deadline, async () => {
      await handled();
      await deadline.sleep(graspMs);
      for (const point of dragPath(from, to)) {
        await handled();
        await deadline.race(this.#pointer.move(point));
      }
      for (let leg = 0; leg < dropExchanges; leg++) await handled();
    });
  }

  /** Turns the wheel by whole clicks; positive is right and down. */
  async scroll(at: Point, { dx = 0, dy = 0 }: { dx?: number; dy?: number }, deadline: Deadline): Promise<void> {
    if (!Number.isInteger(dx) || !Number.isInteger(dy)) {
      throw new ShotboxError('bad-input', `the wheel turns by whole clicks, not by ${Number.isInteger(dy) ? dx : dy}`);
    }
    using _turn = await this.#turnAt(at, deadline);
    // A flood of events can overflow a program's connection, and could not be cancelled.
    const burst = (clicks: number): number => Math.max(-16, Math.min(16, clicks));
    for (let [x, y] = [dx, dy]; x !== 0 || y !== 0; [x, y] = [x - burst(x), y - burst(y)]) {
      if (x !== dx || y !== dy) await deadline.race(this.#handled(deadline));
      await deadline.race(this.#pointer.scroll(burst(x), burst(y)));
    }
  }

  async releaseAll(): Promise<void> {
    await this.#held.forceUp(this.#held.codes);
  }

  async #turnAt(point: Point, deadline: Deadline): Promise<Disposable> {
    const turn = await this.#turns.take(deadline);
    try {
      await deadline.race(this.#pointer.move(point));
      return turn;
    } catch (error) {
      turn[Symbol.dispose]();
      throw error;
    }
  }
}
