import {
  Cleanup,
  Pattern,
  patternSource,
  Progress,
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
    using progress = new Progress({ timeoutMs: defaultTimeoutMs });
    const seal = cleanup.use(await Seal.create({ env }));
    const display = cleanup.use(await startTerminal(seal, options, progress));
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
    return this.#within({}, (progress) => this.#keyboard.press(chords, {}, progress));
  }

  /** Types any Unicode, with `\n` as Enter. */
  type(text: string, options: CallOptions = {}): Promise<void> {
    return this.#within(options, (progress) => this.#keyboard.type(text, {}, progress));
  }

  /** Waits until the pattern is anywhere on the screen, and returns the screen's text. */
  waitForText(pattern: string | RegExp, options: CallOptions = {}): Promise<string> {
    return this.#within(options, (progress) =>
      waitForTerminalText(this.#display, new Pattern(patternSource(pattern)), progress),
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

  async #within<T>(options: CallOptions, work: (progress: Progress) => Promise<T>): Promise<T> {
    using progress = new Progress({ ...options, timeoutMs: options.timeoutMs ?? defaultTimeoutMs });
    progress.endWith(this.#display.lost);
    return await progress.race(work(progress));
  }
}
