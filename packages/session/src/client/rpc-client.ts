import { fileURLToPath } from 'node:url';
import { patternSource, ShotboxError, type CallOptions } from '@shotbox/core/internal';
import type { InputOf, OperationName, ResultOf } from '@shotbox/host/internal';
import type { Calls } from '@shotbox/protocol/internal';
import { call } from '../call.js';

/** A title or `app=` pattern, a `RegExp` to find in the title, or a window or its id. */
export type WindowName = string | number | RegExp | { id: number };

/** What a method takes last: the operation's input, less what came as arguments, with the deadline and signal. */
export type OptionsOf<Name extends OperationName, Given extends string = never> = {
  [Key in keyof Omit<InputOf<Name>, Given>]: Key extends 'window' ? WindowName : Omit<InputOf<Name>, Given>[Key];
} & CallOptions & {
    /** Where to leave a picture of the screen if the call gives up. */
    failed?: string;
  };

function plain([key, value]: [string, unknown]): [string, unknown] {
  if (value instanceof RegExp) return [key, patternSource(value)];
  if (value instanceof URL && value.protocol === 'file:') return [key, fileURLToPath(value)];
  if (key === 'timeout') throw new ShotboxError('bad-input', 'there is no option "timeout": it is timeoutMs');
  return [key, key === 'window' && typeof value === 'object' && value !== null && 'id' in value ? value.id : value];
}

/** An input as the wire takes it. */
export function plainInput(given: object): Record<string, unknown> {
  return Object.fromEntries(Object.entries(given).map(plain));
}

/** A session's line to its host, as its facets use it. */
export class RpcClient {
  readonly calls: Calls;
  readonly #failed: string | undefined;

  constructor(calls: Calls, failed: string | undefined) {
    this.calls = calls;
    this.#failed = failed;
  }

  /** Takes the input and the call's options as one object. A `RegExp` may stand wherever a pattern does. */
  async call<Name extends OperationName>(name: Name, given: object): Promise<ResultOf<Name>> {
    const { timeoutMs, signal, failed = this.#failed, ...rest } = given as CallOptions & { failed?: string };
    const input = plainInput(rest);
    return await call(this.calls, name, input as InputOf<Name>, { timeoutMs, signal, failed });
  }
}

/** A group of a session's methods. */
export abstract class ApiGroup {
  /** @internal */
  protected readonly rpc: RpcClient;

  /** @internal */
  constructor(rpc: RpcClient) {
    this.rpc = rpc;
  }
}
