// Sway's configuration floats every window at the top left. This does the rest, as shotbox's X11 window manager does.
import { centreOf, formatSize, movedWithin, rectOf, type Rect, type Size } from '@shotbox/core/internal';
import type { SwayIpc } from '../sway/ipc.js';
import type { SwayWindow } from './survey.js';

interface Placement {
  /** Its size when it was last put in place. A new size means placing it again. */
  size: string;
  /** The box that it was last asked to take. */
  asked?: Rect | undefined;
  /** The size asked for before that, if the program had not drawn it by then. */
  overtaken?: string | undefined;
  /** A size larger than the screen, from which it has been asked to shrink. */
  tooLarge?: string | undefined;
  /** While it is maximized, the box to go back to. */
  restore?: Rect | undefined;
}

export class Arranger {
  readonly #ipc: SwayIpc;
  readonly #screen: Rect;
  readonly #placed = new Map<number, Placement>();

  constructor(ipc: SwayIpc, screen: Size) {
    this.#ipc = ipc;
    this.#screen = rectOf(screen);
  }

  /** Centres new dialogs, shrinks and moves windows onto the screen, and grants requests to be maximized. True if any moved. */
  async arrange(windows: SwayWindow[]): Promise<boolean> {
    for (const id of this.#placed.keys()) if (!windows.some((window) => window.id === id)) this.#placed.delete(id);
    let moved = false;
    for (const window of windows.toReversed()) {
      if (window.container.fullscreen_mode) continue;
      const parent = windows.find(({ id }) => id === window.parentId);
      if (await this.#place(window, parent)) moved = true;
    }
    return moved;
  }

  async resize(window: SwayWindow, box: Rect): Promise<void> {
    await this.#ask(window, movedWithin(box, this.#screen));
  }

  async maximize(window: SwayWindow): Promise<void> {
    const restore = this.#placed.get(window.id)?.restore ?? rectOf(window);
    await this.#ask(window, this.#screen, restore);
  }

  async #ask(window: SwayWindow, asked: Rect, restore?: Rect): Promise<void> {
    const [before, drawn] = [this.#placed.get(window.id)?.asked, window.shell?.geometry].map(
      (box) => box && formatSize(box),
    );
    const overtaken = window.shell && before !== drawn ? before : undefined;
    this.#placed.set(window.id, { size: formatSize(asked), asked, overtaken, restore });
    await this.#put(window, asked);
  }

  async #place(window: SwayWindow, parent: Rect | undefined): Promise<boolean> {
    const placing = this.#placed.get(window.id);
    if (window.shell && window.shell.maximized !== (placing?.restore !== undefined)) {
      await (placing?.restore ? this.resize(window, placing.restore) : this.maximize(window));
      return true;
    }
    const size = formatSize(window);
    if (placing?.size === size) return false;
    // Sway 1.10 takes whatever a program draws for its wish, and so undoes a request that came just before the drawing.
    if (placing?.asked && placing.overtaken === size) {
      await this.#put(window, placing.asked);
      return true;
    }
    const kept = { restore: placing?.restore, tooLarge: placing?.tooLarge };
    this.#placed.set(window.id, { ...kept, size });
    const fitted = {
      ...rectOf(window),
      width: Math.min(window.width, this.#screen.width),
      height: Math.min(window.height, this.#screen.height),
    };
    const { x, y } = movedWithin(parent && !placing ? centredOn(parent, fitted) : fitted, this.#screen);
    // Sway 1.10 lets a window grow past the screen. One that cannot shrink is asked only once for each size.
    if (formatSize(fitted) !== size && placing?.tooLarge !== size) {
      this.#placed.set(window.id, { ...kept, size: formatSize(fitted), tooLarge: size });
      await this.#put(window, { ...fitted, x, y });
      return true;
    }
    if (x === window.x && y === window.y) return false;
    return this.#ipc.command(window.id, `move absolute position ${x} ${y}`);
  }

  async #put({ id }: SwayWindow, { x, y, width, height }: Rect): Promise<void> {
    const commands = [`resize set ${width} px ${height} px`, `move absolute position ${x} ${y}`];
    await this.#ipc.command(id, 'fullscreen disable', ...commands);
  }
}

function centredOn(parent: Rect, { width, height }: Size): Rect {
  const { x, y } = centreOf(parent);
  return { x: x - Math.floor(width / 2), y: y - Math.floor(height / 2), width, height };
}
