import type { Deadline } from '@shotbox/core/internal';

/** Lets callers through one at a time, in the order that they came. */
export class Turns {
  #last: Promise<unknown> = Promise.resolve();
  #reserved: { deadline: Deadline; turn: Disposable } | undefined;

  /** Takes one turn for several steps: until it ends, `take` lets this deadline and its children straight through. */
  async reserve(deadline: Deadline): Promise<Disposable> {
    this.#reserved = { turn: await this.take(deadline), deadline };
    return { [Symbol.dispose]: () => this.giveUp(deadline) };
  }

  /** Ends the reservation that `deadline` is within, if there is one. */
  giveUp(deadline: Deadline): void {
    if (!this.#reserved || !deadline.isWithin(this.#reserved.deadline)) return;
    this.#reserved.turn[Symbol.dispose]();
    this.#reserved = undefined;
  }

  /** Disposing the result ends the turn. A caller whose `deadline` ends while it waits gives up its place. */
  async take(deadline?: Deadline): Promise<Disposable> {
    deadline?.signal.throwIfAborted();
    if (this.#reserved && deadline?.isWithin(this.#reserved.deadline)) return { [Symbol.dispose]: () => {} };
    const before = this.#last;
    let end!: () => void;
    const ended = new Promise<void>((resolve) => (end = resolve));
    this.#last = before.then(() => ended);
    try {
      await (deadline ? deadline.race(before) : before);
    } catch (error) {
      end();
      throw error;
    }
    return { [Symbol.dispose]: end };
  }
}
