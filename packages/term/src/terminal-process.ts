import { setImmediate as nextTurn, setTimeout as delay } from 'node:timers/promises';
import { printable, ShotboxError, type Deadline } from '@shotbox/core/internal';
import type { SealedProcess } from '@shotbox/seal';
import { describeExit, statOf, threadsOf, withDescendants } from '@shotbox/seal/internal';
import type { Link } from './link/link.js';

/** Whatever runs on the terminal. A pty has no way to ask whether input was handled, so this looks at the processes. */
export class TerminalProcess {
  /** The last that was put on it, which may have exited. */
  program: SealedProcess | undefined;
  readonly #link: Link;

  constructor(link: Link) {
    this.#link = link;
  }

  get pid(): number | undefined {
    return this.program?.pid ?? this.#link.residentPid;
  }

  get isRunning(): boolean {
    return this.pid !== undefined && !this.program?.exit;
  }

  /** Typing ahead of a program that reads by lines is ordinary: the kernel shows it, and keeps it for later. */
  get takesTypeAhead(): boolean {
    return this.#link.tty.editsLines && statOf(this.pid ?? 0)?.state !== 'T';
  }

  get name(): string {
    const foreground = statOf(statOf(this.#link.residentPid ?? 0)?.foreground ?? 0)?.name;
    return printable(this.program?.argv[0]?.split('/').at(-1) ?? foreground ?? 'the terminal');
  }

  /** Input that nothing will read must not pass for delivered. */
  require(): void {
    this.#link.lost.throwIfAborted();
    if (this.isRunning) return;
    const { exit } = this.program ?? {};
    if (exit) throw new ShotboxError('program-exited', `${this.name} ${describeExit(exit)}, so nothing takes input`);
    throw new ShotboxError('not-actionable', 'no program is on the terminal to take input: spawn one first');
  }

  /** Waits until it has read its input. False when `withinMs` passes first. */
  hasRead(withinMs: number, deadline?: Deadline): Promise<boolean> {
    return this.#becomes(() => this.#link.tty.unreadBytes === 0, withinMs, deadline);
  }

  /** Waits until none of its threads has anything to do. False when `withinMs` passes first. */
  rests(withinMs: number, deadline?: Deadline): Promise<boolean> {
    const isBusy = (thread: number): boolean => /[RD]/.test(statOf(thread)?.state ?? '');
    return this.#becomes(() => !withDescendants([this.pid!]).flatMap(threadsOf).some(isBusy), withinMs, deadline);
  }

  async #becomes(test: () => boolean, withinMs: number, deadline?: Deadline): Promise<boolean> {
    const startedMs = performance.now();
    while (this.isRunning && !this.#link.lost.aborted && !test()) {
      deadline?.signal.throwIfAborted();
      const waitedMs = performance.now() - startedMs;
      if (waitedMs >= withinMs) return false;
      // Most keys are dealt with in less time than the shortest timer takes.
      await (waitedMs < 0.5 ? nextTurn() : delay(Math.min(1 + waitedMs / 10, 50)));
    }
    return true;
  }
}
