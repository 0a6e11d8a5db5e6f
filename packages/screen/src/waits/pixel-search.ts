import { ChangeSignal, Deadline, ShotboxError, type Pattern } from '@shotbox/core/internal';
import type { DrawnArea } from '../drawn/areas.js';
import { readArea } from '../drawn/read-area.js';
import { matchesAmong } from '../drawn/search.js';
import type { Screen } from '../screen.js';

/** Searches pixels in the background. That can take seconds, in which a title or a node must not go unseen. */
export class PixelSearch implements Disposable {
  /** Fires when it has found the text, or has finished with pictures that may since have changed. */
  readonly changes = new ChangeSignal();
  found = false;
  readonly #screen: Screen;
  readonly #pattern: Pattern;
  readonly #wait: Deadline;
  readonly #deadline: Deadline;
  #reading: Promise<void> | undefined;
  #outdated = false;

  constructor(screen: Screen, pattern: Pattern, wait: Deadline) {
    this.#screen = screen;
    this.#pattern = pattern;
    this.#wait = wait;
    this.#deadline = new Deadline({ signal: wait.signal });
  }

  /** Starts on these areas, unless it is still reading. It waits for the result only if no look can follow. */
  async read(areas: DrawnArea[]): Promise<void> {
    const isLast = this.#wait.exitWatcher?.check() !== undefined;
    if (isLast) await this.#reading;
    if (this.found) return;
    this.#outdated = this.#reading !== undefined;
    this.#reading ??= this.#search(areas)
      .catch((error: unknown) => this.#wait.fail(ShotboxError.from(error)))
      .finally(() => {
        this.#reading = undefined;
        if (this.found || this.#outdated) this.changes.notify();
      });
    if (isLast) await this.#reading;
  }

  [Symbol.dispose](): void {
    this.#deadline.fail(new ShotboxError('cancelled', 'cancelled'));
    this.#deadline[Symbol.dispose]();
  }

  async #search(areas: DrawnArea[]): Promise<void> {
    for (const area of areas) {
      const reading = await readArea(this.#screen, area, { scenery: false }, this.#deadline).catch(() => undefined);
      this.found ||= reading !== undefined && matchesAmong(reading.phrases, { text: this.#pattern }).length > 0;
      if (this.found || this.#deadline.signal.aborted) return;
    }
  }
}
