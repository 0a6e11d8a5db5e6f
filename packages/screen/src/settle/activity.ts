import { anyOf, ChangeSignal, until, type Deadline } from '@shotbox/core/internal';
import type { Screen } from '../screen.js';

/** When a screen last showed signs of life. Begun before an action, it misses nothing that the action stirs up. */
export class Activity implements Disposable {
  /** Of a tree or a window, by `performance.now`. */
  lastEventMs = -Infinity;
  lastDamageMs = -Infinity;
  readonly #stirred = new ChangeSignal();
  readonly #ends: (() => void)[];

  static async watch(screen: Screen): Promise<Activity> {
    const activity = new Activity(screen);
    // A display reports damage as soon as it is watched.
    await new Promise((resolve) => setTimeout(resolve, 0));
    activity.lastDamageMs = -Infinity;
    return activity;
  }

  constructor(screen: Screen) {
    const { damage, windows } = screen.display;
    const stamp = (key: 'lastEventMs' | 'lastDamageMs') => (): void => {
      this[key] = performance.now();
      this.#stirred.notify();
    };
    this.#ends = [
      anyOf(screen.a11y?.changes ?? anyOf(), windows.changes).subscribe(stamp('lastEventMs')),
      damage.subscribe(stamp('lastDamageMs')),
    ];
  }

  /** Waits until there has been any. With a tree, pixels are none: hovering changes them too. */
  firstSign(hasTree: boolean, deadline: Deadline): Promise<true> {
    return until<true>(deadline, this.#stirred, () =>
      Math.max(this.lastEventMs, hasTree ? -Infinity : this.lastDamageMs) > -Infinity
        ? { found: true }
        : { notYet: 'nothing happened' },
    );
  }

  [Symbol.dispose](): void {
    for (const end of this.#ends) end();
  }
}
