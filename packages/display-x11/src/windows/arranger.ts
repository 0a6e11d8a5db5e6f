import { rectOf, type Size } from '@shotbox/core/internal';
import type { AtomName } from '../wire/atoms.js';
import type { Connection } from '../wire/connection.js';
import { readNumbers } from '../wire/properties.js';
import { eventMask, pointerRoot, stackMode } from '../wire/protocol.js';
import { allowedSize, readSizeHints } from './hints.js';

/** What arranges windows: the built-in window manager, or ourselves as one more client. */
export interface Arranger {
  /** Resolves when it has handled every event received so far. */
  idle(): Promise<void>;
  focus(id: number): Promise<void>;
  resize(id: number, size: Size): Promise<void>;
  maximize(id: number): Promise<void>;
}

/** In an EWMH message: a pager sent it, at the user's request. */
const fromPager = 2;

/** For a display with no window manager, or with one that the user runs in it. */
export class DirectArranger implements Arranger {
  readonly #x: Connection;
  readonly #screen: Size;

  constructor(x: Connection, screen: Size) {
    this.#x = x;
    this.#screen = screen;
  }

  async idle(): Promise<void> {}

  async focus(id: number): Promise<void> {
    this.#askManager(id, '_NET_ACTIVE_WINDOW', [fromPager]);
    this.#x.send('ConfigureWindow', id, { stackMode: stackMode.above });
    this.#x.send('SetInputFocus', id, pointerRoot);
  }

  async resize(id: number, size: Size): Promise<void> {
    const allowed = allowedSize(size, await readSizeHints(this.#x, id));
    this.#askMaximized(id, false);
    this.#x.send('ConfigureWindow', id, allowed);
  }

  async maximize(id: number): Promise<void> {
    const x = this.#x;
    const [managed, hints] = await Promise.all([readNumbers(x, id, 'WM_STATE'), readSizeHints(x, id)]);
    if (managed.length > 0) this.#askMaximized(id, true);
    else x.send('ConfigureWindow', id, { ...rectOf(allowedSize(this.#screen, hints)), borderWidth: 0 });
  }

  #askMaximized(id: number, maximized: boolean): void {
    const { _NET_WM_STATE_MAXIMIZED_HORZ: across, _NET_WM_STATE_MAXIMIZED_VERT: down } = this.#x.atoms;
    this.#askManager(id, '_NET_WM_STATE', [Number(maximized), across, down, fromPager]);
  }

  #askManager(id: number, message: AtomName, data: number[]): void {
    const x = this.#x;
    x.send('SendClientMessage', x.root, id, x.atoms[message], 32, data, eventMask.SubstructureRedirect);
  }
}
