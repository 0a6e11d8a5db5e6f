import { StringDecoder } from 'node:string_decoder';
import type { SealedProcess } from '@shotbox/seal';

const gatherMs = 50;
const maxBytesEach = 8 * 1024 * 1024;

/** Gathers what programs write into few lines. */
export class OutputLog {
  readonly #write: (pid: number, text: string) => void;
  readonly #waiting = new Map<number, string>();
  #timer: NodeJS.Timeout | undefined;
  #holds = 0;

  constructor(write: (pid: number, text: string) => void) {
    this.#write = write;
  }

  follow(program: SealedProcess): void {
    const decoder = new StringDecoder();
    let bytes = 0;
    program.onOutput((chunk) => {
      if (bytes > maxBytesEach) return;
      bytes += chunk.length;
      const text = bytes > maxBytesEach ? '\n(The trace keeps only the first 8 MB.)\n' : decoder.write(chunk);
      this.#waiting.set(program.pid, (this.#waiting.get(program.pid) ?? '') + text);
      this.#timer ??= setTimeout(() => this.flush(), gatherMs).unref();
    });
  }

  /** Keeps output back while text is typed that may prove to be a password, which a program may echo. */
  hold(): () => void {
    this.#holds++;
    return () => {
      this.#holds--;
      this.flush();
    };
  }

  flush(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (this.#holds > 0) return;
    for (const [pid, text] of this.#waiting) this.#write(pid, text);
    this.#waiting.clear();
  }
}
