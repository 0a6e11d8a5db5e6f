import type { Seal } from '@shotbox/seal';

/** A value that each session may have one of, kept where the runtime need not know its type. */
export class Slot<T> {
  readonly #values = new WeakMap<Seal, T>();

  get({ seal }: { seal: Seal }): T | undefined {
    return this.#values.get(seal);
  }

  set({ seal }: { seal: Seal }, value: T): T {
    this.#values.set(seal, value);
    return value;
  }
}
