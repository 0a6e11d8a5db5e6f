import { setTimeout as delay } from 'node:timers/promises';
import { ShotboxError, type Deadline } from '@shotbox/core/internal';
import { Turns } from '@shotbox/input/internal';
import type { Link } from '../link/link.js';
import type { TerminalProcess } from '../terminal-process.js';

/** How long a program may take to set its modes up, and then to deal with one key, before the next is sent anyway. */
const [startWithinMs, readWithinMs, restWithinMs] = [2000, 200, 30];

/** Only a pause tells Escape from the start of another key's code. Vim allows 100 ms, which is the most in common use. */
const escapePauseMs = 120;

/** The kernel drops the rest of a longer line, silently. */
const maxLineBytes = 4095;

/**
 * Sends input one key at a time. Many programs take whatever one read returns for one key, and a key's code depends on
 * modes that the key before it may change.
 */
export class Feed {
  /** How many times input has gone to a prompt that hides it. */
  hiddenInputs = 0;
  readonly #link: Link;
  readonly #occupant: TerminalProcess;
  readonly #turns = new Turns();
  #startedPid: number | undefined;
  #afterEscape = false;
  #sentAtMs = 0;

  constructor(link: Link, occupant: TerminalProcess) {
    this.#link = link;
    this.#occupant = occupant;
  }

  /** `encode` runs when the emulator has the program's latest modes. It may find that there is nothing to send. */
  async send(encode: () => Buffer | string, deadline?: Deadline): Promise<void> {
    using _turn = await this.#ready(deadline);
    const input = Buffer.from(encode());
    if (input.length === 0) return;
    this.#prepare(input);
    await this.#link.write(input, deadline);
    this.#afterEscape = input.at(-1) === 0x1b;
    this.#sentAtMs = performance.now();
  }

  async paste(text: string, deadline?: Deadline): Promise<void> {
    // Text must not be able to end its own paste, and have the rest taken for commands.
    const inert = text.replaceAll(/\r?\n/g, '\r').replaceAll(/(?![\t\r])\p{Cc}/gu, '');
    using _turn = await this.#ready(deadline);
    if (inert === '') return;
    this.#prepare(Buffer.from(inert));
    await this.#link.paste(inert, deadline);
  }

  async #ready(deadline?: Deadline): Promise<Disposable> {
    const occupant = this.#occupant;
    const turn = await this.#turns.take(deadline);
    try {
      deadline?.note(`${occupant.name} did not read its input`);
      const isFirst = this.#startedPid !== occupant.pid;
      this.#startedPid = occupant.pid;
      await occupant.hasRead(readWithinMs, deadline);
      await occupant.rests(isFirst ? startWithinMs : restWithinMs, deadline);
      const pauseMs = this.#afterEscape ? this.#sentAtMs + escapePauseMs - performance.now() : 0;
      if (pauseMs > 0) await delay(pauseMs);
      await this.#link.sync();
      occupant.require();
      return turn;
    } catch (error) {
      turn[Symbol.dispose]();
      throw error;
    }
  }

  #prepare(input: Buffer): void {
    const lines = input.length > maxLineBytes && this.#link.tty.editsLines ? input.toString('latin1') : '';
    if (lines.split('\r').some((line) => line.length > maxLineBytes)) {
      throw new ShotboxError('limit', `nothing was sent: ${this.#occupant.name} reads its input by lines`, {
        details: ["a terminal's line holds 4,095 bytes: break the text up"],
      });
    }
    if (this.#link.tty.hidesInput) this.hiddenInputs++;
    this.#link.scroll(Infinity);
  }
}
