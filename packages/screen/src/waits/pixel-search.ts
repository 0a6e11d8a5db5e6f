import { ChangeSignal, Deadline, ShotboxError, type DisplayWindow, type Pattern } from '@shotbox/core/internal';
import { findText } from '@shotbox/detect/internal';
import { detectIn } from '../drawn/detection.js';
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

  /** Starts on these windows, unless it is still reading. It waits for the result only if no look can follow. */
  async read(windows: DisplayWindow[]): Promise<void> {
    const isLast = this.#wait.exitWatcher?.check() !== undefined;
    if (isLast) await this.#reading;
    if (this.found) return;
    this.#outdated = this.#reading !== undefined;
    this.#reading ??= this.#search(windows)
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

  async #search(windows: DisplayWindow[]): Promise<void> {
    for (const window of windows) {
      // A window may close at any moment.
      const detection = await detectIn(this.#screen, window, this.#deadline).catch(() => undefined);
      this.found ||= detection !== undefined && findText(detection.phrases, this.#pattern).length > 0;
      if (this.found || this.#deadline.signal.aborted) return;
    }
  }
}
