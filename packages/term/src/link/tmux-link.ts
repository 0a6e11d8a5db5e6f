import { ShotboxError, type Cleanup, type Deadline } from '@shotbox/core/internal';
import type { Emulator } from '../emulator/emulator.js';
import type { Grid } from '../grid.js';
import type { Link } from './link.js';
import type { TmuxControl } from './tmux-control.js';
import { tmuxWord, unescapeOutput } from './tmux-protocol.js';
import type { Tty } from './tty.js';

export interface TmuxParts {
  emulator: Emulator;
  control: TmuxControl;
  /** Such as `%3`. */
  pane: string;
  tty: Tty;
  attachCommand: readonly string[];
  cleanup: Cleanup;
}

/** tmux's parser takes only so many arguments in one command. */
const bytesPerCommand = 512;

/**
 * tmux reads a pane a few kilobytes at a time, so a poll may fall in the middle of a redraw that is already written.
 */
const maxPolls = 4;

/** A pane, driven through control mode. It is tmux that answers the program's queries. */
export abstract class TmuxLink implements Link {
  readonly term = 'tmux-256color';
  readonly tty: Tty;
  readonly lost: AbortSignal;
  readonly attachCommand: readonly string[];
  onOutput: Link['onOutput'] = () => {};
  protected readonly emulator: Emulator;
  protected readonly control: TmuxControl;
  protected readonly pane: string;
  readonly #cleanup: Cleanup;
  #outputCount = 0;

  constructor({ emulator, control, pane, tty, attachCommand, cleanup }: TmuxParts) {
    this.tty = tty;
    this.lost = control.lost;
    this.attachCommand = attachCommand;
    this.emulator = emulator;
    this.control = control;
    this.pane = pane;
    this.#cleanup = cleanup;
    const ownOutput = `%output ${pane} `;
    control.onNotification = (line) => {
      if (line.startsWith(ownOutput)) {
        this.#outputCount++;
        this.takeOutput(unescapeOutput(line.slice(ownOutput.length)));
      } else if (line.startsWith('%output ')) return;
      else this.handleNotification?.(line);
      emulator.changes.notify();
    };
  }

  abstract unwrappedText(): string;
  abstract resize(grid: Grid): Promise<void>;
  abstract scroll(lines: number): void;
  protected abstract takeOutput(chunk: Buffer): void;
  protected handleNotification?(line: string): void;
  /** One exchange with tmux, which fails if the pane has gone. */
  protected abstract poll(): Promise<unknown>;

  flush(): void {}

  async sync(): Promise<void> {
    for (let poll = 0, before = -1; poll < maxPolls && before !== this.#outputCount; poll++) {
      before = this.#outputCount;
      await this.poll().catch((error: unknown) => {
        const isRefusal = error instanceof ShotboxError && error.code === 'tool-failed';
        throw isRefusal ? this.control.abandon(`its pane has closed (${error.headline})`) : error;
      });
    }
  }

  async write(input: Buffer, deadline?: Deadline): Promise<void> {
    await this.#requireInput();
    for (let at = 0; at < input.length; at += bytesPerCommand) {
      deadline?.signal.throwIfAborted();
      // As numbers, so that no text is ever taken for a key's name or a command.
      const bytes = input.toString('hex', at, at + bytesPerCommand).replaceAll(/../g, ' $&');
      await Promise.all([
        // A person who has scrolled back has put the pane in copy mode, which would take the keys for its own commands.
        this.control.run(`copy-mode -q -t ${this.pane}`),
        this.control.run(`send-keys -t ${this.pane} -H${bytes}`),
      ]);
    }
  }

  async paste(text: string): Promise<void> {
    await this.#requireInput();
    // Of a pane that we joined late, only tmux knows whether the program wants pastes marked.
    const buffer = `shotbox-${process.pid}`;
    // From 3.7 tmux rewrites what it takes for unsafe, unless given -S, which earlier ones refuse.
    const [usage = ''] = await this.control.run('list-commands paste-buffer');
    const verbatim = /\[-\w*S\w*\]/.test(usage) ? ' -S' : '';
    await Promise.all([
      this.control.run(`set-buffer -b ${buffer} -- ${tmuxWord(text)}`),
      this.control.run(`paste-buffer -d -p${verbatim} -b ${buffer} -t ${this.pane}`),
    ]);
  }

  async reset(): Promise<void> {
    this.tty.print('\x18\x1b[?1049l\x1bc\x1b[3J');
    await this.sync();
    this.emulator.reset();
  }

  /** tmux drops what is sent to a pane whose input is off, and reports no error. */
  async #requireInput(): Promise<void> {
    const [off] = await this.control.run(`display-message -p -t ${this.pane} '#{pane_input_off}'`);
    if (off !== '1') return;
    throw new ShotboxError('not-actionable', `the tmux pane ${this.pane} has its input turned off`, {
      details: [`in that tmux, select-pane -e -t ${this.pane} turns it on`],
    });
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.#cleanup[Symbol.asyncDispose]();
  }
}
