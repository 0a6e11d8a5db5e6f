// The lines of a difference about things that were added, removed or scrolled into view.
import { describeNode } from '../tree/format.js';
import { excerpt, namesIn } from './excerpts.js';
import { maxUnfolded } from './fit.js';
import { countOf, flatten, isAway, summaryItem, type Item } from './item.js';

/** More than this are counted on one line, and not given one each. */
const maxRemovedLines = 4;
const maxRebuiltLines = 4;
/** More than this share a heading. */
const maxInViewLines = 4;

/** An item on a line of its own, after the word for what happened to it. */
export function alone(item: Item, prefix: string): Item {
  return { ...item, prefix, children: [], goesOn: false, selection: undefined };
}

/** ` in table "Files"`, if that holds them all. The window goes without saying. */
function inHolder(items: readonly Item[]): string {
  const { parent } = items[0]!;
  const isTelling = parent?.parent && parent.name && items.every((item) => item.parent === parent);
  return isTelling && parent.name.length <= 60 ? ` in ${describeNode(parent.node!)}` : '';
}

export function summaryOf(what: string, items: readonly Item[], count = items.length): Item {
  const names = namesIn(items);
  return summaryItem(
    `${what.replace('#', `${count} thing${count === 1 ? '' : 's'}`)}${inHolder(items)}${names && `: ${names}`}`,
  );
}

function likenessOf(item: Item): string {
  const own = flatten([item]).map(({ role, name, value, states, group }) => [role, name, value, states, group]);
  return JSON.stringify([item.node!.windowId, own]);
}

/** Programs often rebuild what has not changed. That is reported only where it makes new refs. */
export function takeRebuilt(went: Item[], came: Item[]): Record<'removed' | 'added' | 'rebuilt', Item[]> {
  if (went.length === 0 || came.length === 0) return { removed: went, added: came, rebuilt: [] };
  const spare = new Map<string, Item[]>();
  for (const item of went) {
    const likeness = likenessOf(item);
    if (!spare.get(likeness)?.push(item)) spare.set(likeness, [item]);
  }
  const [added, renewed, replaced]: [Item[], Item[], Set<Item>] = [[], [], new Set()];
  for (const item of came) {
    const like = spare.get(likenessOf(item))?.pop();
    (like ? renewed : added).push(item);
    if (like) replaced.add(like);
  }
  const withRefs = flatten(renewed).filter((item) => item.actionable && !item.inToolBar && !isAway(item));
  const rebuilt =
    withRefs.length > maxRebuiltLines
      ? [summaryItem(`rebuilt ${withRefs.length} controls as they were, so their refs are stale`)]
      : withRefs.map((item) => alone(item, 'rebuilt'));
  return { removed: went.filter((item) => !replaced.has(item)), added, rebuilt };
}

export function addedLines(added: readonly Item[]): Item[] {
  const away = added.filter(isAway);
  const folds = countOf(away) > maxUnfolded;
  const shown = folds ? added.filter((item) => !isAway(item)) : added;
  const lines = shown.map((item, at): Item => {
    // A row's number says nothing without its table.
    const holder = item.role === 'table cell' && shown[at + 1]?.parent !== item.parent ? inHolder([item]) : '';
    return {
      ...item,
      prefix: 'added',
      suffix: [item.suffix, holder && `(${holder.trim()})`].filter(Boolean).join(' '),
    };
  });
  return folds ? [...lines, summaryOf('added # out of view', away, countOf(away))] : lines;
}

export function removedLines(removed: readonly Item[]): Item[] {
  // Rows that leave a list which is read only where it is in view may still be in it.
  const [scrolled, gone] = [
    removed.filter(({ parent }) => parent?.goesOn),
    removed.filter(({ parent }) => !parent?.goesOn),
  ];
  const linesOf = (items: readonly Item[], prefix: string): Item[] => {
    if (items.length > maxRemovedLines) return [summaryOf(`${prefix} #`, items, countOf(items))];
    return items.map((item) => ({
      ...alone(item, prefix),
      actionable: false,
      states: [],
      shownValue: typeof item.value === 'string' ? excerpt(item.value, item.node?.textLength, 60) : undefined,
      suffix: item.children.length > 0 ? `(and ${countOf(item.children)} inside)` : undefined,
    }));
  };
  return [...linesOf(gone, 'removed'), ...linesOf(scrolled, 'removed or scrolled away')];
}

export function nowInViewLines(items: readonly Item[]): Item[] {
  const lines = items.map((item) => alone(item, 'now in view'));
  if (lines.length <= maxInViewLines) return lines;
  return [{ ...summaryItem('now in view:'), children: lines.map((line) => ({ ...line, prefix: undefined })) }];
}
