import { closeSync, fstatSync, mkdirSync, openSync, readSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { journalName } from './format.js';

/** The file of lines. Other sessions may be adding to it too. */
export class Journal implements Disposable {
  readonly #descriptor: number;

  constructor(dir: string) {
    mkdirSync(join(dir, 'files'), { recursive: true });
    this.#descriptor = openSync(join(dir, journalName), 'a+');
  }

  /** Writing to a file that has been removed succeeds, and is lost. */
  get removed(): boolean {
    return fstatSync(this.#descriptor).nlink === 0;
  }

  /** Writes it at once and in one piece, so that a kill costs at most this line. Throws unless readers will get it. */
  append(json: string): void {
    const bytes = Buffer.from(`${this.#endsMidLine() ? '\n' : ''}${json}\n`);
    let written = 0;
    try {
      // A disk that fills takes a part, and gives its error for the rest.
      while (written < bytes.length) written += writeSync(this.#descriptor, bytes, written);
    } catch (error) {
      // The next line will supply a line break.
      if (written < bytes.length - 1) throw error;
    }
  }

  [Symbol.dispose](): void {
    closeSync(this.#descriptor);
  }

  #endsMidLine(): boolean {
    const [{ size }, last] = [fstatSync(this.#descriptor), Buffer.from('\n')];
    if (size > 0) readSync(this.#descriptor, last, 0, 1, size - 1);
    return last.toString() !== '\n';
  }
}
