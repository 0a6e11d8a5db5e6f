import type { Deadline } from '@shotbox/core/internal';

/** Lets callers through one at a time, in the order that they came. */
export class Turns {
  #last: Promise<unknown> = Promise.resolve();

  /** Disposing the result ends the turn. A caller whose `deadline` ends while it waits gives up its place. */
  async take(deadline?: Deadline): Promise<Disposable> {
    deadline?.signal.throwIfAborted();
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
