import type { Grid } from '../grid.js';
import { TmuxLink } from './tmux-link.js';

const [escape, screenTitle, ignoredString] = Buffer.from('\x1bk_');

/**
 * A pane that we have followed from its first byte. The emulator reads the same output as tmux, and so draws just what
 * it would with no tmux between; `capture-pane` loses the colour of erased cells.
 */
export class OwnPane extends TmuxLink {
  #lastByte: number | undefined;

  unwrappedText(): string {
    return this.emulator.unwrappedText();
  }

  async resize({ columns, rows }: Grid): Promise<void> {
    await this.control.run(`resize-window -t ${this.pane} -x ${columns} -y ${rows}`);
    await this.sync();
  }

  scroll(lines: number): void {
    this.emulator.scroll(lines);
  }

  protected takeOutput(chunk: Buffer): void {
    this.onOutput(chunk);
    // Shells name a tmux window with `ESC k`, which xterm would print. As `ESC _` it is passed over.
    const shown = Buffer.from(chunk);
    for (let at = shown.indexOf(screenTitle!); at >= 0; at = shown.indexOf(screenTitle!, at + 1)) {
      if ((shown[at - 1] ?? this.#lastByte) === escape) shown[at] = ignoredString!;
    }
    this.#lastByte = chunk.at(-1);
    this.emulator.write(shown);
  }

  /** A layout lists each pane as `COLSxROWS,X,Y,ID`. A person who has attached may change it too. */
  protected override handleNotification(line: string): void {
    const [kind, , , visibleLayout = ''] = line.split(' ');
    if (kind !== '%layout-change') return;
    const size = new RegExp(`(\\d+)x(\\d+),\\d+,\\d+,${this.pane.slice(1)}\\b(?!x)`).exec(visibleLayout);
    if (size) this.emulator.resize({ columns: Number(size[1]), rows: Number(size[2]) });
  }

  protected poll(): Promise<unknown> {
    return this.control.run(`has-session -t ${this.pane}`);
  }
}
