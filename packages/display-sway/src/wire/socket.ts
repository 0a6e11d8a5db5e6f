import { closeSync } from 'node:fs';
import { debug, messageOf } from '@shotbox/core/internal';
import { Splitter, type Message } from './framing.js';
import { maxFdsAtOnce, receive, send, Watch } from './libc.js';

export interface SocketListener {
  /** It takes `fds` out of their array. They belong to these messages or later ones. If it throws, the socket closes. */
  received(messages: Message[], fds: number[]): void;
  closed(): void;
}

/** A peer that leaves more than this unread is given up on. */
const maxQueued = { bytes: 64 * 1024 * 1024, fds: 512 };

/** So that one busy program cannot keep the event loop to itself. */
const readsEachTurn = 64;

/** A stream of Wayland messages and descriptors. Nothing here blocks. */
export class WaylandSocket implements Disposable {
  readonly #fd: number;
  readonly #listener: SocketListener;
  readonly #watch: Watch;
  readonly #splitter = new Splitter();
  readonly #queue: Buffer[] = [];
  readonly #fds: number[] = [];
  #queuedBytes = 0;
  #blocked = false;
  #closed = false;

  constructor(fd: number, listener: SocketListener) {
    this.#fd = fd;
    this.#listener = listener;
    this.#watch = new Watch(fd, () => {
      if (this.#blocked) this.#flush();
      this.read();
    });
  }

  /** Takes ownership of `fds`. They arrive no later than the bytes. */
  write(bytes: Buffer, fds: readonly number[] = []): void {
    if (this.#closed) return fds.forEach((fd) => closeSync(fd));
    this.#fds.push(...fds);
    if (bytes.length > 0) this.#queue.push(bytes);
    this.#queuedBytes += bytes.length;
    if (this.#queuedBytes > maxQueued.bytes || this.#fds.length > maxQueued.fds) this[Symbol.dispose]();
    else if (!this.#blocked) this.#flush();
  }

  /** Handles what has arrived, without waiting for the event loop to notice it. */
  read(): void {
    for (let reads = 0; reads < readsEachTurn && !this.#closed; reads++) {
      const got = receive(this.#fd);
      if (got === 'nothing') return;
      if (got === 'closed') return this[Symbol.dispose]();
      try {
        this.#listener.received(this.#splitter.push(got.data), got.fds);
      } catch (error) {
        debug(`closing a Wayland connection: ${messageOf(error)}`);
        // Those that the listener did not take are closed with the rest.
        this.#fds.push(...got.fds.splice(0));
        this[Symbol.dispose]();
      }
    }
  }

  [Symbol.dispose](): void {
    if (this.#closed) return;
    this.#closed = true;
    this.#watch[Symbol.dispose]();
    for (const fd of [this.#fd, ...this.#fds.splice(0)]) closeSync(fd);
    this.#queue.length = 0;
    this.#listener.closed();
  }

  #flush(): void {
    for (let bytes = this.#queue[0]; bytes; bytes = this.#queue[0]) {
      const fds = this.#fds.slice(0, maxFdsAtOnce);
      // With more descriptors than one write can carry, single bytes take them ahead of their messages.
      const sent = send(this.#fd, this.#fds.length > fds.length ? bytes.subarray(0, 1) : bytes, fds);
      if (sent === 0) break;
      // A peer that has gone may have sent a final message, such as an error. Reading finds them, and then the end.
      const done = sent ?? bytes.length;
      for (const fd of this.#fds.splice(0, fds.length)) closeSync(fd);
      this.#queuedBytes -= done;
      if (done === bytes.length) this.#queue.shift();
      else this.#queue[0] = bytes.subarray(done);
    }
    const blocked = this.#queue.length > 0;
    if (blocked !== this.#blocked) this.#watch.want({ readable: true, writable: blocked });
    this.#blocked = blocked;
  }
}
