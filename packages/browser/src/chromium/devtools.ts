// The DevTools protocol over any transport. Playwright's client would take longer to load than a screenshot takes, and
// attaching it changes every tab of a browser; only its description of the protocol is used.
import { EventEmitter } from 'node:events';
import { ShotboxError } from '@shotbox/core/internal';
import type { CDPSession } from 'playwright-core';

interface Message {
  id?: number;
  sessionId?: string;
  method?: string;
  params?: { sessionId?: string };
  result?: unknown;
  error?: { message: string };
}

/** The channel to one target: the browser, a tab or a frame. */
export interface Target {
  send: CDPSession['send'];
  on: CDPSession['on'];
  /** Removes every listener that `on` added. */
  forgetListeners(): void;
  /** Aborted when the target has closed or crashed. Every pending `send` rejects with its reason. */
  lost: AbortSignal;
}

interface Channel {
  events: EventEmitter;
  ending: AbortController;
  pending: Map<number, { resolve: (result: unknown) => void; reject: (error: unknown) => void }>;
}

export class Devtools {
  /** What the transport leads to. */
  readonly root: Target;
  readonly #write: (message: string) => void;
  readonly #channels = new Map<string | undefined, Channel>();
  #lastId = 0;

  constructor(write: (message: string) => void) {
    this.#write = write;
    this.root = this.attached(undefined);
  }

  /** The target behind a session id from `Target.attachToTarget` or `Target.attachedToTarget`. */
  attached(sessionId: string | undefined): Target {
    const channel: Channel = { events: new EventEmitter(), ending: new AbortController(), pending: new Map() };
    this.#channels.set(sessionId, channel);
    const send = (method: string, params: unknown): Promise<unknown> =>
      new Promise((resolve, reject) => {
        channel.ending.signal.throwIfAborted();
        channel.pending.set(++this.#lastId, { resolve, reject });
        this.#write(JSON.stringify({ id: this.#lastId, sessionId, method, params }));
      });
    return {
      send: send as Target['send'],
      on: channel.events.on.bind(channel.events) as (...args: Parameters<EventEmitter['on']>) => never,
      forgetListeners: () => channel.events.removeAllListeners(),
      lost: channel.ending.signal,
    };
  }

  receive(text: string): void {
    const { id, sessionId, method, params, result, error } = JSON.parse(text) as Message;
    const channel = this.#channels.get(sessionId);
    if (id !== undefined) {
      const call = channel?.pending.get(id);
      channel?.pending.delete(id);
      if (error) call?.reject(new ShotboxError('tool-failed', `the browser refused: ${error.message}`));
      else call?.resolve(result);
    } else if (method === 'Inspector.targetCrashed') {
      const details = ['its process ran out of memory, hit a fault or was killed'];
      this.#end(sessionId, new ShotboxError('program-exited', 'the tab crashed', { details }));
    } else if (method === 'Target.detachedFromTarget' && params?.sessionId) {
      this.#end(params.sessionId, new ShotboxError('program-exited', 'the tab was closed'));
    } else if (method) channel?.events.emit(method, params);
  }

  /** The transport has ended. */
  close(reason: ShotboxError): void {
    for (const sessionId of this.#channels.keys()) this.#end(sessionId, reason);
  }

  #end(sessionId: string | undefined, reason: ShotboxError): void {
    const channel = this.#channels.get(sessionId);
    this.#channels.delete(sessionId);
    channel?.ending.abort(reason);
    for (const call of channel?.pending.values() ?? []) call.reject(reason);
  }
}
