import { ChangeSignal, quote, until, type Deadline } from '@shotbox/core/internal';
import { sendProtocol, speaks } from '../windows/hints.js';
import { describeProgram, pidOf } from '../windows/program.js';
import { surfaceOf } from '../windows/scene.js';
import { focusedTopLevel, type Survey, type TopLevel } from '../windows/survey.js';
import type { X11Windows } from '../windows/windows.js';
import type { Connection } from '../wire/connection.js';
import { none } from '../wire/protocol.js';
import { untilAsleep, untilWoken } from './asleep.js';
import { Echoes } from './echoes.js';
import type { GrabWatcher } from './grabs.js';

/** Qt answers a ping as it reads it, and handles the keys that it read along with it afterwards. */
const pingsEach = 2;

/** The window to ask about a child of the root. A popup's owner answers for it. */
function answering({ windows, popups }: Survey, id: number | undefined): TopLevel | undefined {
  const popup = popups.find(({ surface }) => surface.id === id);
  return windows.find(({ surface, client }) => surface.id === id || client.id === popup?.ownerId) ?? popup;
}

/** Remembers which windows were sent input, and finds out when their programs have handled it. */
export class Receivers {
  readonly #x: Connection;
  readonly #windows: X11Windows;
  readonly #grabs: GrabWatcher;
  readonly #echoes: Echoes;
  /** The programs that were sent keys, and have not been seen to read them. */
  readonly #keyed = new Set<number>();
  /** Children of the root, each with the number of the last input that it was sent. */
  readonly #pending = new Map<number, number>();
  #hovered: [window: number, input: number] | undefined;
  #inputs = 0;
  #pings = 0;

  constructor(x: Connection, windows: X11Windows, grabs: GrabWatcher) {
    this.#grabs = grabs;
    this.#echoes = new Echoes(x);
    this.#x = x;
    this.#windows = windows;
    x.on('UnmapNotify', ({ wid }) => this.#pending.delete(wid));
  }

  /** Each of these three also waits for the server to have acted on what was sent. */
  async sentKeys(pid?: number): Promise<void> {
    if (pid !== undefined) this.#keyed.add(pid);
    const window = await focusedTopLevel(this.#x);
    if (window) this.#pending.set(window, ++this.#inputs);
  }

  async sentButtons(): Promise<void> {
    const { child } = await this.#x.ask('QueryPointer', this.#x.root);
    if (child !== none) this.#pending.set(child, ++this.#inputs);
  }

  /** Only where the pointer ends up counts, so that passing over a hung program holds nothing up. */
  async sentMotion(): Promise<void> {
    const { child } = await this.#x.ask('QueryPointer', this.#x.root);
    this.#hovered = [child, ++this.#inputs];
  }

  /** False if, for a program that answers nothing, that could only be judged from its process. */
  async drain(deadline: Deadline): Promise<boolean> {
    let certain = true;
    const upTo = this.#inputs;
    const sentTo = [...this.#pending.keys(), this.#hovered?.[0]];
    try {
      const asked = new Set<number>();
      // Handling input can move the keyboard, as when it closes a dialog, and the next to have it is asked too.
      for (let again = true; again;) {
        const [survey, grab] = await deadline.race(Promise.all([this.#windows.survey(), this.#grabs.keyboard()]));
        const grabbing = grab && [...survey.popups, ...survey.windows].find(({ pid }) => pid === grab.pid);
        const focused = answering(survey, grabbing?.surface.id) ?? survey.windows.find((window) => window.focused);
        again = false;
        for (const window of [...sentTo.splice(0).map((id) => answering(survey, id)), focused]) {
          if (!window || asked.has(window.client.id)) continue;
          asked.add(window.client.id);
          if (!(await this.#awaitHandled(window, deadline))) certain = false;
          again = true;
        }
      }
      return certain;
    } finally {
      // Also after a failure: a program that hangs must not hold up later input to the others.
      for (const [window, input] of this.#pending) if (input <= upTo) this.#pending.delete(window);
      if (this.#hovered && this.#hovered[1] <= upTo) this.#hovered = undefined;
    }
  }

  async #awaitHandled(window: TopLevel, deadline: Deadline): Promise<boolean> {
    const x = this.#x;
    const { client, pid, title } = window;
    const notYet = describeProgram(pid, `did not handle the input to ${quote(title)}`);
    deadline.note(notYet);
    const pings = await deadline.race(speaks(x, client.id, '_NET_WM_PING'));
    const answers = pings || this.#echoes.answers(client.id);
    if (answers) {
      for (let count = 0; count < pingsEach; count++) await this.#ping(client.id, pings, notYet, deadline);
    } else if (pid !== undefined) {
      // The root window is the server's own.
      const server = { pid: await deadline.race(pidOf(x, x.root)), roundTrips: () => x.sync().then(() => x.sync()) };
      const nudge = async (): Promise<boolean> => (this.#echoes.ask(client.id), !!(await surfaceOf(x, client.id)));
      if ((await untilAsleep(pid, server, deadline)) && this.#keyed.has(pid))
        await untilWoken(pid, nudge, server, deadline);
    }
    if (pid !== undefined) this.#keyed.delete(pid);
    return answers;
  }

  /** A window that closes will never answer, and has no need to. */
  async #ping(id: number, pings: boolean, notYet: string, deadline: Deadline): Promise<void> {
    const x = this.#x;
    const serial = pings ? ++this.#pings : this.#echoes.ask(id);
    const news = new ChangeSignal();
    let over = false;
    const end = (): void => {
      over = true;
      news.notify();
    };
    using _answer = pings
      ? x.on('ClientMessage', ({ data }) => data[0] === x.atoms._NET_WM_PING && data[1] === serial && end())
      : this.#echoes.onAnswer((answered) => answered === serial && end());
    using _closing = x.on('UnmapNotify', ({ wid }) => wid === id && end());
    if (pings) sendProtocol(x, id, '_NET_WM_PING', serial);
    if (!(await deadline.race(surfaceOf(x, id)))) return;
    await until(deadline, news, () => (over ? { found: true } : { notYet }));
  }
}
