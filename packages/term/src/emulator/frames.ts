/** The DEC private mode that a program sets while it draws a frame, so that none is shown half drawn. */
export const synchronizedOutput = 2026;

/** A frame that has been open this long is shown as it is: its program may never end it. */
const longestFrameMs = 2000;

/** Keeps reads of a screen out of its program's frames. */
export class Frames implements Disposable {
  /** The factor of `--slow`. */
  readonly slow: number;
  #begun = false;
  #timer: NodeJS.Timeout | undefined;
  readonly #waiting: (() => void)[] = [];

  constructor(slow: number) {
    this.slow = slow;
  }

  /** Whether the screen is half drawn, and worth waiting for. */
  get isOpen(): boolean {
    return this.#timer !== undefined;
  }

  /** Beginning again buys no more time, or a program that only ever begins would hold up every read. */
  begin(): void {
    if (this.#begun) return;
    this.#begun = true;
    this.#timer = setTimeout(() => this.#release(), longestFrameMs * this.slow);
  }

  end(): void {
    this.#begun = false;
    this.#release();
  }

  /** Reads now, or at the very end of the open frame: the next may begin in the same piece of output. */
  async between<T>(read: () => T): Promise<T> {
    if (!this.isOpen) return read();
    const readNow = async (): Promise<T> => read();
    return new Promise((resolve) => this.#waiting.push(() => resolve(readNow())));
  }

  [Symbol.dispose](): void {
    this.end();
  }

  #release(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    for (const read of this.#waiting.splice(0)) read();
  }
}
