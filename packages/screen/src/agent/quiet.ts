// How long an action takes is up to the program: this waits until it has finished reacting, and no longer.
import { anyOf, ChangeWatch, formatDuration, ShotboxError, type Progress } from '@shotbox/core/internal';
import type { Screen } from '../screen.js';
import { waitStill } from '../stillness.js';
import { treeChanges } from './senses.js';

export interface QuietOptions {
  /** The longest to wait. If not given, a busy program gets 5 s, and a picture that keeps changing 1 s. */
  withinMs?: number;
  /** How long nothing must happen. */
  quietMs?: number;
  /** Whether some program is on a processor, or waiting for one. */
  working?: () => boolean;
}

const answerWithinMs = 5000;
const stillWithinMs = 1000;

/** Three frames. */
const usualQuietMs = 50;

/** How long a first sign of life may take. Browsers batch their accessibility events. */
const patienceMs = 250;

/** A program that computes for longer, and draws nothing, is working in the background. */
const workingWithinMs = 600;

/** Made before an action, so that nothing that the action stirs up is missed. */
export class Settling implements Disposable {
  readonly #screen: Screen;
  readonly #stirred: ChangeWatch;
  readonly #unsubscribe: () => void;
  #lastEventMs = -Infinity;

  /** With a tree, pixels are no sign of life: hovering changes them too. */
  constructor(screen: Screen, hasTree: boolean) {
    this.#screen = screen;
    const events = anyOf(treeChanges(screen), screen.display.windows.changes);
    this.#unsubscribe = events.subscribe(() => (this.#lastEventMs = performance.now()));
    this.#stirred = new ChangeWatch(hasTree ? events : anyOf(events, screen.display.damage));
  }

  /** Resolves when input is handled, the bus is quiet and the pixels are still; or else with what was still going on. */
  async wait(options: QuietOptions, progress: Progress): Promise<string | undefined> {
    const { withinMs = answerWithinMs } = options;
    if (withinMs === 0) return undefined;
    progress.extend(withinMs);
    using whole = progress.part(withinMs);
    try {
      await whole.race(this.#screen.display.drain(whole));
      whole.note('the screen did not come to rest');
      if (options.quietMs === undefined)
        await whole.race(this.#stirred.next(Math.min(patienceMs, whole.remainingMs / 2)));
      return await this.#rest(options, whole);
    } catch (error) {
      if (progress.signal.aborted || error !== whole.signal.reason) throw error;
      return ShotboxError.from(error).headline;
    }
  }

  [Symbol.dispose](): void {
    this.#unsubscribe();
    this.#stirred[Symbol.dispose]();
  }

  async #rest(
    { withinMs, quietMs = usualQuietMs, working }: QuietOptions,
    progress: Progress,
  ): Promise<string | undefined> {
    const { display } = this.#screen;
    const moving = withinMs ?? stillWithinMs + 2 * quietMs;
    const startedMs = performance.now();
    for (let leftMs = moving; leftMs > 0;) {
      const roundMs = performance.now();
      const stillMs = Math.min(quietMs, moving / 2);
      if (!(await progress.attempt(leftMs, (part) => waitStill(this.#screen, { quietMs: stillMs }, part)))) break;
      leftMs -= performance.now() - roundMs;
      // Stillness proves nothing of a program that has had no turn on a processor, or that a timer has since blocked.
      const busy = performance.now() - startedMs < Math.min(workingWithinMs, moving / 2) && working?.();
      using painted = new ChangeWatch(display.damage);
      const askedMs = performance.now();
      await progress.race(display.drain(progress));
      const wasBlocked = performance.now() - askedMs > stillMs;
      const drew = await painted.next(0);
      const heard = performance.now() - this.#lastEventMs < stillMs;
      if (!busy && !wasBlocked && !heard && !drew) return undefined;
    }
    return `the screen was still changing after ${formatDuration(moving)}`;
  }
}
