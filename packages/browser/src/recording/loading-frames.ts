import { anyOf, ChangeSignal, polling, Deadline, until } from '@shotbox/core/internal';
import type { CDPSession } from 'playwright-core';

/** A navigation that a page asks for and then cancels, or that goes to another program, never starts loading. */
const startsWithinMs = 3000;
const loadsWithinMs = 30_000;

/** Which of a page's frames are on their way to a new document. */
export class LoadingFrames {
  /** For each, when to stop expecting it. */
  readonly #expected = new Map<string, number>();
  readonly #changes = new ChangeSignal();

  /** `devtools` needs the `Page` domain enabled. */
  constructor(devtools: CDPSession) {
    // This comes from the page's own process, so it arrives before the answer to whatever is asked next.
    devtools.on('Page.frameRequestedNavigation', ({ frameId, disposition }) => {
      if (disposition !== 'currentTab' || this.#expected.has(frameId)) return;
      this.#expected.set(frameId, performance.now() + startsWithinMs);
    });
    devtools.on('Page.frameStartedLoading', ({ frameId }) => this.#expected.set(frameId, Infinity));
    const done = ({ frameId }: { frameId: string }): void => {
      this.#expected.delete(frameId);
      this.#changes.notify();
    };
    devtools.on('Page.frameStoppedLoading', done).on('Page.frameDetached', done);
  }

  get any(): boolean {
    return [...this.#expected.values()].some((untilMs) => untilMs > performance.now());
  }

  async finish(): Promise<void> {
    using deadline = new Deadline({ timeoutMs: loadsWithinMs });
    const notYet = 'a frame of the page did not finish loading\npage time stands still until it has';
    await until(deadline, anyOf(this.#changes, polling(100)), () => (this.any ? { notYet } : { found: true }));
  }
}
