// A client's own deadline. The host times each call, and may put that off for a hold or a long text, so what a client
// times is the host's silence: one that is at work still answers a ping.
import { sharedClockMs } from './messages.js';

const tickMs = 250;
const pingAfterTicks = 4;

/** A host on a loaded machine may be deaf for a few seconds, as it encodes a large screenshot. */
const silenceMs = { shortest: 5000, usual: 15_000, longest: 30_000, pastTimeout: 1000 };

export class Watchdog {
  readonly #ping: () => void;
  #slow = Math.max(1, Number(process.env.SHOTBOX_SLOW) || 1);
  #messages = 0;

  constructor(ping: () => void) {
    this.#ping = ping;
  }

  /** Call it for each message from the host, with the session's `--slow` if the message has that. */
  heard(slow = 1): void {
    this.#messages++;
    this.#slow = Math.max(this.#slow, slow);
  }

  /** The latest that the host may begin a call made now. It is before `watch` can give up on that call. */
  beginByMs(timeoutMs: number | undefined): number {
    return sharedClockMs() + this.#limitMs(timeoutMs) - 2 * tickMs;
  }

  /** Calls `giveUp` if the host stays silent for too long before the result is disposed of. */
  watch(timeoutMs: number | undefined, giveUp: (limitMs: number) => void): Disposable {
    let [messages, ticks, sinceMs] = [this.#messages, 0, sharedClockMs()];
    const timer = setInterval(() => {
      if (messages !== this.#messages) [messages, ticks, sinceMs] = [this.#messages, 0, sharedClockMs()];
      else if (++ticks === pingAfterTicks) this.#ping();
      const limitMs = this.#limitMs(timeoutMs);
      // Ticks leave out the time that this process was itself held up, and the clock leaves out faked ticks.
      if (Math.min(ticks * tickMs, sharedClockMs() - sinceMs) < limitMs) return;
      clearInterval(timer);
      // An answer that has come in the meantime is read first.
      setImmediate(() => giveUp(limitMs));
    }, tickMs).unref();
    return { [Symbol.dispose]: () => clearInterval(timer) };
  }

  #limitMs(timeoutMs: number | undefined): number {
    const { shortest, usual, longest, pastTimeout } = silenceMs;
    if (timeoutMs === undefined) return usual * this.#slow;
    return Math.min(Math.max(timeoutMs + pastTimeout, shortest * this.#slow), longest * this.#slow);
  }
}
