import { setMaxListeners } from 'node:events';
import { anyOf, ChangeWatch, type Changes } from './changes.js';
import { formatDuration, longestMs } from './duration.js';
import { ShotboxError } from './errors.js';

/** What every slow call takes. */
export interface CallOptions {
  timeoutMs?: number;
  signal?: AbortSignal;
}

/** What can make waiting pointless, such as the death of the program that was to open a window. */
export interface ExitWatcher {
  readonly changes: Changes;
  /** If it has come, a function that makes the error to end a wait with. */
  check(): (() => ShotboxError) | undefined;
}

/**
 * One call's deadline, its cancellation, and what it last saw. Whatever can stall goes through `race`, so that the call
 * ends on time with a message that says what it was waiting for.
 */
export class Deadline implements Disposable {
  /** Ends an `until` that has not found what it looks for. Work that waits for nothing goes on. */
  exitWatcher: ExitWatcher | undefined;
  /** Its input only prepares for the call's own, as scrolling a button into view does, and does not count as sent. */
  preparatory = false;
  /** Its searches may time out early, once the screen is at rest. Its children's may too. */
  endsAtRest = false;
  /** Called when input goes out, for a call that is part of another without being its child. */
  onSent: (() => void) | undefined;
  readonly #controller = new AbortController();
  readonly #timeoutMs: number;
  readonly #startedMs: number;
  readonly #unlink: (() => void)[] = [];
  #parent: Deadline | undefined;
  #deadlineMs: number;
  #timer: NodeJS.Timeout | undefined;
  #notYet: string;
  #sent = false;

  /** `notYet` is what the timeout says until `note` replaces it. With no `timeoutMs` there is no deadline. */
  constructor({ timeoutMs = Infinity, signal }: CallOptions = {}, notYet = 'the call did not finish') {
    setMaxListeners(0, this.signal);
    this.#timeoutMs = timeoutMs;
    // The first use of `performance` loads a dozen modules, which a short command feels.
    this.#startedMs = timeoutMs === Infinity ? Infinity : performance.now();
    this.#deadlineMs = this.#startedMs + timeoutMs;
    this.#notYet = notYet;
    this.#arm();
    if (signal) this.endWith(signal);
  }

  /** Aborted when the call must end. Its reason is the `ShotboxError` to throw. */
  get signal(): AbortSignal {
    return this.#controller.signal;
  }

