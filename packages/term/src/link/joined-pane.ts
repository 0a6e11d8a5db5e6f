import { Frames, synchronizedOutput } from '../emulator/frames.js';
import type { Grid } from '../grid.js';
import { paneFormat, readPane } from './pane-state.js';
import { TmuxLink, type TmuxParts } from './tmux-link.js';

const frameEdges = new RegExp(String.raw`\x1b\[\?(?:\d+;)*${synchronizedOutput}(?:;\d+)*([hl])`, 'g');

/** tmux is asked a moment after a frame's end, and a program may always have begun the next by then. */
const maxFramesAwaited = 3;

/** An existing pane, whose past output we never saw. The emulator is redrawn from what tmux says is there. */
export class JoinedPane extends TmuxLink {
  readonly residentPid: number;
  readonly #frames = new Frames(this.emulator.frames.slow);
  /** The end of the last output, in which a sequence may have begun. */
  #tail = '';
  #historyLines = 0;
  #scrolledBack = 0;
  #lastRedraw = '';
  #unwrapped = '';

  constructor(parts: TmuxParts, residentPid: number) {
    super(parts);
    this.residentPid = residentPid;
    parts.cleanup.use(this.#frames);
  }

  unwrappedText(): string {
    return this.#unwrapped;
  }

  /** Says how large this client is, as a person's terminal would, which leaves no setting behind. */
  async resize({ columns, rows }: Grid): Promise<void> {
    await this.control.run(`refresh-client -C ${columns}x${rows}`);
    await this.sync();
  }

  scroll(lines: number): void {
    const before = this.#scrolledBack;
    this.#scrolledBack = Math.max(0, Math.min(before - lines, this.#historyLines));
    if (this.#scrolledBack !== before) this.emulator.changes.notify();
  }

  async awaitFrame(): Promise<void> {
    for (let frame = 0; frame < maxFramesAwaited && this.#frames.isOpen; frame++) {
      await this.#frames.between(() => {});
      await this.sync();
    }
    if (this.#frames.isOpen) await this.poll(true);
  }

  /** tmux shows a frame half drawn, but passes on the marks round it. */
  protected takeOutput(chunk: Buffer): void {
    const output = this.#tail + chunk.toString('latin1');
    for (const [, final] of output.matchAll(frameEdges)) this.#frames[final === 'h' ? 'begin' : 'end']();
    this.#tail = /\x1b(?:\[[?\d;]{0,40})?$/.exec(output.slice(-43))?.[0] ?? '';
  }

  protected async poll(evenHalfDrawn = false): Promise<void> {
    const { emulator, control, pane } = this;
    const back = this.#scrolledBack;
    const range = back === 0 ? '' : `-S ${-back} -E ${emulator.grid.rows - 1 - back}`;
    const [[state = ''], rows, joined] = await Promise.all([
      control.run(`display-message -p -t ${pane} '${paneFormat}'`),
      control.run(`capture-pane -p -e -N -t ${pane} ${range}`),
      control.run(`capture-pane -p -J -t ${pane} ${range}`),
    ]);
    // The last whole frame stays.
    if (this.#frames.isOpen && !evenHalfDrawn) return;
    const { grid, historyLines, title, redraw } = readPane(state, rows, back);
    this.#historyLines = historyLines;
    this.#unwrapped = joined.join('\n');
    emulator.title = title;
    const resized = grid.columns !== emulator.grid.columns || grid.rows !== emulator.grid.rows;
    if (resized) emulator.resize(grid);
    // A redraw wakes every wait, which then polls again: without a change, that would never end.
    if (resized || redraw !== this.#lastRedraw) emulator.write((this.#lastRedraw = redraw));
  }
}
