import { rectOf, type Rect, type Size } from '@shotbox/core/internal';
import { acceptsFocus, readSizeHints, sendProtocol, speaks, type SizeHints } from '../windows/hints.js';
import { unlessGone, type Connection } from '../wire/connection.js';
import { readNumbers, writeNumbers } from '../wire/properties.js';
import { anyModifier, eventMask, grabMode, none, pointerRoot } from '../wire/protocol.js';

const wmState = { withdrawn: 0, normal: 1 };
/** The wheel is left out: scrolling a window does not raise it. */
const focusingButtons = [1, 2, 3];

interface WindowProperties {
  /** Where it is when it is neither maximized nor fullscreen. */
  box: Rect;
  hints: SizeHints;
  /** Its `_NET_WM_STATE` atoms. */
  states: Set<number>;
  parentId: number | undefined;
  isDialog: boolean;
  /** ICCCM's input models: we give it the keyboard, we offer and it takes it, or it has no use for it. */
  focusing: 'given' | 'offered' | 'never';
}

/** One window under the built-in manager: what it asked for, and the requests that show it so. */
export class ManagedWindow {
  readonly id: number;
  readonly properties: WindowProperties;
  readonly #x: Connection;
  readonly #screen: Size;
  #awaitsClick = false;

  /** Undefined if the window has gone already. */
  static async read(x: Connection, id: number, screen: Size): Promise<ManagedWindow | undefined> {
    const [geometry, hints, states, [parentId], types, accepts, takes] = await Promise.all([
      unlessGone(x.ask('GetGeometry', id)),
      readSizeHints(x, id),
      readNumbers(x, id, '_NET_WM_STATE'),
      readNumbers(x, id, 'WM_TRANSIENT_FOR'),
      readNumbers(x, id, '_NET_WM_WINDOW_TYPE'),
      acceptsFocus(x, id),
      speaks(x, id, 'WM_TAKE_FOCUS'),
    ]);
    if (!geometry) return undefined;
    const centredTypes = [x.atoms._NET_WM_WINDOW_TYPE_DIALOG, x.atoms._NET_WM_WINDOW_TYPE_SPLASH];
    return new ManagedWindow(x, id, screen, {
      box: { ...rectOf(geometry), x: geometry.xPos, y: geometry.yPos },
      hints,
      states: new Set(states),
      parentId,
      isDialog: Boolean(parentId) || types.some((type) => centredTypes.includes(type)),
      focusing: accepts ? 'given' : takes ? 'offered' : 'never',
    });
  }

  private constructor(x: Connection, id: number, screen: Size, properties: WindowProperties) {
    this.#x = x;
    this.id = id;
    this.#screen = screen;
    this.properties = properties;
  }

  /** Where it is now. */
  get bounds(): Rect {
    const { atoms } = this.#x;
    const { box, states } = this.properties;
    const fills = (state: number): boolean => states.has(state) || states.has(atoms._NET_WM_STATE_FULLSCREEN);
    return {
      ...box,
      ...(fills(atoms._NET_WM_STATE_MAXIMIZED_HORZ) && { x: 0, width: this.#screen.width }),
      ...(fills(atoms._NET_WM_STATE_MAXIMIZED_VERT) && { y: 0, height: this.#screen.height }),
    };
  }

  get isModal(): boolean {
    return this.properties.states.has(this.#x.atoms._NET_WM_STATE_MODAL);
  }

  async refreshHints(): Promise<void> {
    this.properties.hints = await readSizeHints(this.#x, this.id);
  }

  show(): void {
    writeNumbers(this.#x, this.id, 'WM_STATE', 'WM_STATE', [wmState.normal, none]);
    writeNumbers(this.#x, this.id, '_NET_WM_DESKTOP', 'CARDINAL', [0]);
    publishNoFrame(this.#x, this.id);
    this.#x.send('MapWindow', this.id);
  }

  withdraw(): void {
    this.awaitClick(false);
    writeNumbers(this.#x, this.id, 'WM_STATE', 'WM_STATE', [wmState.withdrawn, none]);
  }

  /** Turns states on or off; without `on`, toggles them. */
  setStates(atoms: readonly number[], on?: boolean): void {
    const { states } = this.properties;
    for (const atom of atoms) {
      if (on ?? !states.has(atom)) states.add(atom);
      else states.delete(atom);
    }
    writeNumbers(this.#x, this.id, '_NET_WM_STATE', 'ATOM', [...states]);
  }

  /** A program waits to hear where it is after each request, also when nothing has changed (ICCCM 4.1.5). */
  place(box = this.properties.box): void {
    this.properties.box = box;
    const geometry = { ...this.bounds, borderWidth: 0 };
    this.#x.send('ConfigureWindow', this.id, geometry);
    const event = { wid: this.id, wid1: this.id, aboveSibling: none, overrideRedirect: 0, ...geometry };
    this.#x.send('SendEvent', this.id, 0, eventMask.StructureNotify, { name: 'ConfigureNotify', ...event });
  }

  giveKeyboard(): void {
    // Also for one that will take it by itself, so that keys sent before it has done so do not go to another.
    this.#x.send('SetInputFocus', this.id, pointerRoot);
    if (this.properties.focusing === 'offered') sendProtocol(this.#x, this.id, 'WM_TAKE_FOCUS');
  }

  /** While this is on, a press on the window freezes the pointer until the manager has seen it. */
  awaitClick(on: boolean): void {
    if (on === this.#awaitsClick) return;
    this.#awaitsClick = on;
    const how = [0, eventMask.ButtonPress, grabMode.sync, grabMode.async, none, none] as const;
    for (const button of focusingButtons) {
      if (on) this.#x.send('GrabButton', this.id, ...how, button, anyModifier);
      else this.#x.send('UngrabButton', this.id, button, anyModifier);
    }
  }
}

export function publishNoFrame(x: Connection, id: number): void {
  writeNumbers(x, id, '_NET_FRAME_EXTENTS', 'CARDINAL', [0, 0, 0, 0]);
}
