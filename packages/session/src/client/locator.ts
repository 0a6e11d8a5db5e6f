import type { A11yNode } from '@shotbox/a11y';
import { patternSource, type CallOptions } from '@shotbox/core/internal';
import type { OperationName, ResultOf } from '@shotbox/host/internal';
import type { Condition, NodeFilter } from '@shotbox/screen/internal';
import type { RpcClient, WindowName } from './rpc-client.js';

/** A string is matched as everywhere: equal, or as a regular expression in full. A `RegExp` is found anywhere. */
export type NamePattern = string | RegExp;

export type ActionOptions = CallOptions & { failed?: string };

export interface LocatorScope {
  /** Look only in this window. */
  window?: WindowName;
}

/** Where locators start: a session, or another locator, inside whose nodes they then look. */
export abstract class Locating {
  /** @internal */
  protected abstract locate(filter: NodeFilter, window: WindowName | undefined): Locator;

  /** By role, in any of its spellings, and by name. */
  getByRole(role: NamePattern, { name, window }: LocatorScope & { name?: NamePattern } = {}): Locator {
    return this.locate({ role: patternSource(role), name: name === undefined ? name : patternSource(name) }, window);
  }

  /** By name or text in full, or failing that, by a part of its text. */
  getByText(text: NamePattern, { window }: LocatorScope = {}): Locator {
    return this.locate({ text: patternSource(text) }, window);
  }

  /** The control that has this label or placeholder. */
  getByLabel(label: NamePattern, { window }: LocatorScope = {}): Locator {
    return this.locate({ label: patternSource(label) }, window);
  }
}

/**
 * A way to find a node, which is followed afresh for each call. An action waits for one match that is enabled and
 * still, scrolls it into view, raises its window and uses real input. It gives up after `timeoutMs`, 10 s by default.
 */
export class Locator extends Locating {
  readonly #rpc: RpcClient;
  readonly #chain: readonly NodeFilter[];
  readonly #window: WindowName | undefined;

  /** @internal */
  constructor(rpc: RpcClient, chain: readonly NodeFilter[], window: WindowName | undefined) {
    super();
    this.#rpc = rpc;
    this.#chain = chain;
    this.#window = window;
  }

  /** One of several matches, from 0 in document order; -1 is the last. */
  nth(index: number): Locator {
    return new Locator(this.#rpc, this.#chain.with(-1, { ...this.#chain.at(-1), nth: index }), this.#window);
  }

  first(): Locator {
    return this.nth(0);
  }

  last(): Locator {
    return this.nth(-1);
  }

  /** Resolves to the node, and to the windows that the click opened. */
  click(options?: ActionOptions & { button?: number; double?: boolean }): Promise<ResultOf<'a11y click'>> {
    return this.#call('a11y click', options);
  }

  async hover(options?: ActionOptions): Promise<void> {
    await this.#call('a11y hover', options);
  }

  /** Replaces a field's text, and fails unless it then holds that. */
  fill(text: string, options?: ActionOptions): Promise<ResultOf<'a11y fill'>> {
    return this.#call('a11y fill', { ...options, text });
  }

  async check(options?: ActionOptions): Promise<void> {
    await this.#call('a11y check', { ...options, on: true });
  }

  async uncheck(options?: ActionOptions): Promise<void> {
    await this.#call('a11y check', { ...options, on: false });
  }

  /** Chooses an option of a combo box or a list. */
  async select(option: NamePattern, options?: ActionOptions): Promise<void> {
    await this.#call('a11y select', { ...options, option });
  }

  /** Sets a slider, a spin button or a check box. */
  async set(value: number | boolean | string, options?: ActionOptions): Promise<void> {
    await this.#call('a11y set', { ...options, value: String(value) });
  }

  /** Its text, or its value, or the text of what is inside it. */
  async text(options?: ActionOptions): Promise<string> {
    return (await this.#call('a11y text', options)).text;
  }

  /** The nodes that match now, without waiting for any. */
  all(options?: ActionOptions): Promise<A11yNode[]> {
    return this.#call('a11y find', options);
  }

  async count(options?: ActionOptions): Promise<number> {
    return (await this.all(options)).length;
  }

  /** Waits, for 30 s by default, until a match is there and has `state`; with `gone`, until none is. */
  waitFor(options: ActionOptions & { state: 'gone' }): Promise<undefined>;
  waitFor(options?: ActionOptions & { state?: Condition | readonly Condition[] }): Promise<A11yNode>;
  async waitFor(
    options: ActionOptions & { state?: Condition | readonly Condition[] | 'gone' } = {},
  ): Promise<A11yNode | undefined> {
    const { state = [], ...rest } = options;
    if (state !== 'gone') return this.#call('wait node', { ...rest, state: [state].flat() });
    await this.#call('wait gone', rest);
    return undefined;
  }

  /** @internal */
  protected locate(filter: NodeFilter, window: WindowName | undefined): Locator {
    return new Locator(this.#rpc, [...this.#chain, filter], window ?? this.#window);
  }

  #call<Name extends OperationName>(name: Name, more: object = {}): Promise<ResultOf<Name>> {
    return this.#rpc.call(name, {
      ...more,
      window: this.#window,
      within: this.#chain.slice(0, -1),
      filter: this.#chain.at(-1),
    });
  }
}
