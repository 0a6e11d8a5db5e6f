// A program's windows close a moment before anyone hears of its exit.
import { until, type Deadline, type Display, type DisplayWindow } from '@shotbox/core/internal';
import type { Seal, SealedProcess } from '@shotbox/seal';

/** Which programs have had a window, so that one that has lost its last can be given the time to exit. */
export class WindowOwners {
  readonly #seal: Seal;
  readonly #display: Display;
  readonly #ownerOf: (pid: number) => SealedProcess | undefined;
  /** By the pid that holds the window. */
  readonly #owners = new Map<number, SealedProcess | undefined>();
  #following = false;
  #isStale = false;
  readonly #everShown = new WeakSet<SealedProcess>();

  constructor(seal: Seal, display: Display, ownerOf: (pid: number) => SealedProcess | undefined) {
    this.#seal = seal;
    this.#display = display;
    this.#ownerOf = ownerOf;
    // A terminal's window outlasts its program.
    if (!display.terminal) display.windows.changes.subscribe(() => void this.#follow());
  }

  hasHadWindow(program: SealedProcess): boolean {
    return this.#everShown.has(program);
  }

  /** The program that a window was of, if that has no window now. Its process may be gone. */
  async ownerIfLast({ pid }: DisplayWindow): Promise<SealedProcess | undefined> {
    const owner = pid === undefined ? undefined : this.#owners.get(pid);
    return (await this.#look()).some((other) => this.#owners.get(other) === owner) ? undefined : owner;
  }

  /** Waits up to `withinMs` for the programs whose last window has closed since the call before. */
  async awaitLeaving(withinMs: number, deadline: Deadline): Promise<void> {
    if (this.#display.terminal) return;
    const showing = await deadline.race(this.#look());
    const staying = new Set(showing.map((pid) => this.#owners.get(pid)));
    const closed = [...this.#owners].filter(([pid]) => !showing.includes(pid));
    const leaving = closed.flatMap(([, owner]) => (owner && !staying.has(owner) ? [owner] : []));
    const look = () => (leaving.every(({ exit }) => exit) ? { found: true } : { notYet: 'the program did not exit' });
    await deadline.attempt(withinMs, (child) => until(child, this.#seal.exits, look));
    for (const [pid] of closed) this.#owners.delete(pid);
  }

  /** One look at a time: each asks about every window, and a program that opens hundreds makes thousands of changes. */
  async #follow(): Promise<void> {
    this.#isStale = true;
    if (this.#following) return;
    this.#following = true;
    while (this.#isStale) {
      this.#isStale = false;
      await this.#look().catch(() => {});
    }
    this.#following = false;
  }

  async #look(): Promise<number[]> {
    const pids = (await this.#display.windows.list()).flatMap(({ pid }) => pid ?? []);
    for (const pid of pids.filter((each) => !this.#owners.has(each))) {
      const owner = this.#ownerOf(pid);
      this.#owners.set(pid, owner);
      if (owner) this.#everShown.add(owner);
    }
    return pids;
  }
}
