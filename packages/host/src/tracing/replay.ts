// The commands that would do again what a step did: by role and name where it can, and with nothing that held only once,
// such as a ref, a window's id or a pid.
import { isRef, type A11yNode } from '@shotbox/a11y/internal';
import type { DisplayWindow, Point } from '@shotbox/core/internal';
import { clearingKeys, isField, matchNodes, type Aimed, type ScreenState } from '@shotbox/screen/internal';
import type { Variable } from '@shotbox/trace/internal';

export type Input = Record<string, unknown>;
export type Deed = [name: string, input: Input];

/** All that is known of a step that has succeeded. */
export interface Facts {
  name: string;
  input: Input;
  result: unknown;
  aims: readonly Aimed[];
  /** Where the pointer ended. */
  pointer: Point;
  /** The windows before it. */
  windows: readonly DisplayWindow[];
  /** How things stood before a step that typed. */
  sight?: ScreenState;
  /** The operations that it called. */
  inner: readonly Deed[];
}

/** The least that tells a node from all others: its role and name, then its window, then its place. */
function locatorOf({ node, nodes = [] }: Aimed): Input {
  const { name, role, window, windowId } = node!;
  const like = (pool: readonly A11yNode[]) => matchNodes(nodes, { name, role }).filter((other) => pool.includes(other));
  const [anywhere, inWindow] = [like(nodes), like(nodes.filter((other) => other.windowId === windowId))];
  if (anywhere.length === 1) return { name, role };
  const nth = inWindow.length > 1 ? inWindow.findIndex(({ id }) => id === node!.id) : -1;
  return { name, role, window: inWindow.length < anywhere.length ? window : undefined, nth: nth < 0 ? undefined : nth };
}

function nodeAim({ aims }: Facts): Aimed | undefined {
  return aims.find(({ node }) => node);
}

function clickDeed(facts: Facts, { button, double, hold_ms: holdMs, text, window, nth }: Input): Deed {
  const aimed = nodeAim(facts);
  if (aimed && holdMs === undefined) return ['a11y click', { ...locatorOf(aimed), button, double }];
  if (text !== undefined && holdMs === undefined) return ['click-text', { text, window, nth, button, double }];
  return ['click', { ...facts.pointer, button, double, holdMs }];
}

function typeDeeds(facts: Facts): Deed[] {
  const { text, clear, submit, window } = facts.input;
  const aimed = nodeAim(facts);
  const key = (...chords: string[]): Deed => ['key', { chords }];
  const submitting: Deed[] = submit ? [['wait idle', {}], key('Return')] : [];
  const node = aimed?.node;
  if (aimed && node && !isField(node) && node.role !== 'text')
    return [['a11y set', { ...locatorOf(aimed), value: text }], ...submitting];
  if (aimed && node && (clear || !node.text) && isField(node))
    return [['a11y fill', { ...locatorOf(aimed), text }], ...submitting];
  const toField: Deed[] =
    facts.aims.length > 0 ? [clickDeed(facts, {}), key(node?.states.includes('multi-line') ? 'ctrl+End' : 'End')] : [];
  const toWindow: Deed[] = toField.length === 0 && window !== undefined ? [['focus', { window }]] : [];
  const inPlace = facts.aims.length === 0 && facts.sight ? clearingKeys(facts.sight) : undefined;
  const clearing = clear ? [key(...(inPlace ?? [node ? 'ctrl+a' : 'shift+Home', 'BackSpace']))] : [];
  return [...toField, ...toWindow, ...clearing, ['type', { text }], ...submitting];
}

function list(value: unknown, separator: RegExp): unknown[] {
  return typeof value === 'string' ? value.trim().split(separator) : [value].flat();
}

