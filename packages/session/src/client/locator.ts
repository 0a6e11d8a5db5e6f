import type { A11yNode } from '@shotbox/a11y';
import { patternSource, type CallOptions, type Point } from '@shotbox/core/internal';
import type { ResultOf } from '@shotbox/host/internal';
import type { Condition, NodeFilter } from '@shotbox/screen/internal';
import type { ClickOptions, DragOptions, HoverOptions, ScrollOptions } from './action-options.js';
import {
  plainInput,
  type ActionResult,
  type NamePattern,
  type ObserveOptions,
  type RpcClient,
  type WindowName,
} from './rpc-client.js';

export type ActionOptions = CallOptions & { failed?: string };

export interface LocatorScope {
  /** Look only in this window. */
  window?: WindowName;
  /** A string is literal, and no regular expression. */
  exact?: boolean;
}

function filterOf(
  key: 'name' | 'text' | 'label',
  pattern: NamePattern | undefined,
  exact: boolean | undefined,
): NodeFilter {
  return pattern === undefined
    ? {}
    : { [key]: patternSource(pattern), exact: typeof pattern === 'string' ? exact : false };
}

/** Where locators start: a session, or another locator, inside whose nodes they then look. */
export abstract class Locating {
  /** @internal */
  protected abstract locate(filter: NodeFilter, window: WindowName | undefined): Locator;

  /** By role, in any of its spellings, and by name. */
  getByRole(role: NamePattern, { name, window, exact }: LocatorScope & { name?: NamePattern } = {}): Locator {
    return this.locate({ role: patternSource(role), ...filterOf('name', name, exact) }, window);
  }

  /** By name or text in full, or failing that, by a part of its text. */
  getByText(text: NamePattern, { window, exact }: LocatorScope = {}): Locator {
    return this.locate(filterOf('text', text, exact), window);
  }

  /** The control that has this label or placeholder. */
  getByLabel(label: NamePattern, { window, exact }: LocatorScope = {}): Locator {
    return this.locate(filterOf('label', label, exact), window);
  }
}

/**
 * A way to find a node, which is resolved again on every call. An action waits for one match that is enabled and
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

  /** @internal */
  get slow(): number {
    return this.#rpc.slow;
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
  click(options?: ActionOptions & ClickOptions): Promise<ResultOf<'a11y click'>> {
    return this.#rpc.call('a11y click', { ...options, ...this.#target });
  }

  dblclick(
    options?: ActionOptions & Omit<ClickOptions, 'clickCount' | 'double' | 'action'>,
  ): Promise<ResultOf<'a11y click'>> {
    return this.click({ ...options, clickCount: 2 });
  }

  /** Rests the pointer on it, long enough for a tooltip. */
  hover(options?: ActionOptions & HoverOptions): Promise<ActionResult> {
    return this.#rpc.act('a11y hover', { ...options, ...this.#target });
  }

  /** Drags it onto another node, which is scrolled into view on the way, or to a point of the screen. */
  dragTo(
    target: Locator | Point,
    { targetPosition: toPosition, ...options }: ActionOptions & DragOptions = {},
  ): Promise<ActionResult> {
    const end = target instanceof Locator ? { toLocator: plainInput(target.#target) } : { toPoint: target };
    return this.#rpc.act('a11y drag', { ...options, ...this.#target, ...end, toPosition });
  }

  /** Turns the wheel over it. */
  scroll(options?: ActionOptions & ScrollOptions): Promise<ActionResult> {
    return this.#rpc.act('a11y scroll', { ...options, ...this.#target });
  }

  /** Gives it the keyboard, without working it. */
  focus(options?: ActionOptions & ObserveOptions): Promise<ActionResult> {
    return this.#rpc.act('a11y focus', { ...options, ...this.#target });
  }

  /** Replaces a field's text, and fails unless it then holds that. */
  fill(text: string, options?: ActionOptions & ObserveOptions): Promise<ResultOf<'a11y fill'>> {
    return this.#rpc.call('a11y fill', { ...options, ...this.#target, text });
  }

  check(options?: ActionOptions & ObserveOptions): Promise<ActionResult> {
    return this.#rpc.act('a11y check', { ...options, ...this.#target, on: true });
  }

  uncheck(options?: ActionOptions & ObserveOptions): Promise<ActionResult> {
    return this.#rpc.act('a11y check', { ...options, ...this.#target, on: false });
  }

  /** Chooses an option of a combo box or a list. */
  select(option: NamePattern, options?: ActionOptions & ObserveOptions): Promise<ActionResult> {
    return this.#rpc.act('a11y select', { ...options, ...this.#target, option });
  }

  /** Sets a slider, a spin button or a check box. */
  set(value: number | boolean | string, options?: ActionOptions & ObserveOptions): Promise<ActionResult> {
    return this.#rpc.act('a11y set', { ...options, ...this.#target, value: String(value) });
  }

  /** Its text, or its value, or the text of what is inside it. */
  async text(options?: ActionOptions): Promise<string> {
    return (await this.#rpc.call('a11y text', { ...options, ...this.#target })).text;
  }

  /** The nodes that match now, without waiting for any. */
  all(options?: ActionOptions): Promise<A11yNode[]> {
    return this.#rpc.call('a11y find', { ...options, ...this.#target, bare: true });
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
    if (state !== 'gone') return this.#rpc.call('wait node', { ...rest, ...this.#target, state: [state].flat() });
    await this.#rpc.call('wait gone', { ...rest, ...this.#target });
    return undefined;
  }

  /** @internal */
  protected locate(filter: NodeFilter, window: WindowName | undefined): Locator {
    return new Locator(this.#rpc, [...this.#chain, filter], window ?? this.#window);
  }

  get #target(): { window: WindowName | undefined; within: NodeFilter[]; filter: NodeFilter | undefined } {
    return { window: this.#window, within: this.#chain.slice(0, -1), filter: this.#chain.at(-1) };
  }
}
