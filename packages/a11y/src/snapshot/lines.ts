import { formatRect, quote, type Rect } from '@shotbox/core/internal';
import type { RefTarget } from '../refs/ref-table.js';
import { flatten, outOfView, type Item } from './item.js';

/** One thing in a snapshot, as data. */
export interface SnapshotEntry {
  /** On what one can act on, and on a container that was cut short. */
  ref?: string;
  role: string;
  name: string;
  value?: string | number;
  states: string[];
  depth: number;
  bounds?: Rect;
}

export interface LineOptions {
  refFor: (target: RefTarget) => string;
  bounds?: boolean;
  showBounds?: (bounds: Rect) => Rect;
  /** Leaves long names and values whole, and adds descriptions. */
  whole?: boolean;
}

export const maxTextLength = 200;

/** Quoted, and cut short with a count of the rest. */
export function excerpt(text: string, length = text.length, most = maxTextLength): string {
  const shown = text.length > most ? text.slice(0, most).replace(/[\ud800-\udbff]$/, '') : text;
  return shown.length < length ? `${quote(shown)}+${length - shown.length} characters` : quote(shown);
}

function describe(item: Item, ref: string | undefined, { bounds, showBounds, whole }: LineOptions): string {
  const { name, value, states, node } = item;
  const most = whole ? Infinity : maxTextLength;
  const parts = [
    name && excerpt(name, name.length, most),
    ref,
    value !== undefined && `= ${typeof value === 'number' ? value : excerpt(value, node?.textLength, most)}`,
    states.length > 0 && `[${states.join(' ')}]`,
    whole && node?.description && node.description !== name && `(${quote(node.description)})`,
    bounds && item.bounds && formatRect(showBounds?.(item.bounds) ?? item.bounds),
    item.suffix,
  ];
  return parts.filter(Boolean).join(' ');
}

function sharesLine(a: Item, b: Item): boolean {
  return a.group === b.group && a.prefix === b.prefix && a.children.length + b.children.length === 0;
}

function runsOf(siblings: readonly Item[]): Item[][] {
  const runs: Item[][] = [];
  for (const item of siblings) {
    const run = runs.at(-1);
    if (run && sharesLine(run[0]!, item)) run.push(item);
    else runs.push([item]);
  }
  return runs;
}

/** Writes those of the items that are in `shown`. A container with more in it ends with a line that counts them. */
export function writeLines(
  items: readonly Item[],
  shown: ReadonlySet<Item>,
  options: LineOptions,
): { lines: string[]; entries: SnapshotEntry[] } {
  const lines: string[] = [];
  const entries: SnapshotEntry[] = [];

  const mention = (item: Item, depth: number): string => {
    const needsRef = item.actionable || (item.node !== undefined && item.children.some((child) => !shown.has(child)));
    const ref = needsRef ? options.refFor(item.target) : undefined;
    const { role, name, value, states, bounds } = item;
    entries.push({ ref, role, name, value, states, depth, bounds });
    return describe(item, ref, options);
  };

  const write = (siblings: readonly Item[], depth: number): void => {
    const indent = '  '.repeat(depth);
    const kept = siblings.filter((item) => shown.has(item));
    for (const run of options.whole ? kept.map((item) => [item]) : runsOf(kept)) {
      const first = run[0]!;
      const heading = run.length > 1 || first.group !== first.role ? `${first.group}:` : first.role;
      const mentions = run.map((item) => mention(item, depth)).join(', ');
      lines.push(indent + [first.prefix, heading, mentions].filter(Boolean).join(' '));
      write(first.children, depth + 1);
    }
    if (depth === 0 || kept.length === siblings.length) return;
    const cut = flatten(siblings.filter((item) => !shown.has(item)));
    lines.push(
      `${indent}… ${cut.length} more${cut.every(({ states }) => states.includes(outOfView)) ? ', out of view' : ''}`,
    );
  };

  write(items, 0);
  return { lines, entries };
}