/** An agent's tools, and what only the library has, as commands. */
const translations: Record<string, (facts: Facts, input: Input) => Deed[]> = {
  'tool click': (facts, input) => [clickDeed(facts, input)],
  'tool type': typeDeeds,
  'tool key': (_, { keys, hold_ms }) => [['key', { chords: list(keys, /\s+/), holdMs: hold_ms }]],
  'tool menu': (_, { path, window }) => [['a11y menu', { items: list(path, /\s+>\s+/), window }]],
  'tool hover': ({ pointer }) => [['move', { ...pointer }]],
  'tool scroll': ({ pointer }, { dx = 0, dy = dx === 0 ? 3 : 0 }) => [
    ['scroll', { ...pointer, dy, dx: dx || undefined }],
  ],
  'tool drag': ({ aims, pointer }, { button }) => {
    const from = aims.at(-1)?.point ?? pointer;
    return [['drag', { x1: from.x, y1: from.y, x2: pointer.x, y2: pointer.y, button }]];
  },
  'tool window': ({ windows }, { action, window = windows[0]?.title, size }) =>
    action === 'list' ? [] : [[action as string, { window, size }]],
  'tool clipboard': (_, { text }) => (text === undefined ? [] : [['clipboard set', { text }]]),
  'tool wait': ({ inner }, { pattern }) => (inner.length > 0 ? [...inner] : [['wait shown', { text: pattern }]]),
  'tool kill': (_, { pid }) => [['kill', { pid }]],
  'a11y hover': ({ pointer }) => [['move', { ...pointer }]],
  'a11y check': (facts, { on }) => [
    ['a11y set', { ...locatorOf(nodeAim(facts) ?? { point: facts.pointer }), value: on ? 'on' : 'off' }],
  ],
};

const byName = new Set(['a11y click', 'a11y fill', 'a11y select', 'a11y set']);

/** A locator's chain, or a ref, as a role and a name. */
function plainTarget(facts: Facts): Input {
  const { name, pattern, filter = {}, ...rest } = facts.input as Input & { filter?: Input };
  const aimed = nodeAim(facts);
  const found = aimed?.node ?? (facts.result as { node?: A11yNode }).node ?? (facts.result as Partial<A11yNode>);
  if (byName.has(facts.name) && aimed)
    return { ...rest, role: undefined, window: undefined, nth: undefined, ...locatorOf(aimed) };
  const given = name ?? pattern ?? filter.name ?? filter.text ?? filter.label;
  const wanted = typeof given === 'string' && isRef(given) ? found.name : given;
  return {
    role: filter.role,
    nth: filter.nth,
    ...rest,
    [byName.has(facts.name) ? 'name' : 'pattern']: wanted ?? found.name,
  };
}

function deedsOf(facts: Facts): Deed[] {
  const { name, input, inner } = facts;
  if (name === 'a11y check' && !nodeAim(facts)) return [];
  if (translations[name]) return translations[name](facts, input);
  if (byName.has(name) || name === 'wait node' || name === 'wait gone') return [[name, plainTarget(facts)]];
  return name.startsWith('tool ') || name === 'launch' ? [...inner] : [[name, input]];
}

/** Remembers a run's programs, so that a later step can name one. */
export class Replayer {
  readonly #pids: number[] = [];

  spawned(pid: number): void {
    this.#pids.push(pid);
  }

  deedsOf(facts: Facts): Deed[] {
    const deeds = deedsOf(facts).map(([name, input]): Deed => [
      name,
      { ...input, window: titleOf(input.window, facts), pid: this.#variableOf(input.pid) },
    ]);
    const { wait_for: awaited } = facts.input;
    if (awaited !== undefined) return [...deeds, ['wait shown', { text: awaited }]];
    // An agent's action waited for the program. Of the commands, only those that go by name do.
    const unsettled =
      facts.name.startsWith('tool ') && /^(key|type|click.*|drag|scroll)$/.test(deeds.at(-1)?.[0] ?? '');
    return unsettled ? [...deeds, ['wait idle', {}]] : deeds;
  }

  #variableOf(pid: unknown): Variable | undefined {
    return pid === undefined ? undefined : { variable: `PID${this.#pids.lastIndexOf(pid as number) + 1}` };
  }
}

function titleOf(window: unknown, { windows }: Facts): unknown {
  const id = typeof window === 'string' ? /^(?:id=)?(\d+)$/.exec(window)?.[1] : window;
  return windows.find((shown) => shown.id === Number(id))?.title ?? window;
}
