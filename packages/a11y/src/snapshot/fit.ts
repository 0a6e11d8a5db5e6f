import { ShotboxError } from '@shotbox/core/internal';
import type { A11yNode } from '../model/node.js';
import { childrenOf } from '../model/relatives.js';
import type { RefTable } from '../refs/ref-table.js';
import { countOf, isAway, outOfView, type Item } from './item.js';
import { writeLines, type LineOptions, type SnapshotEntry } from './lines.js';

export const defaultMaxChars = 6000;

/** Room for the line that says what was left out. */
export const smallestMaxChars = 100;

/** Past this many like siblings, the rest wait until everything else in view has had its turn. */
const fairShare = 12;

/** So few things out of view take little more room than a line about them. */
export const maxUnfolded = 8;

/** The order in which things get room. What is in a window behind comes after all that is in view in the front one. */
const ranks = { always: 0, content: 1, longList: 2, toolBar: 3, behind: 3, outOfView: 7 };

export interface FitOptions extends Omit<LineOptions, 'refFor' | 'rests'> {
  refs: RefTable;
  maxChars?: number;
  /** The window that has the keyboard. */
  frontId?: number;
  /** Lines that come before the items, as far as they fit. */
  notes?: readonly string[];
  /** The last line, if any, when some items are left out. `neededChars` would hold all that were not folded. */
  advice: (leftOut: number, neededChars: number | undefined) => string;
}

export interface Fitted {
  text: string;
  entries: SnapshotEntry[];
  /** How many things are not shown. */
  leftOut: number;
}

export function frontWindowId(nodes: readonly A11yNode[]): number | undefined {
  return childrenOf(nodes).find(({ states }) => states.includes('active'))?.windowId;
}

function rankOf({ node, states, inToolBar }: Item, place: number, frontId: number | undefined): number {
  if (states.includes(outOfView)) return ranks.outOfView;
  const isBehind = frontId !== undefined && node !== undefined && !node.inPopup && node.windowId !== frontId;
  const isLate = place >= fairShare && node?.role !== 'menu' && !node?.inPopup;
  return (inToolBar ? ranks.toolBar : isLate ? ranks.longList : ranks.content) + (isBehind ? ranks.behind : 0);
}

/** The most wanted first, and none before its parent. */
function byImportance(items: readonly Item[], { fold, frontId }: FitOptions): Item[] {
  const ranked: { item: Item; rank: number }[] = [];
  const visit = (siblings: readonly Item[], parentRank: number): number => {
    const foldsAll = fold === 'all' && siblings !== items && countOf(siblings.filter(isAway)) > maxUnfolded;
    let [best, place, role] = [Infinity, 0, ''];
    for (const item of siblings) {
      if ((foldsAll || (fold && siblings !== items && item.role === 'table cell')) && isAway(item)) continue;
      place = role === item.role ? place + 1 : 0;
      role = item.role;
      const isWindow = siblings === items && item.node?.parent === undefined;
      const own = isWindow ? ranks.always : Math.max(parentRank, rankOf(item, place, frontId));
      const isFocus = item.states.includes('focused') || item.prefix === 'focused';
      const entry = { item, rank: isFocus ? ranks.always : own };
      ranked.push(entry);
      if (item.children.length > 0) entry.rank = Math.min(entry.rank, visit(item.children, own));
      best = Math.min(best, entry.rank);
    }
    return best;
  };
  visit(items, ranks.always);
  return ranked.sort((a, b) => a.rank - b.rank).map(({ item }) => item);
}

/** No more than this many can fit, since each takes at least its name. It spares writing thousands to learn that. */
function mostThatFit(wanted: readonly Item[], maxChars: number): number {
  let chars = 0;
  const over = wanted.findIndex(
    ({ name, actionable }) => (chars += Math.min(name.length, 40) + (actionable ? 4 : 2)) > maxChars,
  );
  return over < 0 ? wanted.length : over;
}

/** The `maxChars` that would hold everything, unfolded as it then is, and with refs of as many digits as they may have by then. */
function charsForAll(items: readonly Item[], options: FitOptions): number {
  const unfolded = { ...options, fold: options.fold && ('cells' as const), brief: undefined, refFor: () => '@e100000' };
  const { lines } = writeLines(items, new Set(byImportance(items, unfolded)), unfolded);
  return Math.ceil([...(options.notes ?? []), ...lines].join('\n').length / 100 + 1) * 100;
}

/** As many of the items as `maxChars` holds. Only those that are shown use up refs. */
export function fit(items: readonly Item[], options: FitOptions): Fitted {
  const { refs, maxChars = defaultMaxChars, advice } = options;
  if (!(maxChars >= smallestMaxChars)) {
    throw new ShotboxError('bad-input', `a snapshot needs at least ${smallestMaxChars} characters, not ${maxChars}`);
  }
  const total = countOf(items);
  const wanted = byImportance(items, options);
  const notes = [...(options.notes ?? [])];

  const rests: LineOptions['rests'] = new Map();

  const write = (count: number, neededChars?: number, refFor = refs.rehearsal()): Fitted => {
    const { lines, entries } = writeLines(items, new Set(wanted.slice(0, count)), { ...options, refFor, rests });
    const leftOut = total - count;
    const last = leftOut > 0 && advice(leftOut, neededChars);
    if (last) lines.push(last);
    return { text: [...notes, ...lines].join('\n'), entries, leftOut };
  };
  // The line break that a command prints after the text counts too.
  const charsOf = (count: number, neededChars?: number): number => write(count, neededChars).text.length + 1;

  const most = mostThatFit(wanted, maxChars);
  if (most === wanted.length && charsOf(most) <= maxChars)
    return write(most, undefined, (target) => refs.refFor(target));
  const neededChars = charsForAll(items, options);
  while (notes.length > 0 && charsOf(0, neededChars) > maxChars) notes.pop();
  let [fits, overflows] = [0, Math.min(wanted.length, most + 1)];
  while (overflows - fits > 1) {
    const count = (fits + overflows) >> 1;
    if (charsOf(count, neededChars) <= maxChars) fits = count;
    else overflows = count;
  }
  return write(fits, neededChars, (target) => refs.refFor(target));
}
