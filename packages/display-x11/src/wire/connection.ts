import { EventEmitter } from 'node:events';
import type { Socket } from 'node:net';
import { debug, messageOf, ShotboxError } from '@shotbox/core/internal';
import { cookieScheme, type Address } from '../server/authority.js';
import { atomNames, type Atoms } from './atoms.js';
import {
  extensionNames,
  loadLibrary,
  type Callback,
  type PictureFormats,
  type ProtocolError,
  type Requests,
  type Setup,
} from './library.js';
import { eventMask, windowClass, type RequestsWithoutReply, type Events, type RequestsWithReply } from './protocol.js';

/** BadWindow, BadPixmap, BadMatch and BadDrawable: what asking about a window gives once it has gone. */
const goneErrors = new Set([3, 4, 8, 9]);

/** For requests about a program's window, which may be destroyed at any moment. */
export function unlessGone<T>(question: Promise<T>): Promise<T | undefined> {
  return question.catch((error: ProtocolError) => {
    if (goneErrors.has(error.error ?? 0)) return undefined;
    throw error;
  });
}

/** A typed connection to an X server. Requests made in one turn of the event loop leave in one write, in order. */
export class Connection implements Disposable {
  /** Resolves when the socket has closed, for whatever reason. */
  readonly closed: Promise<void>;
  readonly #socket: Socket;
  readonly #lost: AbortSignal;
  readonly #events = new EventEmitter().setMaxListeners(0);
  readonly #waiting = new Set<(error: unknown) => void>();
  readonly #extensions = new Map<string, Requests>();
  #setup!: Setup;
  #atoms!: Atoms;

  /** `lost` must abort soon after the socket closes: its reason is what every request then rejects with. */
  constructor(socket: Socket, lost: AbortSignal) {
    this.#lost = lost;
    this.#socket = socket.on('error', (error) => debug(`X connection: ${error.message}`));
    this.closed = new Promise((resolve) => this.#socket.once('close', () => resolve()));
    lost.addEventListener('abort', () => {
      this.#socket.destroy();
      for (const reject of this.#waiting) reject(lost.reason);
      this.#waiting.clear();
    });
  }

  /** Does the handshake, and loads the extensions and atoms. Nothing else works until this has resolved. */
  async open(address: Address): Promise<void> {
    await this.handshake(address);
    const intern = async (name: string): Promise<[string, number]> => [name, await this.ask('InternAtom', false, name)];
    const loading = extensionNames.map((name) => this.load(name));
    const [atoms] = await Promise.all([Promise.all(atomNames.map(intern)), ...loading]);
    this.#atoms = Object.fromEntries(atoms) as Atoms;
  }

  /** In place of `open`, for a connection that needs no atoms, and loads what extensions it needs by itself. */
  async handshake({ cookie }: Address): Promise<void> {
    this.#setup = await this.#expect<Setup>((connected) => {
      const auth = { name: cookieScheme, data: cookie.toString('latin1') };
      const options = { display: ':0', stream: this.#socket, auth, bufferRequests: { flushOnReply: false } };
      const client = loadLibrary().createClient(options, connected);
      client.on('event', (event) => this.#events.emit(event.name, event));
      client.on('error', (error) => {
        // Commands for windows that have just gone fail all the time, and nothing depends on them.
        if (error.error === undefined) connected(error, this.#setup);
        else if (!goneErrors.has(error.error)) debug(`X request ${error.majorOpcode} failed: ${error.message}`);
      });
    }).catch((error: unknown) => this.#refused('cannot connect to the X server', error));

    // The library's cache of atoms is one object for all connections, but each server numbers its own.
    this.#setup.client.atoms = {};
  }

  /** Makes an extension's requests available. */
  async load(name: string): Promise<void> {
    const loading = this.#expect<Requests>((loaded) => this.#setup.client.require(name, loaded));
    this.#extensions.set(name, await loading.catch((error) => this.#refused(`the X server lacks ${name}`, error)));
  }

  get atoms(): Atoms {
    return this.#atoms;
  }

  get screen(): Setup['screen'][number] {
    return this.#setup.screen[0]!;
  }

  get root(): number {
    return this.screen.root;
  }

  ask<Name extends keyof RequestsWithReply>(
    name: Name,
    ...args: Parameters<RequestsWithReply[Name]>
  ): Promise<ReturnType<RequestsWithReply[Name]>> {
    return this.#expect((answered) => this.#request(name, [...args, answered]));
  }

  send<Name extends keyof RequestsWithoutReply>(name: Name, ...args: RequestsWithoutReply[Name]): void {
    if (!this.#socket.destroyed) this.#request(name, args);
  }

  /** Resolves when the server has acted on everything sent so far, and the events that it caused have been received. */
  async sync(): Promise<void> {
    await this.ask('GetInputFocus');
  }

  on<Name extends keyof Events>(name: Name, listener: (event: Events[Name]) => void): Disposable {
    this.#events.on(name, listener);
    return { [Symbol.dispose]: () => void this.#events.off(name, listener) };
  }

  /** Whether one connection made both. */
  sameClient(id: number, other: number): boolean {
    return ((id ^ other) & ~this.#setup.resource_mask) === 0;
  }

  newId(): number {
    return this.#setup.client.AllocID();
  }

  /** Frees a resource, and its id for another: there are only two million. */
  free(request: 'FreePixmap' | 'render.FreePicture' | 'damage.Destroy', id: number): void {
    this.send(request, id);
    this.#setup.client.ReleaseID(id);
  }

  /** A window that is never shown, to hold properties and to hear of changes to them. */
  createHiddenWindow(): number {
    const id = this.newId();
    const values = { eventMask: eventMask.PropertyChange, overrideRedirect: 1 };
    this.send('CreateWindow', id, this.root, -1, -1, 1, 1, 0, 0, windowClass.inputOnly, 0, values);
    return id;
  }

  get formats(): PictureFormats {
    return this.#extensions.get('render') as Requests & PictureFormats;
  }

  [Symbol.dispose](): void {
    this.#socket.destroy();
  }

  #request(name: string, args: unknown[]): void {
    const dot = name.indexOf('.');
    const requests = dot < 0 ? this.#setup.client : this.#extensions.get(name.slice(0, dot))!;
    requests[name.slice(dot + 1)]!(...args);
  }

  #expect<T>(start: (callback: Callback<T>) => void): Promise<T> {
    return new Promise((resolve, reject) => {
      this.#lost.throwIfAborted();
      start((error, value) => {
        this.#waiting.delete(reject);
        if (error) reject(error);
        else resolve(value);
        return true; // Tells the library that the error has been dealt with.
      });
      this.#waiting.add(reject);
    });
  }

  #refused(what: string, cause: unknown): never {
    if (cause instanceof ShotboxError) throw cause;
    throw new ShotboxError('start-failed', `${what}: ${messageOf(cause)}`, { cause });
  }
}
