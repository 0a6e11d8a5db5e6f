import { formatRect, quote, type Rect } from '@shotbox/core/internal';
import type { RefTarget } from '../refs/ref-table.js';
import { excerpt, maxTextLength, namesIn } from './excerpts.js';
import { anyRole, countOf, isAway, type Item } from './item.js';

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
  /** Those that are given by name alone, with no role or ref. */
  brief?: ReadonlySet<Item>;
  /** What is left out for being out of view, even when there is room: a table's cells, or any long run, which is then named. */
  fold?: 'cells' | 'all';
  isBlocked?: (item: Item) => boolean;
  /** The lines for what is not shown, by their first item and length: a text is written many times to make it fit. */
  rests?: Map<Item, [length: number, line: string]>;
}

/** The controls with no name whose label is not shown beside them. */
function partedFromLabels(shown: readonly Item[]): Set<Item> {
  const isParted = ({ name, label }: Item, at: number): boolean =>
    name === '' && label !== undefined && shown[at - 1]?.name !== label && shown[at + 1]?.name !== label;
  return new Set(shown.filter(isParted));
}

function describe(
  item: Item,
  states: readonly string[],
  ref: string | undefined,
  withLabel: boolean,
  options: LineOptions,
): string {
  const { bounds, showBounds, whole } = options;
  const { name, value, node } = item;
  const most = whole ? Infinity : maxTextLength;
  const told = item.parent?.selection ? states.filter((state) => state !== 'selected') : states;
  const parts = [
    !name && item.group === anyRole && item.role,
    name && ((!whole && item.shownName) || excerpt(name, name.length, most)),
    ref,
    typeof value === 'number' && `= ${value}`,
    typeof value === 'string' && `= ${(!whole && item.shownValue) || excerpt(value, node?.textLength, most)}`,
    told.length > 0 && `[${told.join(' ')}]`,
    whole && node?.description && node.description !== name && `(${quote(node.description)})`,
    bounds && item.bounds && formatRect(showBounds?.(item.bounds) ?? item.bounds),
    withLabel && item.label && `(by label ${excerpt(item.label, item.label.length, 60)})`,
    item.selection && `(selected: ${item.selection})`,
    item.suffix,
  ];
  return parts.filter(Boolean).join(' ');
}

/** What stands for items that are not shown. The cells of a wide table are too many for a few names to tell of. */
function restOf(cut: readonly Item[], withNames: boolean): string {
  if (!cut.every(isAway)) return `${countOf(cut)} more`;
  const cells = (cut[0]!.parent?.children ?? cut).filter(({ role }) => role === 'table cell');
  const isWide = cells.some(({ node }) => node!.cell?.column !== cells[0]!.node!.cell?.column);
  const names = isWide || !withNames ? '' : namesIn(cut);
  return `${countOf(cut)} more, out of view${names && `: ${names}`}`;
}

/** Writes those of the items that are `shown`. A container with more in it has a line that counts them. */
export function writeLines(
  items: readonly Item[],
  shown: ReadonlySet<Item>,
  options: LineOptions,
): { lines: string[]; entries: SnapshotEntry[] } {
  const lines: string[] = [];
  const entries: SnapshotEntry[] = [];
  const groupOf = (item: Item): string => (options.brief?.has(item) ? 'by name' : item.group);
  const isAlone = (item: Item): boolean => options.whole || item.children.length > 0 || item.goesOn === true;

  const runsOf = (siblings: readonly Item[]): Item[][] => {
    const runs: Item[][] = [];
    for (const item of siblings) {
      const first = runs.at(-1)?.[0];
      const shares = first && groupOf(first) === groupOf(item) && first.prefix === item.prefix;
      if (shares && !isAlone(first) && !isAlone(item)) runs.at(-1)!.push(item);
      else runs.push([item]);
    }
    return runs;
  };

  const rest = (cut: readonly Item[]): string => {
    const known = options.rests?.get(cut[0]!);
    const line = known?.[0] === cut.length ? known[1] : `… ${restOf(cut, options.fold === 'all')}`;
    options.rests?.set(cut[0]!, [cut.length, line]);
    return line;
  };

  const mention = (item: Item, depth: number, withLabel: boolean): string => {
    const isCut = item.node !== undefined && (item.goesOn || item.children.some((child) => !shown.has(child)));
    const ref = item.actionable || isCut ? options.refFor(item.target) : undefined;
    const { role, name, value, bounds } = item;
    const states = [...item.states, ...(options.isBlocked?.(item) ? ['blocked'] : [])];
    if (item.node?.unplaced && !item.parent?.node?.unplaced) states.push('unplaced');
    entries.push({ ref, role, name, value, states, depth, bounds });
    return describe(item, states, options.brief?.has(item) ? undefined : ref, withLabel, options);
  };

  const write = (siblings: readonly Item[], depth: number): void => {
    const indent = '  '.repeat(depth);
    const kept = siblings.filter((item) => shown.has(item));
    const start = depth > 0 && kept.length > 0 ? siblings.indexOf(kept[0]!) : 0;
    if (start > 0) lines.push(indent + rest(siblings.slice(0, start)));
    const parted = partedFromLabels(kept);
    for (const run of runsOf(kept)) {
      const first = run[0]!;
      if (first.summary !== undefined) {
        lines.push(indent + first.summary);
        write(first.children, depth + 1);
        continue;
      }
      const heading = run.length > 1 || groupOf(first) !== first.role ? `${groupOf(first)}:` : first.role;
      const mentions = run
        .map((item) => mention(item, depth, parted.has(item)) || (run.length > 1 ? '""' : ''))
        .join(', ');
      const words = first.group === anyRole ? [`${first.prefix}:`, mentions] : [first.prefix, heading, mentions];
      lines.push(indent + words.filter(Boolean).join(' '));
      if (first.children.length > 0) write(first.children, depth + 1);
      if (first.goesOn) lines.push(`${indent}  … may go on out of view: scroll it to read more`);
    }
    if (depth > 0 && start + kept.length < siblings.length)
      lines.push(indent + rest(siblings.filter((item, at) => at >= start && !shown.has(item))));
  };

  write(items, 0);
  return { lines, entries };
}
