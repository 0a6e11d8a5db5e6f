// The built-in window manager. It adds no frames, so a window's pixels and coordinates are its program's alone.
import { debug, messageOf, type Rect, type Size } from '@shotbox/core/internal';
import { DirectArranger, type Arranger } from '../windows/arranger.js';
import { allowedSize, sendProtocol } from '../windows/hints.js';
import type { Connection } from '../wire/connection.js';
import { currentTime, stackMode, type Events, type WindowChanges } from '../wire/protocol.js';
import { announceManager } from './announce.js';
import { ManagedWindow, publishNoFrame } from './managed-window.js';
import { centred, keptOnScreen } from './placement.js';
import { Stack } from './stack.js';

/** In the order of a ConfigureRequest's mask bits. */
const configureFields = ['x', 'y', 'width', 'height', 'borderWidth', 'sibling', 'stackMode'] as const;
const replayPointer = 2;

/** A FocusIn also comes when a grab starts or ends, and when the pointer alone decides where keys go. */
function isFocusChange({ mode, detail }: Events['FocusIn']): boolean {
  const [grab, ungrab, pointer] = [1, 2, 5];
  return mode !== grab && mode !== ungrab && detail < pointer;
}

function requestedChanges(request: Events['ConfigureRequest']): WindowChanges {
  const fields = configureFields.filter((_, bit) => request.mask & (1 << bit));
  return Object.fromEntries(fields.map((field) => [field, request[field]]));
}

export class WindowManager implements Arranger {
  readonly #x: Connection;
  readonly #screen: Size;
  readonly #stack: Stack;
  /** For windows that bypass the manager. */
  readonly #direct: Arranger;
  readonly #maximized: number[];
  #queue: Promise<void> = Promise.resolve();

  /** The caller has selected SubstructureRedirect on the root. */
  constructor(x: Connection, screen: Size) {
    this.#x = x;
    this.#screen = screen;
    this.#stack = new Stack(x);
    this.#direct = new DirectArranger(x, screen);
    this.#maximized = [x.atoms._NET_WM_STATE_MAXIMIZED_HORZ, x.atoms._NET_WM_STATE_MAXIMIZED_VERT];
    announceManager(x, screen);

    this.#handle('MapRequest', ({ wid }) => this.#manage(wid));
    this.#handle('ConfigureRequest', (request) => this.#configure(request.wid, requestedChanges(request)));
    this.#handle('ClientMessage', (message) => this.#obey(message));
    this.#handle('UnmapNotify', ({ wid }) => this.#forget(wid, true));
    this.#handle('DestroyNotify', ({ wid }) => this.#forget(wid, false));
    this.#handle('ReparentNotify', ({ wid, parent }) => (parent === x.root ? undefined : this.#forget(wid, false)));
    this.#handle('FocusIn', (event) => {
      const window = this.#stack.get(event.wid);
      if (window && isFocusChange(event)) this.#stack.noteFocus(window);
    });
    // Not queued: by the time that the press has been confirmed to its sender, it must be on its way to the program.
    x.on('ButtonPress', ({ wid }) => {
      const window = this.#stack.get(wid);
      if (window) this.#stack.activate(window);
      x.send('AllowEvents', replayPointer, currentTime);
    });
  }

  idle(): Promise<void> {
    return this.#queue;
  }

  focus(id: number): Promise<void> {
    return this.#inTurn(() => {
      const window = this.#stack.get(id);
      if (!window) return this.#direct.focus(id);
      this.#stack.raise(window);
      return this.#stack.focus(window);
    });
  }

  resize(id: number, size: Size): Promise<void> {
    return this.#inTurn(async () => {
      const window = this.#stack.get(id);
      if (!window) return this.#direct.resize(id, size);
      await window.refreshHints();
      window.setStates([...this.#maximized, this.#x.atoms._NET_WM_STATE_FULLSCREEN], false);
      this.#reshape(window, allowedSize(size, window.properties.hints));
    });
  }

  maximize(id: number): Promise<void> {
    return this.#inTurn(() => {
      const window = this.#stack.get(id);
      if (!window) return this.#direct.maximize(id);
      window.setStates(this.#maximized, true);
      return window.place();
    });
  }

  /** Some steps ask the server first, and a later step must not overtake them. */
  #inTurn(step: () => Promise<void> | void): Promise<void> {
    const done = this.#queue.then(step);
    this.#queue = done.catch((error: unknown) => debug(`window manager: ${messageOf(error)}`));
    return done;
  }

  #handle<Name extends keyof Events>(name: Name, step: (event: Events[Name]) => Promise<void> | void): void {
    this.#x.on(name, (event) => void this.#inTurn(() => step(event)));
  }

  async #manage(id: number): Promise<void> {
    const window = this.#stack.get(id) ?? (await ManagedWindow.read(this.#x, id, this.#screen));
    if (!window) return;
    const { box, hints, isDialog, focusing } = window.properties;
    if (isDialog) window.place(this.#centred(window, box));
    else window.place(hints.placedByUser ? box : { ...box, x: 0, y: 0 });
    this.#stack.add(window);
    window.show();
    if (focusing !== 'never') this.#stack.focus(window);
  }

  #forget(id: number, stillExists: boolean): void {
    const window = this.#stack.get(id);
    if (!window) return;
    if (stillExists) window.withdraw();
    this.#stack.remove(window);
  }

  async #configure(id: number, changes: WindowChanges): Promise<void> {
    const window = this.#stack.get(id);
    if (!window) return this.#x.send('ConfigureWindow', id, changes);
    if (window.properties.isDialog) await window.refreshHints();
    this.#reshape(window, changes);
    if (changes.stackMode === stackMode.above) this.#stack.raiseWithDialogs(window);
    if (changes.stackMode === stackMode.below) this.#stack.lower(window);
  }

  #reshape(window: ManagedWindow, changes: Partial<Rect>): void {
    const { box, hints, isDialog } = window.properties;
    const { x = box.x, y = box.y, width = box.width, height = box.height } = changes;
    const wanted = { x, y, width, height };
    if (!isDialog) window.place(wanted);
    else if (width !== box.width || height !== box.height) window.place(this.#centred(window, wanted));
    else window.place(keptOnScreen(wanted, hints, this.#screen));
  }

  #centred({ properties }: ManagedWindow, size: Size): Rect {
    return centred(size, properties.hints, this.#screen, this.#stack.get(properties.parentId)?.bounds);
  }

  #obey({ wid, message_type: type, data }: Events['ClientMessage']): void {
    const { atoms } = this.#x;
    if (type === atoms._NET_REQUEST_FRAME_EXTENTS) return publishNoFrame(this.#x, wid);
    const window = this.#stack.get(wid);
    if (!window) return;
    if (type === atoms._NET_ACTIVE_WINDOW) this.#stack.activate(window);
    if (type === atoms._NET_CLOSE_WINDOW) sendProtocol(this.#x, wid, 'WM_DELETE_WINDOW');
    if (type === atoms._NET_WM_STATE) {
      const [action = 0, ...states] = data.slice(0, 3);
      const known = [...this.#maximized, atoms._NET_WM_STATE_FULLSCREEN, atoms._NET_WM_STATE_MODAL];
      const asked = known.filter((state) => states.includes(state));
      window.setStates(asked, [false, true][action]);
      window.place();
    }
  }
}
