import { ShotboxError } from '@shotbox/core/internal';
import type { RefTable } from '../refs/ref-table.js';
import { flatten, outOfView, type Item } from './item.js';
import { writeLines, type LineOptions, type SnapshotEntry } from './lines.js';

export const defaultMaxChars = 6000;

/** Room for the line that says what was left out. */
export const smallestMaxChars = 100;

/** Past this many like siblings, the rest wait until everything else in view has had its turn. */
const fairShare = 12;

export interface FitOptions extends Omit<LineOptions, 'refFor'> {
  refs: RefTable;
  maxChars?: number;
  /** Leaves an item out even when there is room. */
  withhold?: (item: Item) => boolean;
  /** Lines that come before the items, as far as they fit. */
  notes?: readonly string[];
  /** The last line, when some items are left out. `neededChars` would hold all that were not withheld. */
  advice: (leftOut: number, neededChars: number | undefined) => string;
}

export interface Fitted {
  text: string;
  entries: SnapshotEntry[];
  /** How many things are not shown. */
  leftOut: number;
}

/** The most wanted first, and none before its parent: the top level and the focus, what is in view, then the rest. */
function byImportance(items: readonly Item[], withhold?: (item: Item) => boolean): Item[] {
  const ranked: { item: Item; rank: number }[] = [];
  const visit = (siblings: readonly Item[], parentRank: number): number => {
    let [best, place] = [Infinity, 0];
    for (const [at, item] of siblings.entries()) {
      if (withhold?.(item)) continue;
      place = siblings[at - 1]?.role === item.role ? place + 1 : 0;
      const own = Math.max(parentRank, item.states.includes(outOfView) ? 3 : place < fairShare ? 1 : 2);
      const entry = { item, rank: siblings === items || item.states.includes('focused') ? 0 : own };
      ranked.push(entry);
      entry.rank = Math.min(entry.rank, visit(item.children, own));
      best = Math.min(best, entry.rank);
    }
    return best;
  };
  visit(items, 0);
  return ranked.sort((a, b) => a.rank - b.rank).map(({ item }) => item);
}

/** As many of the items as `maxChars` holds. Only those that are shown use up refs. */
export function fit(items: readonly Item[], options: FitOptions): Fitted {
  const { refs, maxChars = defaultMaxChars, advice } = options;
  if (!(maxChars >= smallestMaxChars)) {
    throw new ShotboxError('bad-input', `a snapshot needs at least ${smallestMaxChars} characters, not ${maxChars}`);
  }
  const total = flatten(items).length;
  const wanted = byImportance(items, options.withhold);
  const notes = [...(options.notes ?? [])];

  const write = (count: number, neededChars?: number, refFor = refs.rehearsal()): Fitted => {
    const { lines, entries } = writeLines(items, new Set(wanted.slice(0, count)), { ...options, refFor });
    const leftOut = total - count;
    if (leftOut > 0) lines.push(advice(leftOut, neededChars));
    return { text: [...notes, ...lines].join('\n'), entries, leftOut };
  };
  // The line break that a command prints after the text counts too.
  const charsOf = (count: number, neededChars?: number): number => write(count, neededChars).text.length + 1;

  const wholeChars = charsOf(wanted.length);
  if (wholeChars <= maxChars) return write(wanted.length, undefined, (target) => refs.refFor(target));
  // With some to spare: by the next time, the refs may have more digits.
  const neededChars = Math.ceil(wholeChars * 0.011) * 100;
  while (notes.length > 0 && charsOf(0, neededChars) > maxChars) notes.pop();
  let [fits, overflows] = [0, Math.min(wanted.length, maxChars)];
  while (overflows - fits > 1) {
    const count = (fits + overflows) >> 1;
    if (charsOf(count, neededChars) <= maxChars) fits = count;
    else overflows = count;
  }
  return write(fits, neededChars, (target) => refs.refFor(target));
}
