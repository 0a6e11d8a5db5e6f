import { join } from 'node:path';
import { Cleanup, Deadline, debug, messageOf, ShotboxError } from '@shotbox/core/internal';
import {
  linkOf,
  localFiles,
  requestOf,
  socketVariable,
  type Calls,
  type Files,
  type Reply,
  type Request,
  type RequestOptions,
} from '@shotbox/protocol/internal';
import type { Seal } from '@shotbox/seal';
import { refuseScreenForTerminal } from './backends/terminal.js';
import { operations } from './operations/table.js';
import { hostOptions } from './options.js';
import { claimName } from './runtime/claim-name.js';
import type { HostContext } from './runtime/context.js';
import { Control } from './runtime/control.js';
import { dispatch } from './runtime/dispatch.js';
import { validate } from './runtime/fields.js';
import type { Operation } from './runtime/operation.js';
import { serveSocket, type Answer } from './runtime/socket-server.js';
import { restrictedSocket, wantsSandbox } from './services/confinement.js';
import { Tracing } from './services/tracing.js';
import { startServices } from './start-services.js';

/** How a host stands to the process that it is in. */
export interface HostRole {
  /** Gets a name even when none was given. */
  registered?: boolean;
  /** One program will take over this process's standard streams. */
  lendStdio?: boolean;
  /** The script that `shotbox` runs inside the session. */
  commandScript: string;
  /** An agent's tools, which are loaded when the first is called. */
  loadTools(): Promise<readonly Operation[]>;
  /** Stops the session, also while it starts. */
  signal?: AbortSignal;
}

const startWithinMs = 60_000;

/** The process that holds one session: its connections, its window manager and its programs. */
export class Host implements Calls, AsyncDisposable {
  readonly socket: string;
  /** Resolves, with the reason, when the session has ended and nothing is left of it. */
  readonly stopped: Promise<ShotboxError>;
  readonly #ending = new AbortController();
  readonly #ready: Promise<HostContext>;
  readonly #tracing: Tracing;
  #context: HostContext | undefined;
  #callsUnderWay = 0;
  #idleTimer: NodeJS.Timeout | undefined;

  /** Takes over `sealing`, whose keeper has been starting while this module loaded. */
  static async open(sealing: Promise<Seal>, given: unknown, role: HostRole): Promise<Host> {
    await using cleanup = new Cleanup();
    cleanup.defer(async () => (await sealing.catch(() => undefined))?.close());
    const options = validate('session options', hostOptions, given);
    refuseScreenForTerminal(options, given as object);
    if (options.name !== undefined) linkOf(options.name);
    const host = new Host(await sealing, options, new Tracing(given as Record<string, unknown>), role);
    cleanup.defer(() => host.stop());
    // The scratch directory goes with the keeper, so whatever failed after that is not the cause.
    await host.#ready.catch(async (error: unknown) => {
      (await sealing).lost.throwIfAborted();
      throw error;
    });
    cleanup.move();
    return host;
  }

  private constructor(seal: Seal, options: HostContext['options'], tracing: Tracing, role: HostRole) {
    this.#tracing = tracing;
    const cleanup = new Cleanup();
    this.socket = join(seal.controlDir, 'socket');
    this.#ready = this.#start({ seal, options, cleanup, commandScript: role.commandScript }, role);
    this.stopped = new Promise((resolve) => {
      this.#ending.signal.addEventListener('abort', () => void this.#clearUp(seal, cleanup).then(resolve));
    });
    for (const signal of [seal.lost, role.signal]) {
      const end = (): void => void this.stop(signal?.reason instanceof ShotboxError ? signal.reason : undefined);
      if (signal?.aborted) end();
      else signal?.addEventListener('abort', end);
    }
  }

  get context(): HostContext {
    return this.#context!;
  }

  request(name: string, input: unknown, options: RequestOptions = {}): Promise<Reply> {
    return this.#answer(requestOf(name, input, options), options.files ?? localFiles, options.signal);
  }

  async stop(reason = new ShotboxError('session-lost', 'the session was stopped')): Promise<void> {
    this.#ending.abort(reason);
    await this.stopped;
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.stop();
  }

  async #start(start: Parameters<typeof startServices>[0], role: HostRole): Promise<HostContext> {
    const { seal, options } = start;
    using deadline = new Deadline(
      { timeoutMs: startWithinMs, signal: this.#ending.signal },
      'the session did not start',
    );
    await serveSocket(this.socket, (...call) => this.#answer(...call), this.#ending.signal);
    if (wantsSandbox(options)) {
      const answer: Answer = (request, ...rest) => this.#answer({ ...request, fromSandbox: true }, ...rest);
      await serveSocket(restrictedSocket(seal), answer, this.#ending.signal);
    }
    const name =
      role.registered || options.name !== undefined ? await claimName(options.name, this.socket, seal) : undefined;
    seal.addEnv({ [socketVariable]: this.socket, SHOTBOX_SESSION: name });
    this.#context = {
      ...(await startServices(start, deadline)),
      name,
      operations,
      findOperation: async (name) =>
        operations.get(name) ?? (await role.loadTools()).find((tool) => tool.name === name),
      control: new Control(),
      tracing: this.#tracing,
      stop: () => this.stop(),
    };
    if (options.trace !== undefined) await this.#tracing.start(this.#context);
    this.#armIdleTimer();
    return this.#context;
  }

  async #answer(request: Request, files: Files, callerSignal: AbortSignal | undefined): Promise<Reply> {
    using call = new Deadline({ signal: callerSignal });
    call.endWith(this.#ending.signal);
    // Listing or watching a session is no use of it.
    const counts = request.name !== 'info' && !request.name.startsWith('watch ');
    if (counts) this.#callsUnderWay++;
    try {
      return await dispatch(await this.#ready, request, files, call.signal);
    } finally {
      if (counts && --this.#callsUnderWay === 0) this.#armIdleTimer();
    }
  }

  #armIdleTimer(): void {
    const idleMs = this.#context?.options.idleTimeoutMs;
    clearTimeout(this.#idleTimer);
    if (idleMs === undefined) return;
    const stopIfIdle = (): void => {
      if (this.#callsUnderWay === 0)
        void this.stop(new ShotboxError('session-lost', 'the session stopped, being idle'));
    };
    this.#idleTimer = setTimeout(stopIfIdle, idleMs).unref();
  }

  async #clearUp(seal: Seal, cleanup: Cleanup): Promise<ShotboxError> {
    await this.#ready.catch(() => {});
    const { recorder } = this.#tracing;
    await recorder?.finishViews();
    await seal.endPrograms();
    recorder?.close(ShotboxError.from(this.#ending.signal.reason).headline);
    await cleanup[Symbol.asyncDispose]().catch((error: unknown) => debug(`while stopping: ${messageOf(error)}`));
    await seal.close();
    return this.#ending.signal.reason as ShotboxError;
  }
}
