import {
  Cleanup,
  Pattern,
  patternSource,
  Deadline,
  waitForTerminalText,
  type Bitmap,
  type CallOptions,
} from '@shotbox/core/internal';
import { Keyboard } from '@shotbox/input/internal';
import { Seal, type Exit, type SealedProcess } from '@shotbox/seal';
import type { Cell } from './emulator/cells.js';
import { startTerminal, type TerminalOptions } from './start-terminal.js';
import type { TerminalDisplay } from './terminal-display.js';

export interface RunOptions extends Pick<TerminalOptions, 'size' | 'scheme' | 'font' | 'tmux'> {
  cwd?: string;
  /** Added to the sealed environment. */
  env?: Record<string, string>;
}

const defaultTimeoutMs = 30_000;

/** One program on a terminal in this process, with a scratch home. A `Session` adds the mouse, recording and the rest. */
export class Terminal implements AsyncDisposable {
  /** The screen can still be read afterwards. */
  readonly exited: Promise<Exit>;
  readonly #display: TerminalDisplay;
  readonly #keyboard: Keyboard;
  readonly #cleanup: Cleanup;

  static async run(argv: readonly string[], { cwd, env, ...options }: RunOptions = {}): Promise<Terminal> {
    await using cleanup = new Cleanup();
    using deadline = new Deadline({ timeoutMs: defaultTimeoutMs });
    const seal = cleanup.use(await Seal.create({ env }));
    const display = cleanup.use(await startTerminal(seal, options, deadline));
    return new Terminal(display, await display.spawn(argv, { cwd }), cleanup.move());
  }

  private constructor(display: TerminalDisplay, program: SealedProcess, cleanup: Cleanup) {
    this.exited = program.exited;
    this.#display = display;
    this.#keyboard = new Keyboard(display.keys);
    this.#cleanup = cleanup;
  }

  /** Presses each chord in turn: `Down`, `ctrl+c`. */
  key(...chords: string[]): Promise<void> {
    return this.#within({}, (deadline) => this.#keyboard.press(chords, {}, deadline));
  }

  /** Types any Unicode, with `\n` as Enter. */
  type(text: string, options: CallOptions = {}): Promise<void> {
    return this.#within(options, (deadline) => this.#keyboard.type(text, {}, deadline));
  }

  /** Waits until the pattern is anywhere on the screen, and returns the screen's text. */
  waitForText(pattern: string | RegExp, options: CallOptions = {}): Promise<string> {
    return this.#within(options, (deadline) =>
      waitForTerminalText(this.#display, new Pattern(patternSource(pattern)), deadline),
    );
  }

  text(): Promise<string> {
    return this.#display.text();
  }

  /** By row, then column. */
  cells(): Promise<Cell[][]> {
    return this.#display.cells();
  }

  /** The screen as pixels, which `writePng` of `@shotbox/pixels` saves. */
  async picture(): Promise<Bitmap> {
    return (await this.#display.capture()).bitmap;
  }

  /** Ends the program and all that it started. */
  close(): Promise<void> {
    return this.#cleanup[Symbol.asyncDispose]();
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }

  async #within<T>(options: CallOptions, work: (deadline: Deadline) => Promise<T>): Promise<T> {
    using deadline = new Deadline({ ...options, timeoutMs: options.timeoutMs ?? defaultTimeoutMs });
    deadline.endWith(this.#display.lost);
    return await deadline.race(work(deadline));
  }
}
