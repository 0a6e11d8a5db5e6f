// Text typed into a password field stays out of the trace.
import type { A11yNode } from '@shotbox/a11y/internal';
import { isPasswordField, type Aimed } from '@shotbox/screen/internal';
import type { Variable } from '@shotbox/trace/internal';
import type { Input } from './commands.js';

/** The operations that put text into a field, and the key of their input that has it. */
const typedKeys: Record<string, string> = {
  type: 'text',
  'tool type': 'text',
  paste: 'text',
  'a11y fill': 'text',
  'a11y set': 'value',
  key: 'chords',
  'tool key': 'keys',
};

/** Shorter text would be found in everything, and its place in the trace would give it away. */
const shortestScrubbed = 4;

export function typedKeyOf(name: string, input: Input): string | undefined {
  const key = typedKeys[name];
  if (key === undefined || input[key] === undefined) return undefined;
  // Return and ctrl+a are no part of a password.
  const spellsText = (): boolean =>
    [input[key]]
      .flat()
      .join(' ')
      .split(' ')
      .some((chord) => /^(shift\+)?.$/iu.test(chord));
  return name.endsWith('key') && !spellsText() ? undefined : key;
}

/**
 * `nodes` is the tree before the step. When it cannot be told where the text went, any password field counts.
 * `adrift` says that the focus in that tree is no guide: the step failed, or went to a window of its choosing.
 */
export function wentToPassword(
  text: unknown,
  nodes: readonly A11yNode[],
  aims: readonly Aimed[],
  adrift: boolean,
): boolean {
  const aimed = aims.find(({ node }) => node);
  const within = aimed?.node
    ? (aimed.nodes ?? []).slice(aimed.node.index, aimed.node.end)
    : nodes.filter(({ states }) => states.includes('focused'));
  const movesOn = /[\t\n].|\bTab\b./su.test([text].flat().join(' '));
  return (movesOn || (adrift && !aimed) ? [...nodes, ...within] : within).some(isPasswordField);
}

export class Secrets {
  readonly #variables = new Map<string, Variable>();
  readonly #scrubbed = new Set<string>();
  #count = 0;

  /** How many times something has been hidden. */
  get count(): number {
    return this.#count;
  }

  /** The variable that stands for this text from now on. */
  hide(typed: unknown): Variable {
    this.#count++;
    const text = [typed].flat().join(' ');
    if (!this.#variables.has(text)) this.#variables.set(text, { variable: `PASSWORD_${this.#variables.size + 1}` });
    // In "name<Tab>password<Return>", the password is the last piece.
    const pieces = [text, text.split(/[\t\n]/).findLast(Boolean) ?? ''].filter(
      ({ length }) => length >= shortestScrubbed,
    );
    for (const piece of pieces) this.#scrubbed.add(piece).add(JSON.stringify(piece).slice(1, -1));
    return this.#variables.get(text)!;
  }

  isIn(value: unknown): boolean {
    return JSON.stringify(this.scrub(value)) !== JSON.stringify(value);
  }

  /** A command's input, with a variable for each name or text to look for that has a secret in it. */
  hideNames(command: string, input: Input): Input {
    if (command.startsWith('wait ')) return input;
    const keys = ['name', 'to', 'until', ...(command === 'click-text' ? ['text'] : [])].filter((key) =>
      this.isIn(input[key]),
    );
    return { ...input, ...Object.fromEntries(keys.map((key) => [key, this.hide(input[key])])) };
  }

  /** A copy with every known secret blotted out, as when a program prints one. */
  scrub<T>(value: T): T {
    if (this.#scrubbed.size === 0) return value;
    const blot = (_: string, item: unknown): unknown =>
      typeof item === 'string'
        ? [...this.#scrubbed].reduce((text, secret) => text.replaceAll(secret, '••••'), item)
        : item;
    return value === undefined ? value : (JSON.parse(JSON.stringify(value, blot)) as T);
  }
}
