import { ChangeSignal, until, type Deadline } from '@shotbox/core/internal';
import { pause, type Screen } from '../screen.js';
import { fixedTiming } from '../timing.js';
import { restlessOf } from './restless.js';

/** When a screen last showed signs of life. Begun before an action, it misses nothing that the action stirs up. */
export class Activity implements Disposable {
  /** Of a tree or a window, by `performance.now`. */
  lastEventMs = -Infinity;
  lastDamageMs = -Infinity;
  readonly #screen: Screen;
  readonly #stirsBefore: number;
  readonly #stirred = new ChangeSignal();
  readonly #ends: (() => void)[];

  /** Within an action, it is deaf to the nodes that were ticking before. */
  constructor(screen: Screen) {
    const { damage, windows } = screen.display;
    const restless = restlessOf(screen);
    const ticking = restless.isCurrent ? restless.tickingSources() : undefined;
    const stamp = (key: 'lastEventMs' | 'lastDamageMs'): void => {
      this[key] = performance.now();
      this.#stirred.notify();
    };
    this.#screen = screen;
    this.#stirsBefore = restless.pixels.stirs;
    this.#ends = [
      screen.a11y?.onEvent((source) => ticking?.has(source) || stamp('lastEventMs')) ?? (() => {}),
      windows.changes.subscribe(() => stamp('lastEventMs')),
      damage.subscribe(() => stamp('lastDamageMs')),
    ];
  }

  /** Waits until there has been any. With a tree, pixels are none: hovering changes them too. */
  firstSign(hasTree: boolean, deadline: Deadline): Promise<true> {
    const { pixels } = restlessOf(this.#screen);
    return until<true>(deadline, this.#stirred, async () => {
      if (this.lastEventMs > -Infinity) return { found: true };
      // An animation is followed even with a tree, or it would have moved too far to be known again.
      if (pixels.hasAreas) await pixels.look(deadline);
      if (!hasTree && (pixels.hasAreas ? pixels.stirs > this.#stirsBefore : this.lastDamageMs > -Infinity))
        return { found: true };
      if (pixels.hasAreas) await pause(fixedTiming.pixelPollMs, deadline);
      return { notYet: 'nothing happened' };
    });
  }

  [Symbol.dispose](): void {
    for (const end of this.#ends) end();
  }
}
