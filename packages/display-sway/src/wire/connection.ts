// Our own client of the compositor.
import { closeSync } from 'node:fs';
import { ShotboxError } from '@shotbox/core/internal';
import type { Lifeline } from '../lifeline.js';
import { encode, type Argument, type Message } from './framing.js';
import { connectTo } from './libc.js';
import { displayId, nameOf, opcodeOf, type Interface, type NameOf } from './protocol.js';
import { WaylandSocket } from './socket.js';

export type Handlers<I extends Interface> = Partial<Record<NameOf<I, 'events'>, (event: Message) => void>>;

export interface Remote<I extends Interface> {
  readonly id: number;
  send(request: NameOf<I, 'requests'>, ...args: Argument[]): void;
}

/** The clock that the compositor stamps events with. */
export function timestamp(): number {
  return Number((process.hrtime.bigint() / 1_000_000n) & 0xffffffffn);
}

/** Requests made in one turn of the event loop leave in one write, in order. */
export class Connection implements Disposable {
  readonly lifeline: Lifeline;
  readonly #socket: WaylandSocket;
  readonly #listeners = new Map<number, (event: Message) => void>();
  readonly #globals = new Map<string, number>();
  readonly #freeIds: number[] = [];
  readonly #receivedFds: number[] = [];
  readonly #outgoing: Buffer[] = [];
  readonly #outgoingFds: number[] = [];
  readonly #display: Remote<'wl_display'>;
  readonly #registry: Remote<'wl_registry'>;
  #lastId = displayId;

  constructor(socketPath: string, lifeline: Lifeline) {
    this.lifeline = lifeline;
    this.#socket = new WaylandSocket(connectTo(socketPath), {
      received: (events, fds) => {
        this.#receivedFds.push(...fds.splice(0));
        for (const event of events) this.#listeners.get(event.object)?.(event);
      },
      closed: () => {
        for (const fd of this.#receivedFds.splice(0)) closeSync(fd);
        lifeline.cut();
      },
    });
    this.#display = this.adopt(displayId, 'wl_display', {
      error: (event) =>
        lifeline.cut(`sway refused object ${event.uint()} with code ${event.uint()}: ${event.string()}`),
      delete_id: (event) => {
        const id = event.uint();
        this.#listeners.delete(id);
        this.#freeIds.push(id);
      },
    });
    this.#registry = this.create('wl_registry', {
      global: (event) => {
        const name = event.uint();
        this.#globals.set(event.string(), name);
      },
    });
    this.#display.send('get_registry', this.#registry.id);
  }

  /** Works after the first `sync`. */
  bind<I extends Interface>(kind: I, version = 1): Remote<I> {
    const name = this.#globals.get(kind);
    if (name === undefined) throw new ShotboxError('start-failed', `this sway lacks the ${kind} protocol`);
    const remote = this.create(kind);
    this.#registry.send('bind', name, kind, version, remote.id);
    return remote;
  }

  /** An object that the very next request must announce: the compositor takes new ids only in order. */
  create<I extends Interface>(kind: I, handlers: Handlers<I> = {}): Remote<I> {
    return this.adopt(this.#freeIds.pop() ?? ++this.#lastId, kind, handlers);
  }

  /** An object that the compositor has made. */
  adopt<I extends Interface>(id: number, kind: I, handlers: Handlers<I>): Remote<I> {
    this.#listeners.set(id, (event) => {
      const name = nameOf(kind, 'events', event.opcode);
      if (name) handlers[name]?.(event);
    });
    return { id, send: (request, ...args) => this.#queue(encode(id, opcodeOf(kind, 'requests', request), ...args)) };
  }

  /** Sends a descriptor with the next request, and closes it. */
  giveFd(fd: number): void {
    this.#outgoingFds.push(fd);
  }

  /** The descriptor of the event being handled. */
  takeFd(): number {
    const fd = this.#receivedFds.shift();
    if (fd === undefined) throw new RangeError('an event came without its descriptor');
    return fd;
  }

  /** Resolves when the compositor has acted on everything sent so far. */
  sync(): Promise<void> {
    return this.lifeline.expect((resolve) => {
      this.#display.send('sync', this.create('wl_callback', { done: () => resolve() }).id);
    });
  }

  [Symbol.dispose](): void {
    this.#socket[Symbol.dispose]();
  }

  #queue(request: Buffer): void {
    if (this.#outgoing.push(request) > 1) return;
    queueMicrotask(() => this.#socket.write(Buffer.concat(this.#outgoing.splice(0)), this.#outgoingFds.splice(0)));
  }
}
