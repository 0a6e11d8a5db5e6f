import { readFileSync } from 'node:fs';
import type { Deadline } from '@shotbox/core/internal';
import { disconnected, ErrorReply, valuesOf, type Address, type Connection } from '../bus/connection.js';
import type { Argument, Method } from '../bus/encode.js';
import { atspi, methods } from './protocol.js';

/** Why a program gave no more answers. Each follows its name in a sentence. */
export const unresponsiveReasons = {
  stopped: 'is stopped',
  hung: 'did not answer',
  exited: 'exited while it was read',
  absent: 'has exited',
} as const;

export type Unresponsive = keyof typeof unresponsiveReasons;

export interface Peer {
  bus: string;
  pid: number;
  /** A connection straight to it, if there is one. */
  direct: Connection | undefined;
  /** How many calls it has answered, for anyone. */
  heard: { answers: number };
  /** The last of its nodes to report that it took the focus. */
  lastFocused?: () => Address | undefined;
}

export interface Patience {
  maxSilenceMs: number;
  /** Whether to wait for a stopped program until it goes on or exits. */
  outwaitsStop?: boolean;
}

const tickMs = 100;
const goneErrors = new Set(['ServiceUnknown', 'NoReply'].map((name) => `org.freedesktop.DBus.Error.${name}`));

function isStopped(pid: number): boolean {
  try {
    return /\) [Tt] [^)]*$/.test(readFileSync(`/proc/${pid}/stat`, 'latin1'));
  } catch {
    return false;
  }
}

/** Calls to one program, any number under way at once. All are abandoned if it stops answering. */
export class ProgramCalls {
  readonly #connection: Connection;
  readonly #peer: Peer;
  /** The serial numbers of the calls under way, negative for those on the peer connection. */
  readonly #waiting = new Set<number>();
  #answers = 0;
  #end: ((unresponsive: Unresponsive) => void) | undefined;

  private constructor(connection: Connection, peer: Peer) {
    this.#connection = connection;
    this.#peer = peer;
  }

  get lastFocused(): Address | undefined {
    return this.#peer.lastFocused?.();
  }

  /**
   * Runs `work`. If the program is silent for `maxSilenceMs` or `deadline` ends, the calls of `work` never settle, which ends it.
   */
  static async run<T>(
    connection: Connection,
    peer: Peer,
    deadline: Deadline,
    work: (calls: ProgramCalls) => Promise<T>,
    { maxSilenceMs, outwaitsStop = false }: Patience = { maxSilenceMs: 5000 },
  ): Promise<{ result: T } | { unresponsive: Unresponsive }> {
    const calls = new ProgramCalls(connection, peer);
    const unresponsive = new Promise<Unresponsive>((resolve) => (calls.#end = resolve));
    const watchdog = calls.#watch(peer.pid, Math.min(maxSilenceMs, 0.7 * deadline.remainingMs), outwaitsStop);
    try {
      const outcomes = [
        work(calls).then((result) => ({ result })),
        unresponsive.then((why) => ({ unresponsive: why })),
      ];
      return await deadline.race(Promise.race(outcomes));
    } finally {
      clearInterval(watchdog);
      calls.#end = undefined;
      for (const serial of calls.#waiting) (serial < 0 ? peer.direct : connection)?.forget(Math.abs(serial));
    }
  }

  /** The first value of the reply, or undefined when the call is refused. */
  ask<Value>(to: Address, method: Method<[Value]>, ...args: Argument[]): Promise<Value | undefined> {
    return new Promise((resolve) => this.#send(to, method, args, (values) => resolve(values?.[0])));
  }

  /** As `ask`, with all the values of the reply. */
  askAll<Reply extends unknown[]>(to: Address, method: Method<Reply>, ...args: Argument[]): Promise<Reply | undefined> {
    return new Promise((resolve) => this.#send(to, method, args, resolve));
  }

  /** As `ask`, but through the daemon, where the reply comes after every event that the program has sent. */
  askByBus<Value>(to: Address, method: Method<[Value]>): Promise<Value | undefined> {
    return new Promise((resolve) => this.#send(to, method, [], (values) => resolve(values?.[0]), true));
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
  command(to: Address, method: Method<[]>, ...args: Argument[]): Promise<boolean> {
    return new Promise((resolve) => this.#send(to, method, args, (values) => resolve(values !== undefined)));
  }

  #send<Reply extends unknown[]>(
    to: Address,
    method: Method<Reply>,
    args: Argument[],
    settle: (values: Reply | undefined) => void,
    byBus = false,
  ): void {
    if (!this.#end) return;
    const isOwn = to[0] === this.#peer.bus;
    const direct = isOwn && !byBus ? this.#peer.direct : undefined;
    const serial: number =
      (direct ? -1 : 1) *
      (direct ?? this.#connection).send(to, method, args, (reply) => {
        this.#waiting.delete(serial);
        if (direct && reply === disconnected) return this.#end?.(this.#answers > 0 ? 'exited' : 'absent');
        if (reply instanceof ErrorReply && isOwn && goneErrors.has(reply.name)) {
          return this.#end?.(this.#answers > 0 || reply.name.endsWith('NoReply') ? 'exited' : 'absent');
        }
        this.#answers++;
        this.#peer.heard.answers++;
        settle(valuesOf(method, reply));
      });
    this.#waiting.add(serial);
  }

  #watch(pid: number, timeoutMs: number, outwaitsStop: boolean): NodeJS.Timeout {
    const { heard } = this.#peer;
    let [answers, heardAtMs, silentTicks] = [heard.answers, performance.now(), 0];
    return setInterval(() => {
      if (answers !== heard.answers) [answers, heardAtMs, silentTicks] = [heard.answers, performance.now(), 0];
      // After a stall of our own, a timer runs before the replies that came meanwhile are read. The next does not.
      else if (++silentTicks < 2) return;
      else if (isStopped(pid)) {
        if (outwaitsStop) heardAtMs = performance.now();
        else this.#end?.('stopped');
      } else if (performance.now() - heardAtMs >= timeoutMs) this.#end?.('hung');
    }, tickMs);
  }
}
