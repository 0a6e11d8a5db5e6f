import type { A11yTree } from '../model/node.js';
import { identityOf, RefTable } from '../refs/ref-table.js';
import { fit, type Fitted } from './fit.js';
import { flatten, outOfView, type Item } from './item.js';
import { excerpt, maxTextLength } from './lines.js';
import { outline } from './outline.js';
import { gapsIn, type SnapshotOptions } from './snapshot.js';

export type DiffOptions = Pick<SnapshotOptions, 'refs' | 'maxChars' | 'bounds'>;

export interface SnapshotDiff extends Fitted {
  /** False when the snapshots are alike. `text` then has nothing, unless a program could not be read. */
  changed: boolean;
  /** The titles of windows. */
  opened: string[];
  closed: string[];
}

type Index = ReadonlyMap<string, Item>;

const keyOf = (item: Item): string => identityOf(item.target);
const isWindow = (item: Item): boolean => item.node?.parent === undefined;
const inView = (item: Item): boolean => !item.states.includes(outOfView);
const alone = (item: Item, prefix: string): Item => ({ ...item, prefix, children: [] });

/** The outermost items that `other` lacks, each with those of its children that it lacks too. */
function missingFrom(other: Index, items: readonly Item[]): Item[] {
  return items.flatMap((item) => {
    const children = missingFrom(other, item.children);
    return other.has(keyOf(item)) ? children : [{ ...item, children }];
  });
}

/** Two long texts, from a little before their first difference. */
function fromFirstDifference(before: string, after: string): [string, string] {
  let at = 0;
  while (at < before.length && before[at] === after[at]) at++;
  if (at < maxTextLength / 2) return [before, after];
  const tail = (text: string): string => `…${text.slice(at - 40).replace(/^[\udc00-\udfff]/, '')}`;
  return [tail(before), tail(after)];
}

function change(before: Item, after: Item): Item[] {
  const lasting = ({ states }: Item): string[] => states.filter((state) => state !== 'focused' && state !== outOfView);
  const item = { ...alone(after, 'changed'), states: lasting(after) };
  const was: string[] = [];
  if (before.name !== after.name) was.push(excerpt(before.name, before.name.length, 60));
  if (before.value !== after.value || before.node?.textLength !== after.node?.textLength) {
    const [old, now] = fromFirstDifference(String(before.value ?? ''), String(after.value ?? ''));
    if (typeof after.value !== 'number') item.value = now;
    was.push(`= ${typeof before.value === 'number' ? old : excerpt(old, old.length, 60)}`);
  }
  was.push(...lasting(before).filter((state) => !item.states.includes(state)));
  was.push(...item.states.filter((state) => !before.states.includes(state)).map((state) => `not ${state}`));
  return was.length > 0 ? [{ ...item, suffix: `(was ${was.join(', ')})` }] : [];
}

/** Programs often rebuild what has not changed. That is reported only where it makes a new ref. */
function withoutRebuilt(removed: Item[], added: Item[]): [Item[], Item[]] {
  const likeness = (item: Item): string | undefined =>
    item.actionable || item.children.length > 0 ? undefined : JSON.stringify([item.role, item.name, item.value]);
  const unmatched = (items: Item[], others: Item[]): Item[] => {
    const spare = new Map<string | undefined, number>();
    for (const like of others.map(likeness)) if (like) spare.set(like, (spare.get(like) ?? 0) + 1);
    return items.filter((item) => {
      const count = spare.get(likeness(item)) ?? 0;
      if (count > 0) spare.set(likeness(item), count - 1);
      return count === 0;
    });
  };
  return [unmatched(removed, added), unmatched(added, removed)];
}

function gone(item: Item): Item {
  const inside = isWindow(item) ? 0 : flatten(item.children).length;
  const suffix = inside > 0 ? `(and ${inside} inside)` : undefined;
  return { ...alone(item, isWindow(item) ? 'closed' : 'removed'), actionable: false, states: [], suffix };
}

/** What a snapshot of `after` shows that one of `before` did not, and the reverse. */
export function diffSnapshots(before: A11yTree, after: A11yTree, options: DiffOptions = {}): SnapshotDiff {
  // The windows of a program that could not be read are not known to have closed.
  const silent = new Set(after.unread.map(({ pid }) => pid));
  const oldItems = outline(before.nodes).filter(({ node }) => !silent.has(node!.pid));
  const newItems = outline(after.nodes);
  const indexOf = (items: Item[]): Index => new Map(flatten(items).map((item) => [keyOf(item), item]));
  const [old, now] = [indexOf(oldItems), indexOf(newItems)];
  const kept = [...now].flatMap(([key, item]) => (old.has(key) ? [{ from: old.get(key)!, to: item }] : []));
  const [removed, added] = withoutRebuilt(missingFrom(now, oldItems), missingFrom(old, newItems));
  const focused = kept.filter(({ from, to }) => to.states.includes('focused') && !from.states.includes('focused'));

  const items = [
    ...removed.filter(isWindow).map(gone),
    ...added.filter(isWindow).map((item) => ({ ...item, prefix: 'opened' })),
    ...kept.flatMap(({ from, to }) => change(from, to)),
    ...focused.slice(-1).map(({ to }) => ({ ...alone(to, 'focused'), states: [], value: undefined })),
    ...added.filter((item) => !isWindow(item)).map((item) => ({ ...item, prefix: 'added' })),
    ...removed.filter((item) => !isWindow(item)).map(gone),
    ...kept.filter(({ from, to }) => inView(to) && !inView(from)).map(({ to }) => alone(to, 'now in view')),
  ];
  const fitted = fit(items, {
    ...options,
    refs: options.refs ?? new RefTable(),
    notes: gapsIn(after),
    advice: (leftOut) => `${leftOut} left out: take a snapshot to see how things stand`,
  });
  const titles = (windows: Item[]): string[] => windows.filter(isWindow).map(({ name }) => name);
  return { ...fitted, changed: items.length > 0, opened: titles(added), closed: titles(removed) };
}
