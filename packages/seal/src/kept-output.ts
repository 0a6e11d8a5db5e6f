import { limits } from '@shotbox/core/internal';

/** Where a process's output is read from. */
export interface OutputSource {
  /** What `/proc` calls it, among the descriptors of a process that writes to it. */
  readonly target?: string;
  /** Reads what is waiting right now, so that a program's last output is delivered before its exit. */
  flush(): void;
  /** Resolves when nothing can write to it any more. */
  readonly ended?: Promise<void>;
  readonly output: KeptOutput;
}

/** The last megabyte that a program wrote, and those who follow it. */
export class KeptOutput {
  readonly #listeners = new Set<(chunk: Buffer) => void>();
  #chunks: Buffer[] = [];
  #bytes = 0;

  add(chunk: Buffer): void {
    this.#chunks.push(chunk);
    this.#bytes += chunk.length;
    if (this.#bytes > 2 * limits.keptOutputBytes || this.#chunks.length > 4096) this.kept();
    for (const listener of this.#listeners) listener(chunk);
  }

  kept(): Buffer {
    this.#chunks = [Buffer.concat(this.#chunks).subarray(-limits.keptOutputBytes)];
    this.#bytes = this.#chunks[0]!.length;
    return this.#chunks[0]!;
  }

  subscribe(listener: (chunk: Buffer) => void): () => void {
    if (this.#bytes > 0) listener(this.kept());
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }
}
