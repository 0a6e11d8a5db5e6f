import { closeSync, constants, openSync, readSync, unlinkSync } from 'node:fs';
import { Socket } from 'node:net';
import { limits, ShotboxError } from '@shotbox/core/internal';
import { KeptOutput, type OutputSource } from './kept-output.js';

/** A named pipe that a child of the keeper writes to. We keep its last megabyte. */
export class OutputPipe implements OutputSource {
  readonly path: string;
  readonly target: string;
  readonly output = new KeptOutput();
  readonly ended: Promise<void>;
  #end = (): void => {};
  readonly #descriptor: number;
  #socket: Socket | undefined;

  static async open(path: string): Promise<OutputPipe> {
    const { libc } = await import('./keeper/libc.js');
    if (libc.mkfifo(path, 0o600) !== 0) throw new ShotboxError('session-lost', `cannot make a pipe at ${path}`);
    return new OutputPipe(path);
  }

  private constructor(path: string) {
    this.path = path;
    this.target = `${path} (deleted)`;
    this.ended = new Promise((resolve) => (this.#end = resolve));
    this.#descriptor = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  }

  /** Call once the writer has it open: before that, a read would find its end. */
  listen(): void {
    // Not `rm`: after a stat of a pipe, Node's next `import` does not resolve symlinks, and pnpm's packages break.
    try {
      unlinkSync(this.path);
    } catch {
      // The seal has been removed.
    }
    this.#socket = new Socket({ fd: this.#descriptor, readable: true, writable: false });
    this.#socket
      .on('data', (chunk: Buffer) => this.output.add(chunk))
      .on('error', () => {})
      .on('close', this.#end);
  }

  flush(): void {
    if (this.#socket?.destroyed !== false) return;
    const buffer = Buffer.allocUnsafe(limits.keptOutputBytes);
    try {
      const length = readSync(this.#descriptor, buffer);
      if (length > 0) this.output.add(Buffer.from(buffer.subarray(0, length)));
    } catch {
      // EAGAIN: nothing is waiting.
    }
  }

  close(): void {
    this.flush();
    if (this.#socket) this.#socket.destroy();
    else closeSync(this.#descriptor);
  }
}
