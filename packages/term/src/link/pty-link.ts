import { constants, openSync, readSync, writeSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import { ReadStream } from 'node:tty';
import { errnoOf, messageOf, ShotboxError, type Deadline } from '@shotbox/core/internal';
import { Turns } from '@shotbox/input/internal';
import type { Emulator } from '../emulator/emulator.js';
import type { Grid } from '../grid.js';
import { libc, requests } from './libc.js';
import type { Link } from './link.js';
import { Tty } from './tty.js';

/** More than the kernel holds for a pty, so that one flush takes all that a program wrote before it. */
const flushBytes = 128 * 1024;

/** A program that asks and never reads gets no more answers than this. */
const maxAnswersWaiting = 1000;

function openMaster(): { master: number; slavePath: string } {
  try {
    const master = openSync('/dev/ptmx', constants.O_RDWR | constants.O_NOCTTY | constants.O_NONBLOCK);
    const number = new Int32Array(1);
    libc.ioctl(master, requests.lockPty, number);
    libc.ioctl(master, requests.ptyNumber, number);
    return { master, slavePath: `/dev/pts/${number[0]}` };
  } catch (error) {
    throw new ShotboxError('start-failed', `cannot open a pty: ${messageOf(error)}`, { cause: error });
  }
}

/** A pty whose output goes straight into the emulator. */
export class PtyLink implements Link {
  readonly term = 'xterm-256color';
  readonly tty: Tty;
  readonly lost: AbortSignal;
  onOutput: Link['onOutput'] = () => {};
  readonly #emulator: Emulator;
  readonly #master: number;
  readonly #reader: ReadStream;
  readonly #writes = new Turns();
  readonly #scratch = Buffer.allocUnsafe(64 * 1024);
  #answersWaiting = 0;

  constructor(emulator: Emulator, lost: AbortSignal) {
    const { master, slavePath } = openMaster();
    this.#emulator = emulator;
    this.#master = master;
    this.lost = lost;
    this.tty = new Tty(slavePath);
    this.#reader = new ReadStream(master).on('data', (chunk: Buffer) => this.#take(chunk)).on('error', () => {});
    this.#tellSize();
  }

  flush(): void {
    for (let total = 0; total < flushBytes && !this.#reader.destroyed;) {
      const length = this.#unlessBlocked(() => readSync(this.#master, this.#scratch));
      if (length === 0) return;
      this.#take(Buffer.from(this.#scratch.subarray(0, length)));
      total += length;
    }
  }

  async sync(): Promise<void> {
    this.flush();
  }

  unwrappedText(): string {
    return this.#emulator.unwrappedText();
  }

  async write(input: Buffer, deadline?: Deadline): Promise<void> {
    using _turn = await this.#writes.take(deadline);
    for (let sent = 0; sent < input.length;) {
      deadline?.signal.throwIfAborted();
      if (this.#reader.destroyed) throw new ShotboxError('session-lost', 'the terminal has been closed');
      const length = this.#unlessBlocked(() => writeSync(this.#master, input, sent));
      sent += length;
      // Node cannot wait for a pty master to take more, except by blocking.
      if (length === 0) await delay(2);
    }
  }

  paste(text: string, deadline?: Deadline): Promise<void> {
    const marked = this.#emulator.modes.bracketedPasteMode ? `\x1b[200~${text}\x1b[201~` : text;
    return this.write(Buffer.from(marked), deadline);
  }

  async resize(grid: Grid): Promise<void> {
    this.flush();
    this.#emulator.resize(grid);
    this.#tellSize();
  }

  scroll(lines: number): void {
    this.#emulator.scroll(lines);
  }

  async reset(): Promise<void> {
    this.flush();
    this.#emulator.reset();
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.flush();
    this.#reader.destroy();
    this.tty[Symbol.dispose]();
  }

  #take(chunk: Buffer): void {
    this.onOutput(chunk);
    const answers = this.#emulator.write(chunk);
    if (answers.length === 0 || this.#answersWaiting >= maxAnswersWaiting) return;
    this.#answersWaiting++;
    const done = (): number => this.#answersWaiting--;
    this.write(answers).then(done, done);
  }

  #tellSize(): void {
    const { grid, cell } = this.#emulator;
    const size = Uint16Array.of(grid.rows, grid.columns, grid.columns * cell.width, grid.rows * cell.height);
    libc.ioctl(this.#master, requests.setSize, size);
  }

  #unlessBlocked(transfer: () => number): number {
    try {
      return transfer();
    } catch (error) {
      if (errnoOf(error) === 'EAGAIN') return 0;
      throw error;
    }
  }
}