  get remainingMs(): number {
    return Math.max(0, Math.min(this.#deadlineMs - performance.now(), this.#parent?.remainingMs ?? Infinity));
  }

  /** Since the whole call began. A call with no deadline does not count, and has 0. */
  get elapsedMs(): number {
    return this.#parent?.elapsedMs ?? Math.max(0, performance.now() - this.#startedMs);
  }

  /** Whether input has gone out, so that a caller cannot simply try again. */
  get sent(): boolean {
    return this.#sent;
  }

  /** Whether it is that deadline, or one of its children at any depth. */
  isWithin(outer: Deadline): boolean {
    return this === outer || (this.#parent?.isWithin(outer) ?? false);
  }

  markSent(): void {
    if (this.preparatory) return;
    this.#sent = true;
    this.#parent?.markSent();
    this.onSent?.();
  }

  /** Says what is still missing. A timeout adds "within 30s" to the first line; further lines are its details. */
  note(notYet: string): void {
    this.#notYet = notYet;
    this.#parent?.note(notYet);
  }

  /** Moves the deadline, for time that the caller asked to spend, such as holding a key. */
  extend(ms: number): void {
    this.#deadlineMs += ms;
    this.#arm();
    this.#parent?.extend(ms);
  }

  /** Ends the call when `signal` aborts, with its reason if that is a `ShotboxError`. */
  endWith(signal: AbortSignal): void {
    const end = (): void => {
      const cause: unknown = signal.reason;
      this.fail(cause instanceof ShotboxError ? cause : new ShotboxError('cancelled', 'cancelled', { cause }));
    };
    if (signal.aborted) return end();
    signal.addEventListener('abort', end, { once: true });
    this.#unlink.push(() => signal.removeEventListener('abort', end));
  }

  fail(error: ShotboxError): void {
    this.#controller.abort(error);
  }

  /** Times out now. */
  expire(): void {
    this.#timeOut(Math.floor(this.elapsedMs / 1000) * 1000);
  }

  /** A part of this call with a shorter deadline of its own. It also ends when the whole does. */
  child(timeoutMs?: number): Deadline {
    const part = new Deadline({ timeoutMs, signal: this.signal }, this.#notYet);
    part.#parent = this;
    part.exitWatcher = this.exitWatcher;
    part.endsAtRest = this.endsAtRest;
    return part;
  }

  /** Gives `work` at most `withinMs`, and returns undefined if that was not enough. For waits that are a courtesy. */
  async attempt<T>(withinMs: number, work: (part: Deadline) => Promise<T>): Promise<T | undefined> {
    using part = this.child(withinMs);
    part.exitWatcher = undefined;
    try {
      return await part.race(work(part));
    } catch (error) {
      if (this.signal.aborted || error !== part.signal.reason) throw error;
      return undefined;
    }
  }

  race<T>(work: Promise<T>): Promise<T> {
    const { signal } = this;
    return new Promise<T>((resolve, reject) => {
      const end = (): void => reject(signal.reason as Error);
      if (signal.aborted) end();
      else signal.addEventListener('abort', end, { once: true });
      void work.then(resolve, reject).finally(() => signal.removeEventListener('abort', end));
    });
  }

  /** Lets time pass that the caller asked for. It does not count against the deadline. */
  async sleep(ms: number): Promise<void> {
    this.extend(ms);
    const dueMs = performance.now() + ms;
    let timer: NodeJS.Timeout | undefined;
    await this.race(new Promise((resolve) => (timer = setTimeout(resolve, ms)))).finally(() => clearTimeout(timer));
    // This process was held up, and a cancellation may be waiting to be read. Timers run before that is.
    if (performance.now() - dueMs > 1000) await this.race(new Promise((resolve) => setImmediate(resolve)));
  }

  /** @deprecated Use `child`. */
  part(timeoutMs?: number): Deadline {
    return this.child(timeoutMs);
  }

  /** @deprecated Use `sleep`. */
  spend(ms: number): Promise<void> {
    return this.sleep(ms);
  }

  [Symbol.dispose](): void {
    clearTimeout(this.#timer);
    for (const unlink of this.#unlink.splice(0)) unlink();
  }

  #arm(): void {
    clearTimeout(this.#timer);
    if (this.#deadlineMs === Infinity) return;
    const leftMs = this.#deadlineMs - performance.now();
    if (leftMs > longestMs) return;
    this.#timer = setTimeout(() => this.#timeOut(this.#timeoutMs), Math.max(leftMs, 0));
  }

  #timeOut(afterMs: number): void {
    const [headline, ...details] = this.#notYet.split('\n');
    this.fail(new ShotboxError('timeout', `${headline} within ${formatDuration(afterMs)}`, { details }));
  }
}

export type PollResult<T> = { found: T } | { notYet: string };

/** Looks, and looks again after each change, until it finds. Rejects when `deadline` ends. */
export async function until<T>(
  deadline: Deadline,
  changes: Changes,
  look: () => PollResult<T> | Promise<PollResult<T>>,
): Promise<T> {
  using watch = new ChangeWatch(deadline.exitWatcher ? anyOf(changes, deadline.exitWatcher.changes) : changes);
  for (;;) {
    // Checked before looking, so that what a program did just before it died is still found.
    const exitError = deadline.exitWatcher?.check();
    const seen = await deadline.race(Promise.resolve(look()));
    if ('found' in seen) return seen.found;
    if (exitError) throw exitError();
    deadline.note(seen.notYet);
    await deadline.race(watch.next());
  }
}
