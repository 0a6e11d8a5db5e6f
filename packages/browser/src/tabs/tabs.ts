import { once } from 'node:events';
import { polling, printable, Deadline, ShotboxError, until, type CallOptions, type Size } from '@shotbox/core/internal';
import { Devtools } from '../chromium/devtools.js';
import { ProblemLog, stopWatching } from '../pictures/problems.js';
import { defaultTimeoutMs, takePicture, type PagePicture, type PictureOptions } from '../pictures/take.js';
import { emulate, stopEmulating, viewportOf, type Viewport } from '../pictures/viewport.js';
import { findTab, type OpenTab, type TabQuery } from './find-tab.js';

export interface TabOptions extends Omit<PictureOptions, keyof CallOptions>, TabQuery {
  /** Gives the tab with a held viewport its own size back. */
  reset?: boolean;
}

export interface TabPicture extends PagePicture {
  id: string;
  /** The viewport that this tab keeps until it is reset. */
  held?: Viewport;
}

interface Connection {
  id: string;
  devtools: Devtools;
  close(): void;
}

const loadingMs = 5000;
const leavingMs = 2000;

async function connect({ endpoint, id }: OpenTab, deadline: Deadline): Promise<Connection> {
  const { WebSocket } = await import('ws');
  // Not the address in the browser's list, which could name any host.
  const socket = new WebSocket(`ws://${endpoint}/devtools/page/${encodeURIComponent(id)}`, { maxPayload: 2 ** 29 });
  const devtools = new Devtools((message) => socket.send(message));
  const closed = new ShotboxError('program-exited', 'the tab was closed, or its browser exited');
  socket.on('close', () => devtools.close(closed)).on('error', () => {});
  socket.on('message', (data: Buffer) => {
    try {
      devtools.receive(data.toString());
    } catch {
      devtools.close(new ShotboxError('unreadable', `${endpoint} does not speak the DevTools protocol`));
    }
  });
  try {
    await deadline.race(once(socket, 'open').catch(() => Promise.reject(closed)));
  } catch (error) {
    socket.terminate();
    throw error;
  }
  return { id, devtools, close: () => socket.terminate() };
}

/** A tab is listed under its address before it has left the empty page that it began on. */
async function letLoad({ devtools }: Connection, { url }: OpenTab, deadline: Deadline): Promise<void> {
  const awaitTruth = (part: Deadline, expression: string): Promise<unknown> =>
    until(part, polling(30), async () => {
      const reply = await devtools.root.send('Runtime.evaluate', { expression }).catch(() => undefined);
      return reply?.result.value ? { found: true } : { notYet: `${printable(url)} did not load` };
    });
  if (!url.startsWith('about:')) await awaitTruth(deadline, 'location.href !== "about:blank"');
  await deadline.attempt(loadingMs, (part) => awaitTruth(part, 'document.readyState === "complete"'));
}

/** The tabs of one session's programs. Chromium drops an emulation when its connection closes, so that one is kept. */
export class Tabs implements Disposable {
  readonly #programPids: () => readonly number[];
  readonly #screen: Size | undefined;
  #held: { connection: Connection; viewport: Viewport } | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  /** `screen` supplies the side of a viewport that a call leaves out. */
  constructor(programPids: () => readonly number[], screen?: Size) {
    this.#programPids = programPids;
    this.#screen = screen;
  }

  /** Takes a tab as it is. Any part of a viewport in `options` replaces the held one whole. Calls take turns. */
  async capture(options: TabOptions = {}, call = new Deadline()): Promise<TabPicture> {
    const sized =
      [options.width, options.height, options.deviceScale].some((part) => part !== undefined) || options.mobile;
    if (sized && options.reset) throw new ShotboxError('bad-input', 'give a tab a viewport or reset it, not both');
    const viewport = sized ? viewportOf(options, this.#screen) : undefined;
    const turn = this.#queue.then(() => this.#capture(options, viewport, call));
    this.#queue = turn.catch(() => {});
    return turn;
  }

  [Symbol.dispose](): void {
    this.#held?.connection.close();
    this.#held = undefined;
  }

  async #capture(options: TabOptions, viewport: Viewport | undefined, call: Deadline): Promise<TabPicture> {
    using deadline = call.child();
    // A short deadline is short for the wait too, but the time that a browser took to start is not taken off it.
    const timeoutMs = Math.min(defaultTimeoutMs, call.remainingMs);
    if (this.#held?.connection.devtools.root.lost.aborted) this[Symbol.dispose]();
    const found = await findTab(this.#programPids, { ...options, heldId: this.#held?.connection.id }, deadline);
    deadline.note('the tab did not answer\na script that never returns, or an open dialog, stops it');
    if (options.reset || (viewport && this.#held?.connection.id !== found.id)) await this.#release(deadline);
    const connection = this.#held?.connection.id === found.id ? this.#held.connection : await connect(found, deadline);
    const tab = connection.devtools.root;
    try {
      deadline.endWith(tab.lost);
      await deadline.race(tab.send('Inspector.enable'));
      await letLoad(connection, found, deadline);
      if (viewport) {
        this.#held = { connection, viewport };
        await deadline.race(emulate(tab, viewport));
      }
      const problems = new ProblemLog(connection.devtools);
      await deadline.race(problems.watch(tab));
      const picture = await takePicture({ tab, problems }, { ...options, timeoutMs }, deadline);
      return { id: found.id, ...picture, ...(this.#held?.connection === connection && { held: this.#held.viewport }) };
    } finally {
      // A full-page screenshot also follows the tab's requests.
      if (this.#held?.connection === connection)
        Promise.all([stopWatching(tab), tab.send('Network.disable')]).catch(() => {});
      else connection.close();
    }
  }

  async #release(deadline: Deadline): Promise<void> {
    const tab = this.#held?.connection.devtools.root;
    // Closing the connection would do it too, but not before the next screenshot is taken.
    if (tab) await deadline.attempt(leavingMs, () => stopEmulating(tab).catch(() => {}));
    this[Symbol.dispose]();
  }
}
