// Some toolkits that answer no ping, Tk among them, do refuse a request for a selection that they do not have. They come
// to that in its turn among their events, so it is as good as a ping.
import { speaks } from '../windows/hints.js';
import type { Connection } from '../wire/connection.js';
import { none } from '../wire/protocol.js';

export class Echoes {
  readonly #x: Connection;
  readonly #requestor: number;
  /** Windows that have not answered yet, each with the number of its first request. */
  readonly #tried = new Map<number, number>();
  readonly #answering = new Set<number>();
  #serials = 0;

  constructor(x: Connection) {
    this.#x = x;
    this.#requestor = x.createHiddenWindow();
    // Each window is tried as it appears: later, silence could also mean that it is busy.
    x.on('MapNotify', ({ wid }) => void this.#try(wid).catch(() => {}));
    x.on('DestroyNotify', ({ wid }) => this.#tried.delete(wid) || this.#answering.delete(wid));
    this.onAnswer((serial) => {
      for (const [window, first] of this.#tried) {
        if (first === serial && this.#tried.delete(window)) this.#answering.add(window);
      }
    });
  }

  answers(window: number): boolean {
    return this.#answering.has(window);
  }

  /** Returns the number that the answer will have. To a program that does not answer, it is an event to skip. */
  ask(window: number): number {
    const { _NET_WM_PING: name } = this.#x.atoms;
    const request = { owner: window, requestor: this.#requestor, selection: name, target: name, property: none };
    this.#x.send('SendEvent', window, 0, 0, { name: 'SelectionRequest', time: ++this.#serials, ...request });
    return this.#serials;
  }

  onAnswer(listener: (serial: number) => void): Disposable {
    return this.#x.on('SelectionNotify', ({ requestor, time }) => requestor === this.#requestor && listener(time));
  }

  async #try(window: number): Promise<void> {
    const isNew = (): boolean => !this.#tried.has(window) && !this.#answering.has(window);
    if (isNew() && !(await speaks(this.#x, window, '_NET_WM_PING')) && isNew())
      this.#tried.set(window, this.ask(window));
  }
}
