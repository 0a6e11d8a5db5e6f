import { Deadline, ShotboxError, type KeyGuard } from '@shotbox/core/internal';
import { Turns } from './turns.js';

/** How long keys or a button stay down. With neither, it is a tap. */
export interface HoldOptions {
  holdMs?: number | undefined;
  /** `down` leaves it down until a call with `up`. */
  state?: 'down' | 'up' | undefined;
}

export function checkHold({ holdMs, state }: HoldOptions): void {
  if (holdMs !== undefined && state !== undefined) {
    throw new ShotboxError('bad-input', `a hold lets go by itself: ask for a hold or for ${state}, not both`);
  }
  if (holdMs !== undefined && !(holdMs >= 0)) throw new ShotboxError('bad-input', `a hold cannot last ${holdMs} ms`);
}

/** A release has a deadline of its own, because the call that pressed may have ended. */
const releaseTimeoutMs = 10_000;

/** The holder of whatever is left down between calls. */
const latch = Symbol('latch');

type SetCode = (code: number, down: boolean, deadline: Deadline, guard?: KeyGuard) => Promise<void>;

/** The keys or buttons that are down, and for whom. Each goes down for its first holder and up after its last. */
export class Held {
  readonly #holders = new Map<number, Set<symbol>>();
  readonly #turns = new Turns();
  readonly #set: SetCode;

  constructor(set: SetCode) {
    this.#set = set;
  }

  /** In the order that they went down. */
  get codes(): number[] {
    return [...this.#holders.keys()];
  }

  /** Those that stay down until a call lets go of them. */
  get leftDown(): number[] {
    return this.codes.filter((code) => this.#holders.get(code)!.has(latch));
  }

  /** Presses them in order, runs `during`, and lets go, last first, however that ends. */
  async while(
    codes: readonly number[],
    deadline: Deadline,
    during?: () => Promise<void>,
    guard?: KeyGuard,
  ): Promise<void> {
    const holder = Symbol('holder');
    const release = (): Promise<void> => this.#release(codes, holder);
    try {
      await this.#press(codes, holder, deadline, guard);
      await during?.();
    } catch (error) {
      // What stopped the call says more than a failure to tidy up after it.
      await release().catch(() => undefined);
      throw error;
    }
    await release();
  }

  /** Presses them and leaves them down: all of them, or none if the call ends first. */
  async leaveDown(codes: readonly number[], deadline: Deadline, guard?: KeyGuard): Promise<void> {
    await this.while(codes, deadline, () => this.#press(codes, latch, deadline), guard);
  }

  /** Lets go of them, last first, whoever holds them. */
  async forceUp(codes: readonly number[]): Promise<void> {
    await this.#release(codes);
  }

  async #press(codes: readonly number[], holder: symbol, deadline: Deadline, guard?: KeyGuard): Promise<void> {
    using _turn = await this.#turns.take(deadline);
    for (const code of codes) {
      const holders = this.#holders.get(code);
      if (holders) {
        holders.add(holder);
        continue;
      }
      deadline.signal.throwIfAborted();
      // Noted first: a press that fails halfway may still have reached the display.
      this.#holders.set(code, new Set([holder]));
      await deadline.race(this.#set(code, true, deadline, guard)).catch((error: unknown) => {
        // Only a refusal proves that it did not.
        if (ShotboxError.from(error).code !== 'not-actionable') deadline.markSent();
        throw error;
      });
      deadline.markSent();
    }
  }

  async #release(codes: readonly number[], holder?: symbol): Promise<void> {
    using _turn = await this.#turns.take();
    using deadline = new Deadline({ timeoutMs: releaseTimeoutMs }, 'the display did not take a release');
    const failures: unknown[] = [];
    for (const code of codes.toReversed()) {
      const holders = this.#holders.get(code);
      if (!holders || (holder && (!holders.delete(holder) || holders.size > 0))) continue;
      this.#holders.delete(code);
      await deadline.race(this.#set(code, false, deadline)).catch((error: unknown) => failures.push(error));
    }
    if (failures.length > 0) throw failures[0];
  }
}
