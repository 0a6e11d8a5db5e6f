import { setMaxListeners } from 'node:events';
import { debug, ShotboxError } from '@shotbox/core/internal';
import type { Server } from '@shotbox/seal/internal';

/** Ties every waiting call to the compositor's life, so that its death ends them all with its last output. */
export class Lifeline {
  readonly #server: Server;
  readonly #lost = new AbortController();
  #why: string | undefined;

  constructor(server: Server) {
    this.#server = server;
    setMaxListeners(0, this.lost);
    const end = (): void => {
      const error = ShotboxError.from(server.lost.reason);
      const { status, signal } = server.process.exit ?? {};
      const why = status === 0 || signal === 'SIGTERM' ? this.#why : undefined;
      const { details } = error;
      this.#lost.abort(why ? new ShotboxError('session-lost', `the session has ended: ${why}`, { details }) : error);
    };
    if (server.lost.aborted) end();
    else server.lost.addEventListener('abort', end);
  }

  get lost(): AbortSignal {
    return this.#lost.signal;
  }

  /** One of our connections has broken. Without it the display is of no use, so sway is stopped, for that reason. */
  cut(why?: string): void {
    if (why) debug(why);
    this.#why ??= why;
    void this.#server[Symbol.asyncDispose]();
  }

  /** A promise that `start` settles, unless the compositor dies first. */
  expect<T = void>(start: (resolve: (value: T) => void, reject: (error: Error) => void) => void): Promise<T> {
    const { lost } = this;
    let end: () => void;
    return new Promise<T>((resolve, reject) => {
      end = () => reject(lost.reason as Error);
      if (lost.aborted) return end();
      lost.addEventListener('abort', end);
      start(resolve, reject);
    }).finally(() => lost.removeEventListener('abort', end));
  }
}
