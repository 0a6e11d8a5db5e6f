/** A source of "something may have changed". It wakes a wait, which then checks its condition. */
export interface Changes {
  /** Returns the function that ends the subscription. */
  subscribe(listener: () => void): () => void;
}

/** The sending end of `Changes`. */
export class ChangeSignal implements Changes {
  readonly #listeners = new Set<() => void>();
  readonly #watched: ((watched: boolean) => void) | undefined;

  /** `watched` is called when the first listener comes and the last goes, for a source that costs something to run. */
  constructor(watched?: (watched: boolean) => void) {
    this.#watched = watched;
  }

  subscribe(listener: () => void): () => void {
    const own = (): void => listener();
    this.#listeners.add(own);
    if (this.#listeners.size === 1) this.#watched?.(true);
    return () => {
      if (this.#listeners.delete(own) && this.#listeners.size === 0) this.#watched?.(false);
    };
  }

  notify(): void {
    for (const listener of this.#listeners) listener();
  }
}

/** For things that send no event, such as a port opening. */
export function polling(everyMs: number): Changes {
  return {
    subscribe(listener) {
      const timer = setInterval(listener, everyMs);
      return () => clearInterval(timer);
    },
  };
}

export function anyOf(...sources: Changes[]): Changes {
  return {
    subscribe(listener) {
      const ends = sources.map((source) => source.subscribe(listener));
      return () => ends.forEach((end) => end());
    },
  };
}

/** Remembers whether a source has fired, so that a change between two polls is not missed. */
export class ChangeWatch implements Disposable {
  #changed = false;
  #wake: (() => void) | undefined;
  readonly #unsubscribe: () => void;

  constructor(changes: Changes) {
    this.#unsubscribe = changes.subscribe(() => {
      this.#changed = true;
      this.#wake?.();
    });
  }

  /** True once there has been a change since the last call; false when `withinMs` passes with none. */
  async next(withinMs?: number): Promise<boolean> {
    if (!this.#changed) {
      await new Promise<void>((resolve) => {
        const timer = withinMs === undefined ? undefined : setTimeout(resolve, withinMs);
        this.#wake = () => {
          clearTimeout(timer);
          resolve();
        };
      });
    }
    const changed = this.#changed;
    this.#changed = false;
    return changed;
  }

  [Symbol.dispose](): void {
    this.#unsubscribe();
    this.#wake?.();
  }
}

/** A source that fires this often unheeded may never rest, and hearing it costs more than it can save. */
const maxUnheeded = 100;

/** For work that need not be done again while a source has been silent. It listens from the first `take` on. */
export class ChangeFlag {
  readonly #changes: Changes;
  #count = 1;
  #unsubscribe: (() => void) | undefined;

  constructor(changes: Changes) {
    this.#changes = changes;
  }

  /** Whether the source may have fired since the last call. */
  take(): boolean {
    const changed = this.#count > 0;
    this.#count = 0;
    this.#unsubscribe ??= this.#changes.subscribe(() => {
      if (++this.#count < maxUnheeded) return;
      this.#unsubscribe?.();
      this.#unsubscribe = undefined;
    });
    return changed;
  }

  /** The work failed, so it is still to do. */
  raise(): void {
    this.#count++;
  }
}
