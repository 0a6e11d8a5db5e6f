import { closeSync, constants, openSync, readSync, rmSync } from 'node:fs';
import { Socket } from 'node:net';
import { limits, ShotboxError } from '@shotbox/core/internal';

/** A named pipe that a child of the keeper writes to. We keep its last megabyte. */
export class OutputPipe {
  readonly path: string;
  /** Resolves when nothing can write to it any more. */
  readonly ended: Promise<void>;
  #end = (): void => {};
  readonly #descriptor: number;
  readonly #listeners = new Set<(chunk: Buffer) => void>();
  #chunks: Buffer[] = [];
  #bytes = 0;
  #socket: Socket | undefined;

  static async open(path: string): Promise<OutputPipe> {
    const { libc } = await import('./keeper/libc.js');
    if (libc.mkfifo(path, 0o600) !== 0) throw new ShotboxError('session-lost', `cannot make a pipe at ${path}`);
    return new OutputPipe(path);
  }

  private constructor(path: string) {
    this.path = path;
    this.ended = new Promise((resolve) => (this.#end = resolve));
    this.#descriptor = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  }

  /** Call once the writer has it open: before that, a read would find its end. */
  listen(): void {
    rmSync(this.path, { force: true });
    this.#socket = new Socket({ fd: this.#descriptor, readable: true, writable: false });
    this.#socket
      .on('data', (chunk: Buffer) => this.#take(chunk))
      .on('error', () => {})
      .on('close', this.#end);
  }

  /** Reads what is waiting right now, so that a program's last words come before the news of its exit. */
  flush(): void {
    if (this.#socket?.destroyed !== false) return;
    const buffer = Buffer.allocUnsafe(limits.keptOutputBytes);
    try {
      const length = readSync(this.#descriptor, buffer);
      if (length > 0) this.#take(Buffer.from(buffer.subarray(0, length)));
    } catch {
      // EAGAIN: nothing is waiting.
    }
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

  close(): void {
    this.flush();
    if (this.#socket) this.#socket.destroy();
    else closeSync(this.#descriptor);
  }

  #take(chunk: Buffer): void {
    this.#chunks.push(chunk);
    this.#bytes += chunk.length;
    if (this.#bytes > 2 * limits.keptOutputBytes || this.#chunks.length > 4096) this.kept();
    for (const listener of this.#listeners) listener(chunk);
  }
}
