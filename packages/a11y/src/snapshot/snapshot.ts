import { nearest, Pattern, quote, type Rect } from '@shotbox/core/internal';
import type { A11yTree } from '../model/node.js';
import { blocks, innerDialogsOf } from '../model/overlap.js';
import { childrenOf, isInside } from '../model/relatives.js';
import { RefTable } from '../refs/ref-table.js';
import { shortcomingsOf } from '../tree/format.js';
import { withDrawn, type DrawnPlace } from './drawn-items.js';
import { fit, frontWindowId, type Fitted } from './fit.js';
import { aroundMatches } from './excerpts.js';
import { flatten, type Item } from './item.js';
import { outline } from './outline.js';
import { namedEnough } from './tool-bars.js';

export interface SnapshotOptions {
  /** Give every snapshot of a session the same table, and a node keeps its ref. */
  refs?: RefTable;
  /** Only what has this pattern in its name, label, value or role, with what holds it. */
  find?: string;
  /** Only what is in the node with this ref. */
  under?: string;
  /** 6,000 by default. When it is given, nothing is folded that there is room for. */
  maxChars?: number;
  /** Adds each thing's place on the screen. */
  bounds?: boolean;
  /** @internal Converts the places in the text, for a reader who sees the screen scaled. */
  showBounds?: (bounds: Rect) => Rect;
  /** Prunes nothing. */
  full?: boolean;
  /** @internal */
  drawn?: readonly DrawnPlace[];
  /** @internal Where `find` could have a match that the tree lacks: a line each. */
  doubts?: readonly string[];
  /** @internal Lines to end with. */
  remarks?: readonly string[];
}

export type Snapshot = Fitted;

/** A line for each way in which a tree is incomplete. */
export function gapsIn(tree: A11yTree): string[] {
  return shortcomingsOf(tree).map((gap) => `incomplete: ${gap}`);
}

/** A dialog that is drawn inside a window need not say that it is modal, so each control that it blocks is marked. */
function blockedTest(nodes: A11yTree['nodes']): (item: Item) => boolean {
  const windows = childrenOf(nodes).map((window) => ({ window, dialogs: innerDialogsOf(nodes, window) }));
  return ({ node, actionable }) =>
    node !== undefined &&
    actionable &&
    windows.some(
      ({ window, dialogs }) => isInside(node, window) && dialogs.some((dialog) => blocks(nodes, dialog, node)),
    );
}

function matching(items: readonly Item[], pattern: Pattern): Item[] {
  const all = flatten(items);
  const found = new Set([
    ...pattern.search(all, ({ name, value, node, label = '' }) => [
      name,
      String(value ?? ''),
      node?.rawName ?? '',
      label,
    ]),
    ...all.filter(({ role }) => role === pattern.source),
  ]);
  const withMatchesShown = (item: Item): Item => ({
    ...item,
    shownName: found.has(item) ? aroundMatches(item.name, pattern) : undefined,
    shownValue: found.has(item) && typeof item.value === 'string' ? aroundMatches(item.value, pattern) : undefined,
    children: item.children.map(withMatchesShown),
  });
  const keep = (siblings: readonly Item[]): Item[] =>
    siblings.flatMap((item) => {
      // A window's title often repeats what is sought, and that is no reason to show all of the window.
      if (found.has(item) && siblings !== items) return [withMatchesShown(item)];
      const children = keep(item.children);
      return children.length > 0 || found.has(item) ? [{ ...item, children }] : [];
    });
  return keep(items);
}

function nothingFoundLine(items: readonly Item[], pattern: Pattern | undefined, isSure: boolean): string {
  if (!pattern || items.length === 0) return 'nothing to show: no window has an accessible tree';
  const names = flatten(items).flatMap(({ name }) => (name ? [name.slice(0, 40)] : []));
  const answer = isSure ? 'nothing matches' : 'could not tell whether anything matches';
  return `${answer} ${pattern.toString()}; the nearest: ${nearest(pattern.source, names).map(quote).join(', ')}`;
}

function advice(leftOut: number, neededChars: number | undefined): string {
  return `${leftOut} left out: use --find RE${neededChars ? `, --under REF or --max-chars ${neededChars}` : ' or --under REF'}`;
}

/** The compact view of a tree: what is there to read, and a ref on each thing that one can act on. */
export function snapshot(tree: A11yTree, options: SnapshotOptions = {}): Snapshot {
  const { refs = new RefTable(), find, under, full, drawn = [], doubts = [], maxChars, bounds, showBounds } = options;
  const root = under === undefined ? undefined : refs.nodeOf(under, tree.nodes);
  const all = withDrawn(outline(tree.nodes, { full, root }), drawn);
  const pattern = find === undefined ? undefined : new Pattern(find);
  const items = pattern ? matching(all, pattern) : all;
  const notes = [...(options.remarks ?? []), ...gapsIn(tree), ...doubts.map((why) => `incomplete: ${why}`)];
  const isSure = doubts.length + tree.unread.length === 0 && !tree.truncated;
  if (items.length === 0) notes.push(nothingFoundLine(all, pattern, isSure));
  const askedFor = Boolean(full || root || pattern);
  const isLean = !askedFor && maxChars === undefined;
  return fit(items, {
    refs,
    maxChars,
    bounds,
    showBounds,
    whole: full,
    notes,
    advice,
    fold: isLean ? 'all' : askedFor ? undefined : 'cells',
    brief: isLean && !bounds ? namedEnough(items, items) : undefined,
    isBlocked: root ? undefined : blockedTest(tree.nodes),
    frontId: frontWindowId(tree.nodes),
  });
}
