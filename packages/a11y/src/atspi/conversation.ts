import { readFileSync } from 'node:fs';
import type { Deadline } from '@shotbox/core/internal';
import { disconnected, Refusal, valuesOf, type Address, type Connection } from '../bus/connection.js';
import type { Argument, Method } from '../bus/encode.js';
import { atspi, methods } from './protocol.js';

/** Why a program gave no more answers. Each follows its name in a sentence. */
export const silences = {
  stopped: 'is stopped',
  hung: 'did not answer',
  exited: 'exited while it was read',
  absent: 'has exited',
} as const;

export type Silence = keyof typeof silences;

export interface Peer {
  bus: string;
  pid: number;
  /** A connection straight to it, if there is one. */
  line: Connection | undefined;
}

const tickMs = 100;
const longestPatienceMs = 5000;
const departures = new Set(['ServiceUnknown', 'NoReply'].map((name) => `org.freedesktop.DBus.Error.${name}`));

function isStopped(pid: number): boolean {
  try {
    return /\) [Tt] [^)]*$/.test(readFileSync(`/proc/${pid}/stat`, 'latin1'));
  } catch {
    return false;
  }
}

/** Calls to one program, any number under way at once. It is given up on when it falls silent, however much is left. */
export class Conversation {
  readonly #connection: Connection;
  readonly #peer: Peer;
  /** The serial numbers of the calls under way, negative for those on the direct line. */
  readonly #waiting = new Set<number>();
  #answers = 0;
  #end: ((silence: Silence) => void) | undefined;

  private constructor(connection: Connection, peer: Peer) {
    this.#connection = connection;
    this.#peer = peer;
  }

  /** Runs `work`. If the program falls silent or `deadline` ends, the calls of `work` never settle, which ends it. */
  static async hold<T>(
    connection: Connection,
    peer: Peer,
    deadline: Deadline,
    work: (conversation: Conversation) => Promise<T>,
  ): Promise<{ result: T } | { silence: Silence }> {
    const conversation = new Conversation(connection, peer);
    const silence = new Promise<Silence>((resolve) => (conversation.#end = resolve));
    const watchdog = conversation.#watch(peer.pid, Math.min(longestPatienceMs, 0.7 * deadline.remainingMs));
    try {
      const outcomes = [work(conversation).then((result) => ({ result })), silence.then((why) => ({ silence: why }))];
      return await deadline.race(Promise.race(outcomes));
    } finally {
      clearInterval(watchdog);
      conversation.#end = undefined;
      for (const serial of conversation.#waiting) (serial < 0 ? peer.line : connection)?.forget(Math.abs(serial));
    }
  }

  /** The first value of the reply, or undefined when the call is refused. */
  ask<Value>(to: Address, method: Method<[Value]>, ...args: Argument[]): Promise<Value | undefined> {
    return new Promise((resolve) => this.#send(to, method, args, (values) => resolve(values?.[0])));
  }

  async text(to: Address, interfaceName: string, property: string): Promise<string> {
    const value = await this.ask(to, methods.property, atspi(interfaceName), property);
    return typeof value === 'string' ? value : '';
  }

  async number(to: Address, interfaceName: string, property: string): Promise<number | undefined> {
    const value = await this.ask(to, methods.property, atspi(interfaceName), property);
    return typeof value === 'number' && Number.isFinite(value) ? value : undefined;
  }

  /** Whether the program took the call. */
  tell(to: Address, method: Method<[]>, ...args: Argument[]): Promise<boolean> {
    return new Promise((resolve) => this.#send(to, method, args, (values) => resolve(values !== undefined)));
  }

  #send<Reply extends unknown[]>(
    to: Address,
    method: Method<Reply>,
    args: Argument[],
    settle: (values: Reply | undefined) => void,
  ): void {
    if (!this.#end) return;
    const isOwn = to[0] === this.#peer.bus;
    const line = isOwn ? this.#peer.line : undefined;
    const serial: number =
      (line ? -1 : 1) *
      (line ?? this.#connection).send(to, method, args, (reply) => {
        this.#waiting.delete(serial);
        if (line && reply === disconnected) return this.#end?.(this.#answers > 0 ? 'exited' : 'absent');
        if (reply instanceof Refusal && isOwn && departures.has(reply.name)) {
          return this.#end?.(this.#answers > 0 || reply.name.endsWith('NoReply') ? 'exited' : 'absent');
        }
        this.#answers++;
        settle(valuesOf(method, reply));
      });
    this.#waiting.add(serial);
  }

  #watch(pid: number, patienceMs: number): NodeJS.Timeout {
    let [answers, heardAtMs, silentTicks] = [0, performance.now(), 0];
    return setInterval(() => {
      if (answers !== this.#answers) [answers, heardAtMs, silentTicks] = [this.#answers, performance.now(), 0];
      // After a stall of our own, a timer runs before the replies that came meanwhile are read. The next does not.
      else if (++silentTicks < 2) return;
      else if (isStopped(pid)) this.#end?.('stopped');
      else if (performance.now() - heardAtMs >= patienceMs) this.#end?.('hung');
    }, tickMs);
  }
}
