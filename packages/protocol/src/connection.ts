import { connect, type Socket } from 'node:net';
import { afterInput, Deadline, errorFromData, errorToData, ShotboxError } from '@shotbox/core/internal';
import { requestOf, type Calls, type RequestOptions } from './calls.js';
import { localFiles } from './local-files.js';
import { protocolVersion, speak, type ClientMessage, type Files, type HostMessage, type Reply } from './messages.js';

interface Pending {
  files: Files;
  resolve(reply: Reply): void;
  reject(error: unknown): void;
}

/** How long a cancelled call waits to hear that the host has let go of what it held. */
const cancelWithinMs = 2000;

/** A client's line to a host. It keeps the process alive only while a call is under way. */
export class Connection implements Calls, Disposable {
  /** Resolves when the host has hung up or gone. */
  readonly closed: Promise<void>;
  readonly #socket: Socket;
  readonly #send: (message: ClientMessage) => void;
  readonly #pending = new Map<number, Pending>();
  #ended: ShotboxError | undefined;
  #nextId = 0;
  #awaitingClose = false;

  /** Undefined when nothing listens there. */
  static open(path: string): Promise<Connection | undefined> {
    return new Promise((resolve) => {
      const socket = connect(path, () => resolve(new Connection(socket)));
      socket.once('error', () => resolve(undefined));
    });
  }

  private constructor(socket: Socket) {
    this.#socket = socket.unref();
    this.#send = speak<HostMessage, ClientMessage>(socket, (message) => this.#receive(message));
    this.closed = new Promise((resolve) => {
      socket.on('close', () => {
        this.#ended ??= new ShotboxError('session-lost', 'the session has ended: its host is gone');
        // Nobody is left to say how far they got.
        for (const pending of this.#pending.values()) pending.reject(afterInput(this.#ended));
        resolve();
      });
    });
    this.#send({ type: 'hello', version: protocolVersion });
  }

  async request(name: string, input: unknown, options: RequestOptions = {}): Promise<Reply> {
    if (this.#ended) throw this.#ended;
    using deadline = new Deadline({ signal: options.signal });
    deadline.signal.throwIfAborted();
    const id = this.#nextId++;
    this.#send({ type: 'call', id, request: requestOf(name, input, options) });
    const reply = new Promise<Reply>((resolve, reject) => {
      this.#pending.set(id, { files: options.files ?? localFiles, resolve, reject });
    });
    this.#socket.ref();
    try {
      return await deadline.race(reply);
    } catch (error) {
      if (!deadline.signal.aborted) throw error;
      this.#send({ type: 'cancel', id });
      const sent = await new Deadline().attempt(cancelWithinMs, () =>
        reply.then(
          () => true,
          (end: ShotboxError) => end.sent,
        ),
      );
      throw sent === false ? error : afterInput(ShotboxError.from(error));
    } finally {
      this.#pending.delete(id);
      if (this.#pending.size === 0 && !this.#awaitingClose) this.#socket.unref();
    }
  }

  /** Stops the session, and waits until nothing is left of it. */
  async stopHost(): Promise<void> {
    this.#awaitingClose = true;
    // A session that is already ending takes no request, and then nothing else would keep this process alive.
    this.#socket.ref();
    await this.request('stop', {}).catch((error: unknown) => {
      if (!this.#ended) throw error;
    });
    await this.closed;
  }

  [Symbol.dispose](): void {
    this.#ended ??= new ShotboxError('session-lost', 'this connection to the session was closed');
    this.#socket.destroy();
  }

  #receive(message: HostMessage): void {
    if (message.type === 'goodbye') {
      this.#ended = errorFromData(message.error);
      return;
    }
    const pending = this.#pending.get(message.id);
    if (!pending) return;
    if (message.type === 'reply') {
      return 'error' in message ? pending.reject(errorFromData(message.error)) : pending.resolve(message.value);
    }
    const { fileId, method, args } = message;
    const work = async () => (pending.files[method] as (...args: unknown[]) => Promise<unknown>)(...args);
    void work().then(
      (value) => this.#send({ type: 'file-result', fileId, value }),
      (error: unknown) => this.#send({ type: 'file-result', fileId, error: errorToData(error) }),
    );
  }
}
