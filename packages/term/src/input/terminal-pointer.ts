import { ShotboxError, type Point, type Pointer } from '@shotbox/core/internal';
import { parseKey } from '@shotbox/input/internal';
import type { Emulator } from '../emulator/emulator.js';
import type { Link } from '../link/link.js';
import type { TerminalProcess } from '../terminal-process.js';
import type { Feed } from './feed.js';
import type { TerminalKeys } from './terminal-keys.js';

interface Parts {
  emulator: Emulator;
  link: Link;
  occupant: TerminalProcess;
  feed: Feed;
  keys: TerminalKeys;
}

const [released, pressed, moved] = [0, 1, 32];
const [noButton, wheel] = [3, 4];
const middleButton = 2;
const linesPerClick = 3;

/** From X's number for a button to xterm's. */
function reported(button: number): number {
  return button <= 3 ? button - 1 : button;
}

/** Points are pixels of the screenshot, as on any screen. The program is told the cell, if it has asked to. */
export class TerminalPointer implements Pointer {
  readonly #parts: Parts;
  readonly #down = new Set<number>();
  #at: Point = { x: 0, y: 0 };

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  async position(): Promise<Point> {
    return this.#at;
  }

  async move(to: Point): Promise<void> {
    this.#at = to;
    const [held] = this.#down;
    await this.#parts.link.sync();
    await this.#tell(held === undefined ? noButton : reported(held), moved);
  }

  moveBy(dx: number, dy: number): Promise<void> {
    return this.move({ x: Math.max(0, this.#at.x + dx), y: Math.max(0, this.#at.y + dy) });
  }

  async set(button: number, down: boolean): Promise<void> {
    const { emulator, occupant, feed } = this.#parts;
    if (!down) return this.#down.delete(button) ? this.#tell(reported(button), released) : undefined;
    await feed.send(() => (this.#isWanted ? this.#report(reported(button), pressed) : ''));
    if (this.#isWanted) return void this.#down.add(button);
    if (button === middleButton) return feed.paste(emulator.clipboard);
    throw new ShotboxError('not-actionable', `${occupant.name} has not asked for the mouse, so a click does nothing`, {
      details: ['use keys, or turn its mouse support on'],
    });
  }

  async scroll(dx: number, dy: number): Promise<void> {
    const { emulator, link, occupant, feed, keys } = this.#parts;
    await link.sync();
    if (!occupant.isRunning || !(this.#isWanted || emulator.onAlternateScreen)) return link.scroll(dy * linesPerClick);
    const directions = [
      { clicks: Math.abs(dy), action: dy < 0 ? 0 : 1, arrow: dy < 0 ? 'Up' : 'Down' },
      { clicks: Math.abs(dx), action: dx < 0 ? 2 : 3, arrow: dx < 0 ? 'Left' : 'Right' },
    ];
    for (const { clicks, action, arrow } of directions) {
      // A full-screen program that ignores the mouse gets arrow keys, as it does from a desktop's terminal.
      const click = (): Buffer | string =>
        this.#isWanted ? this.#report(wheel, action) : keys.codeOf(parseKey(arrow)).repeat(linesPerClick);
      for (let count = 0; count < clicks; count++) await feed.send(click);
    }
  }

  get #isWanted(): boolean {
    return this.#parts.emulator.modes.mouseTrackingMode !== 'none';
  }

  /** For motion and release, which are no failure when the program has stopped listening, or has exited. */
  async #tell(button: number, action: number): Promise<void> {
    if (!this.#isWanted || !this.#parts.occupant.isRunning) return;
    await this.#parts.feed
      .send(() => this.#report(button, action))
      .catch((error: unknown) => {
        if (this.#parts.occupant.isRunning) throw error;
      });
  }

  #report(button: number, action: number): Buffer {
    const { emulator, keys } = this.#parts;
    const { x, y } = this.#at;
    const [col, row] = [Math.floor(x / emulator.cell.width), Math.floor(y / emulator.cell.height)];
    const [ctrl, alt, shift] = [keys.modifiers.has('control'), keys.modifiers.has('alt'), keys.modifiers.has('shift')];
    const report = emulator.reportMouse({ col, row, x, y, button, action, ctrl, alt, shift });
    if (report.length > 0 || action !== pressed || Math.max(col, row) < 223) return report;
    throw new ShotboxError('not-actionable', "this program's mouse protocol ends at row and column 222");
  }
}
