import { closeSync, constants, openSync, writeSync } from 'node:fs';
import { fileError } from '@shotbox/core/internal';
import { libc, requests } from './libc.js';

const [POLLIN, TCSANOW, TCIFLUSH, IUTF8, ICANON, ECHO] = [1, 0, 0, 0x4000, 2, 8];

/** Indexes into `struct termios`, as 32-bit words. */
const [inputFlags, localFlags, termiosWords] = [0, 3, 16];

/** The program's end of a pty. Holding it open keeps the pty alive between programs, and shows what they have read. */
export class Tty implements Disposable {
  readonly path: string;
  readonly #descriptor: number;
  readonly #freshModes: Uint32Array;

  constructor(path: string) {
    this.path = path;
    try {
      this.#descriptor = openSync(path, constants.O_RDWR | constants.O_NOCTTY | constants.O_NONBLOCK);
    } catch (error) {
      throw fileError('read', path, error);
    }
    this.#freshModes = this.#modes();
    // Backspace then erases a character, and not one byte of it.
    this.#freshModes[inputFlags]! |= IUTF8;
  }

  /** Input that the program could read and has not. An unfinished line that the kernel is editing does not count. */
  get unreadBytes(): number {
    // The kernel passes input along in the background, and a poll waits for that.
    libc.poll(Int32Array.of(this.#descriptor, POLLIN), 1, 0);
    const count = new Int32Array(1);
    libc.ioctl(this.#descriptor, requests.unreadBytes, count);
    return count[0]!;
  }

  /** Whether the kernel collects input into lines, as it does until a program asks for each key. */
  get editsLines(): boolean {
    return (this.#modes()[localFlags]! & ICANON) !== 0;
  }

  /** Whether it collects a line without showing it. A full-screen program has no echo either, but takes each key. */
  get hidesInput(): boolean {
    return (this.#modes()[localFlags]! & (ICANON | ECHO)) === ICANON;
  }

  /** Undoes whatever the last program left behind. */
  reset(): void {
    libc.tcflush(this.#descriptor, TCIFLUSH);
    libc.tcsetattr(this.#descriptor, TCSANOW, this.#freshModes);
  }

  /** Sends a few bytes to the terminal, as a program would. */
  print(text: string): void {
    writeSync(this.#descriptor, text);
  }

  [Symbol.dispose](): void {
    closeSync(this.#descriptor);
  }

  #modes(): Uint32Array {
    const modes = new Uint32Array(termiosWords);
    libc.tcgetattr(this.#descriptor, modes);
    return modes;
  }
}
