// X gives a key to whoever has the keyboard as the server comes to it, so a check beforehand is not enough. While keys
// go out, the server is grabbed, so that no program can take the keyboard. That does not stop one from dying, so every
// other window has a passive grab of ours, which swallows the keys that would fall to it.
import type { KeyReceiver } from '@shotbox/core/internal';
import { pidOf } from '../windows/program.js';
import { topLevelOf } from '../windows/scene.js';
import type { X11Windows } from '../windows/windows.js';
import { unlessGone, type Connection } from '../wire/connection.js';
import { anyModifier, grabMode, none, pointerRoot } from '../wire/protocol.js';
import type { GrabWatcher } from './grabs.js';

const anyKey = 0;
/** Only another's grab of the server takes this long, and that holds the rest back as well as ours would. */
const serverGrabMs = 250;

export interface RaisedFence extends Disposable {
  /** Whether a key has been swallowed. Ask after a round trip. */
  readonly caught: boolean;
}

export interface Holder {
  pid: number | undefined;
  /** The window with the focus, unless it has the keyboard by a grab. */
  focus?: number;
}

async function innermostUnderPointer(x: Connection, window: number): Promise<number> {
  const { child = none } = (await unlessGone(x.ask('QueryPointer', window))) ?? {};
  return child === none ? window : innermostUnderPointer(x, child);
}

export class Fence {
  readonly #x: Connection;
  readonly #typist: Connection;
  readonly #grabs: GrabWatcher;
  readonly #windows: X11Windows;
  #blocked = false;

  /** `typist` is a connection for this alone, since asking for a server that another has grabbed blocks it. */
  constructor(x: Connection, typist: Connection, grabs: GrabWatcher, windows: X11Windows) {
    this.#x = x;
    this.#typist = typist;
    this.#grabs = grabs;
    this.#windows = windows;
  }

  async receiver(): Promise<KeyReceiver | undefined> {
    const { pid, focus } = await this.holder();
    if (pid === undefined) return undefined;
    if (focus !== undefined) return { pid };
    const { windows, popups } = await this.#windows.survey();
    const loose = [...popups.filter(({ ownerId }) => !ownerId), ...windows.slice(0, 1)];
    return { pid, grab: loose.some((shown) => shown.pid === pid && shown.surface.unmanaged) ? 'overlay' : 'plain' };
  }

  /** The program that a key would reach. A hot key that is down does not count: it was pressed for its daemon. */
  async holder(x = this.#x): Promise<Holder> {
    const [grab, { focus: set }] = await Promise.all([this.#grabs.keyboard(x), x.ask('GetInputFocus')]);
    if (grab?.pid !== undefined) return { pid: grab.pid };
    const focus = set === pointerRoot || set === x.root ? await innermostUnderPointer(x, x.root) : set;
    return focus === none || focus === x.root ? { pid: undefined } : { pid: await pidOf(x, focus), focus };
  }

  /**
   * Keeps the other programs from the server until the result is disposed of. Meanwhile use its connection alone: a grab
   * also stops one that is immune to grabs, if that had a request waiting.
   */
  async freeze(): Promise<Disposable & { x: Connection }> {
    const typist = this.#typist;
    const thaw = (): void => typist.send('UngrabServer');
    // What the window manager has done so far comes first.
    await this.#x.sync();
    if (!this.#blocked) {
      let timer: NodeJS.Timeout | undefined;
      const late = new Promise((resolve) => (timer = setTimeout(resolve, serverGrabMs)));
      this.#blocked = true;
      typist.send('GrabServer');
      await Promise.race([typist.sync().then(() => (this.#blocked = false)), late]).finally(() => clearTimeout(timer));
      if (!this.#blocked) return { x: typist, [Symbol.dispose]: thaw };
      thaw();
    }
    return { x: this.#x, [Symbol.dispose]: () => {} };
  }

  /** Swallows the keys for every window, but for those of the program that has the `focus`. */
  async raise(x = this.#x, focus?: number): Promise<RaisedFence> {
    const [{ children }, own] = await Promise.all([x.ask('QueryTree', x.root), focus && topLevelOf(x, focus)]);
    const fenced = focus ? children.filter((id) => id !== own && !x.sameClient(id, focus)) : [x.root, ...children];
    for (const id of fenced) x.send('GrabKey', id, 0, anyModifier, anyKey, grabMode.async, grabMode.async);
    const listening = x.on('KeyPress', () => (fence.caught = true));
    const fence = {
      caught: false,
      [Symbol.dispose]: () => {
        listening[Symbol.dispose]();
        for (const id of fenced) x.send('UngrabKey', id, anyKey, anyModifier);
      },
    };
    return fence;
  }
}
