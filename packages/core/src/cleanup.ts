type Step = () => unknown;

/** Undoes things in reverse order. Node 20 has no `AsyncDisposableStack`; this is the part of it that we use. */
export class Cleanup implements AsyncDisposable {
  #steps: Step[] = [];
  #finished: Promise<void> | undefined;

  use<T extends AsyncDisposable | Disposable>(resource: T): T {
    this.defer(() => (Symbol.asyncDispose in resource ? resource[Symbol.asyncDispose]() : resource[Symbol.dispose]()));
    return resource;
  }

  defer(step: Step): void {
    this.#steps.push(step);
  }

  /** Hands every step to a new owner: the start has succeeded, and is no longer to be undone here. */
  move(): Cleanup {
    const moved = new Cleanup();
    moved.#steps = this.#steps.splice(0);
    return moved;
  }

  /** The same for a plain object: disposing the result runs the steps. */
  moveTo<T extends object>(parts: T): T & AsyncDisposable {
    const moved = this.move();
    return { ...parts, [Symbol.asyncDispose]: () => moved[Symbol.asyncDispose]() };
  }

  /** Runs every step once, even when some fail, and then throws the first failure. */
  [Symbol.asyncDispose](): Promise<void> {
    return (this.#finished ??= this.#run());
  }

  async #run(): Promise<void> {
    const failures: unknown[] = [];
    for (let step = this.#steps.pop(); step; step = this.#steps.pop()) {
      try {
        await step();
      } catch (error) {
        failures.push(error);
      }
    }
    if (failures.length > 0) throw failures[0];
  }
}
