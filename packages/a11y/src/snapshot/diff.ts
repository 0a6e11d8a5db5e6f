import type { A11yTree } from '../model/node.js';
import { identityOf, RefTable } from '../refs/ref-table.js';
import { changesOf, isUnchanged, type Pair } from './changed.js';
import { addedLines, alone, nowInViewLines, removedLines, takeRebuilt } from './came-and-went.js';
import { fit, frontWindowId, type Fitted } from './fit.js';
import { flatten, outOfView, type Item } from './item.js';
import { isLentIn, withSameLoan } from './lent-labels.js';
import { outline } from './outline.js';
import { pairUp } from './pair-up.js';
import { reorderedLines } from './reordered.js';
import { gapsIn, type SnapshotOptions } from './snapshot.js';
import { namedEnough } from './tool-bars.js';

export type DiffOptions = Pick<SnapshotOptions, 'refs' | 'maxChars' | 'bounds'>;

export interface SnapshotDiff extends Fitted {
  /** False when the snapshots are alike. `text` then has nothing, unless a program could not be read. */
  changed: boolean;
  /** The titles of windows. */
  opened: string[];
  closed: string[];
}

const isWindow = (item: Item): boolean => item.node?.parent === undefined;
const isInner = (item: Item): boolean => !isWindow(item);
const inView = (item: Item): boolean => !item.states.includes(outOfView);
const isSame = ({ node: a }: Item, { node: b }: Item): boolean => a === b || (a!.id === b!.id && a!.name === b!.name);

const isFocused = ({ states }: Item): boolean => states.includes('focused');

/** A table has the focus along with its cell, and is left with it when that cell is scrolled away. */
function gainedFocus({ from, to }: Pair): boolean {
  return isFocused(to) && !isFocused(from) && !(to.goesOn && from.node!.states.includes('focused'));
}

/** The outermost of `some`, each with only those of its children that are among them too. */
function outermost(some: readonly Item[]): Item[] {
  const among = new Set(some);
  const within = (item: Item): Item => ({
    ...item,
    children: item.children.filter((child) => among.has(child)).map(within),
  });
  return some.filter(({ parent }) => !parent || !among.has(parent)).map(within);
}

function differences(
  oldWindows: readonly Item[],
  newWindows: readonly Item[],
): { items: Item[]; opened: Item[]; closed: Item[] } {
  const [old, now] = [flatten(oldWindows), flatten(newWindows)];
  const { partners, gone } = pairUp(old, now, isSame, ({ target }) => identityOf(target));
  const [kept, fresh]: [Pair[], Item[]] = [[], []];
  now.forEach((to, at) => {
    const from = partners[at] && withSameLoan(partners[at], to);
    if (!from) fresh.push(to);
    else if (!isUnchanged(from, to)) kept.push({ from, to });
  });
  const [isLent, wasLent] = [isLentIn(now), isLentIn(old)];
  const went = outermost(gone.filter((item) => !isLent(item)));
  const came = outermost(fresh.filter((item) => !wasLent(item)));
  const [closed, opened] = [went.filter(isWindow), came.filter(isWindow)];
  const { removed, added, rebuilt } = takeRebuilt(went.filter(isInner), came.filter(isInner));
  const focused = kept.filter(gainedFocus);
  const items = [
    ...closed.map((item) => ({ ...alone(item, 'closed'), states: [] })),
    ...opened.map((item) => ({ ...item, prefix: 'opened' })),
    ...changesOf(kept),
    ...focused.slice(-1).map(({ to }) => ({ ...alone(to, 'focused'), states: [], value: undefined })),
    ...addedLines(added),
    ...removedLines(removed),
    ...rebuilt,
    ...reorderedLines(old, now, partners),
    ...nowInViewLines(kept.filter(({ from, to }) => !inView(from) && inView(to)).map(({ to }) => to)),
  ];
  return { items, opened, closed };
}

/** What a snapshot of `after` shows that one of `before` did not, and the reverse. */
export function diffSnapshots(before: A11yTree, after: A11yTree, options: DiffOptions = {}): SnapshotDiff {
  // The windows of a program that could not be read are not known to have closed.
  const silent = new Set(after.unread.map(({ pid }) => pid));
  const { items, opened, closed } =
    before.nodes === after.nodes
      ? differences([], [])
      : differences(
          outline(before.nodes).filter(({ node }) => !silent.has(node!.pid)),
          outline(after.nodes),
        );
  const fitted = fit(items, {
    ...options,
    refs: options.refs ?? new RefTable(),
    notes: gapsIn(after),
    fold: 'all',
    brief: options.bounds || items.length === 0 ? undefined : namedEnough(items, outline(after.nodes)),
    frontId: frontWindowId(after.nodes),
    advice: (leftOut, neededChars) =>
      neededChars ? `${leftOut} left out: take a snapshot to see how things stand` : '',
  });
  const titles = (windows: Item[]): string[] => windows.map(({ name }) => name);
  return { ...fitted, changed: items.length > 0, opened: titles(opened), closed: titles(closed) };
}
