// How long an action takes is up to the program: this waits until it has finished reacting, and no longer.
import { anyOf, ChangeWatch, Cleanup, formatDuration, ShotboxError, type Deadline } from '@shotbox/core/internal';
import type { Screen } from '../screen.js';
import { treeChanges } from '../tree/senses.js';
import { waitStill } from './stillness.js';

export interface QuietOptions {
  /** The longest to wait. If not given, a program that does not answer gets 5 s, and a picture that keeps changing, or work in the background, 1 s. */
  withinMs?: number;
  /** How long nothing must happen. Without it, a program that shows no sign of life at all is given longer. */
  quietMs?: number;
  /** Whether some program is on a processor, or waiting for one. */
  working?: () => Promise<boolean>;
}

const answerWithinMs = 5000;
const stillWithinMs = 1000;

/** Three frames. */
const defaultQuietMs = 50;

/** How long a first sign of life may take. Browsers batch their accessibility events. */
const patienceMs = 250;

/** Begun before an action, so that nothing that the action stirs up is missed. */
export class Settling implements AsyncDisposable {
  readonly #screen: Screen;
  readonly #cleanup = new Cleanup();
  readonly #stirred: ChangeWatch;
  #lastEventMs = -Infinity;
  #lastDamageMs = -Infinity;

  /** With a tree, pixels are no sign of life: hovering changes them too. */
  static async begin(screen: Screen, hasTree: boolean): Promise<Settling> {
    const settling = new Settling(screen, hasTree);
    // A display reports damage as soon as it is watched.
    await settling.#stirred.next(0);
    return settling;
  }

  private constructor(screen: Screen, hasTree: boolean) {
    const { damage, windows } = screen.display;
    const events = anyOf(treeChanges(screen), windows.changes);
    this.#screen = screen;
    this.#cleanup.defer(events.subscribe(() => (this.#lastEventMs = performance.now())));
    this.#cleanup.defer(damage.subscribe(() => (this.#lastDamageMs = performance.now())));
    this.#stirred = this.#cleanup.use(new ChangeWatch(hasTree ? events : anyOf(events, damage)));
  }

  /** Resolves when input is handled, the bus is quiet and the pixels are still; or else with what was still going on. */
  async wait(options: QuietOptions, deadline: Deadline): Promise<string | undefined> {
    const { withinMs = answerWithinMs } = options;
    if (withinMs === 0) return undefined;
    deadline.extend(withinMs);
    using whole = deadline.child(withinMs);
    try {
      await this.#answered(whole);
      if (options.quietMs === undefined)
        await whole.race(this.#stirred.next(Math.min(patienceMs, whole.remainingMs / 2)));
      return await this.#rest(options, whole);
    } catch (error) {
      if (deadline.signal.aborted || error !== whole.signal.reason) throw error;
      return ShotboxError.from(error).headline;
    }
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.#cleanup[Symbol.asyncDispose]();
  }

  async #answered(deadline: Deadline): Promise<void> {
    await deadline.race(this.#screen.display.drain(deadline));
    deadline.note('the screen did not come to rest');
  }

  async #rest(
    { withinMs, quietMs = defaultQuietMs, working }: QuietOptions,
    deadline: Deadline,
  ): Promise<string | undefined> {
    const movingMs = withinMs ?? stillWithinMs + 2 * quietMs;
    const stillMs = Math.min(quietMs, movingMs / 2);
    let busy = false;
    for (let leftMs = movingMs; leftMs > 0;) {
      const roundMs = performance.now();
      if (!(await deadline.attempt(leftMs, (part) => waitStill(this.#screen, { quietMs: stillMs }, part)))) break;
      const askedMs = performance.now();
      leftMs -= askedMs - roundMs;
      // Stillness proves nothing of a program that has had no turn on a processor, or that a timer has since blocked.
      busy = (await working?.()) ?? false;
      await this.#answered(deadline);
      const wasBlocked = performance.now() - askedMs > Math.max(stillMs, defaultQuietMs);
      const stirring = this.#lastEventMs > askedMs - stillMs || this.#lastDamageMs > askedMs;
      if (!busy && !wasBlocked && !stirring) return undefined;
    }
    return `${busy ? 'the program was still at work' : 'the screen was still changing'} after ${formatDuration(movingMs)}`;
  }
}
