// Programs reach sway through us. Wayland tells one client nothing of another, and sway's IPC knows neither popups nor
// dialogs' parents nor whether input was handled; the stream has all three. It also gives a slow program an unbounded
// queue, where sway would disconnect it.
import { closeSync } from 'node:fs';
import { debug, messageOf, type Deadline } from '@shotbox/core/internal';
import { describeProgram } from '@shotbox/display-x11/internal';
import type { Connection } from '../wire/connection.js';
import { accept, connectTo, listenAt, Watch } from '../wire/libc.js';
import { KeyFence } from './key-fence.js';
import { Link } from './link.js';
import type { ShellListener, ShellSurface } from './shell.js';

/** Toolkits answer a ping as they read it, and read again only when they have handled what came with it. */
const pingsEach = 2;

export class Relay implements Disposable {
  /** Set before any program starts. */
  listener: ShellListener = { changed() {}, maximizeAsked() {} };
  readonly keyFence = new KeyFence();
  readonly #fd: number;
  readonly #watch: Watch;
  readonly #connection: Connection;
  readonly #links = new Set<Link>();
  #serials = 0;

  constructor(path: string, swayPath: string, connection: Connection) {
    this.#connection = connection;
    this.#fd = listenAt(path);
    this.#watch = new Watch(this.#fd, () => this.#accept(swayPath));
  }

  /** Every program's windows and popups, oldest first. */
  get surfaces(): ShellSurface[] {
    return [...this.#links].flatMap((link) => link.surfaces).sort((a, b) => a.serial - b.serial);
  }

  /** The programs' connections, once they have all that sway has sent them. */
  async links(): Promise<Link[]> {
    await this.#catchUp();
    return [...this.#links];
  }

  /** Resolves when the programs that were sent input, and the one with the keyboard, have handled it. */
  async drain(deadline: Deadline): Promise<void> {
    await deadline.race(this.#catchUp());
    const owing = [...this.#links].filter((link) => link.sentInput || link.hovered);
    const asked = new Set<Link>();
    try {
      // Handling input can move the keyboard, as when it closes a dialog, and the next to have it is asked too.
      for (;;) {
        const focused = [...this.#links].filter((link) => link.hasKeyboard);
        const link = [...owing, ...focused].find((other) => !asked.has(other));
        if (!link) return;
        asked.add(link);
        link.sentInput = link.hovered = false;
        deadline.note(describeProgram(link.pid, 'did not handle its input'));
        for (let count = 0; count < pingsEach; count++) await deadline.race(link.ping());
        await deadline.race(this.#catchUp());
      }
    } catch (error) {
      this.#connection.lifeline.lost.throwIfAborted();
      throw error;
    }
  }

  [Symbol.dispose](): void {
    this.#watch[Symbol.dispose]();
    closeSync(this.#fd);
    for (const link of this.#links) link[Symbol.dispose]();
  }

  async #catchUp(): Promise<void> {
    // Sway may answer us before it has written to the others. By its second answer it has.
    await this.#connection.sync();
    await this.#connection.sync();
    for (const link of this.#links) link.catchUp();
  }

  #accept(swayPath: string): void {
    const program = accept(this.#fd);
    if (!program) return;
    let swayFd: number;
    try {
      swayFd = connectTo(swayPath);
    } catch (error) {
      debug(messageOf(error));
      return closeSync(program.fd);
    }
    const link: Link = new Link({
      pid: program.pid,
      programFd: program.fd,
      swayFd,
      listener: this.listener,
      keyFence: this.keyFence,
      nextSerial: () => ++this.#serials,
      closed: () => this.#links.delete(link),
    });
    this.#links.add(link);
  }
}
