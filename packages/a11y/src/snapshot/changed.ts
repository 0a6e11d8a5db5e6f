// The lines of a difference about things that are still there. A change that many have in common is said once.
import { alone, summaryOf } from './came-and-went.js';
import { aroundDifference, excerpt } from './excerpts.js';
import { maxUnfolded } from './fit.js';
import { anyRole, outOfView, summaryItem, type Item } from './item.js';
import { showsOtherSelection } from './selection.js';

/** One thing, before and after. */
export interface Pair {
  from: Item;
  to: Item;
}

interface Change extends Pair {
  /** What it now is, of what it was not: `disabled`, `not checked`, `= ""`. */
  news: string[];
}

/** From this many on, things with the same change share a line. Past `maxListed` they are counted. */
const minAlike = 4;
const maxListed = 12;

const lasting = ({ states }: Item): string[] => states.filter((state) => state !== 'focused' && state !== outOfView);
const valueDiffers = ({ from, to }: Pair): boolean =>
  from.value !== to.value || from.node!.textLength !== to.node!.textLength;
const lengthOf = ({ node }: Item): number => node!.textLength ?? node!.text?.length ?? 0;
const valueNews = ({ to: { value = '', node } }: Pair): string =>
  `= ${typeof value === 'number' ? value : excerpt(value, node!.textLength)}`;

export function isUnchanged(from: Item, to: Item): boolean {
  return (
    from.name === to.name &&
    from.selection === to.selection &&
    !valueDiffers({ from, to }) &&
    from.states.length === to.states.length &&
    from.states.every((state, at) => state === to.states[at])
  );
}

function selectionDiffers({ from, to }: Pair): boolean {
  return from.selection !== to.selection && (!to.goesOn || showsOtherSelection(from.cells ?? [], to.cells ?? []));
}

function newsOf(pair: Pair): string[] {
  const { from, to } = pair;
  const [was, is] = [lasting(from), lasting(to)];
  const [gained, lost] = [is.filter((state) => !was.includes(state)), was.filter((state) => !is.includes(state))];
  // The line of a table has its range, and `expanded` and `collapsed` each imply the other's end.
  const isSaid = (news: string): boolean =>
    (news.endsWith('selected') && to.parent?.selection !== undefined) ||
    (news === 'not selected' && from.parent?.selection !== undefined) ||
    (news.endsWith('selected') && selectionDiffers(pair)) ||
    (news === 'expanded' && lost.includes('collapsed')) ||
    (news === 'collapsed' && lost.includes('expanded'));
  const states = [...lost.map((state) => `not ${state}`), ...gained].filter((news) => !isSaid(news));
  return valueDiffers(pair) ? [valueNews(pair), ...states] : states;
}

/** Its line, unless all that changed has been said of many at once. */
function lineOf(change: Change, isTerse: boolean): Item[] {
  const { from, to, news } = change;
  const item = { ...alone(to, 'changed'), states: to.states.filter((state) => state !== 'focused') };
  const was: string[] = [];
  if (from.name !== to.name) {
    const parts = aroundDifference(from.name, to.name);
    item.shownName = parts?.[1];
    was.push(parts?.[0] ?? excerpt(from.name, from.name.length, 60));
  }
  for (const each of news) {
    if (!each.startsWith('=')) was.push(each.startsWith('not ') ? each.slice(4) : `not ${each}`);
    else if (typeof from.value === 'number') was.push(`= ${from.value}`);
    else if (from.value === to.value) {
      // The change lies beyond what was read of it.
      item.shownValue = `${lengthOf(to)} characters`;
      was.push(`${lengthOf(from)} characters`);
    } else {
      const old = from.value ?? '';
      const parts = aroundDifference(old, String(to.value ?? ''));
      item.value ??= '';
      item.shownValue = parts?.[1];
      was.push(`= ${parts?.[0] ?? excerpt(old, from.node!.textLength, 60)}`);
    }
  }
  if (selectionDiffers(change)) {
    item.selection = to.selection;
    if (!to.selection) was.push(`selected: ${from.selection!.replace(/, and maybe .*/, '')}`);
  }
  if (was.length === 0) return item.selection ? [item] : [];
  const isObvious = isTerse && news.length === 1 && news[0]!.startsWith('=');
  return [isObvious ? item : { ...item, suffix: `(was ${was.join(', ')})` }];
}

function toolBarOf({ parent }: Item): Item | undefined {
  return !parent || parent.role === 'tool bar' ? parent : toolBarOf(parent);
}

function alikeLines(news: string, items: readonly Item[]): Item[] {
  const prefix = `now ${news === 'not disabled' ? 'enabled' : news}`;
  // A container that is disabled with its controls is no news of its own.
  const holders = new Set(items.map(({ parent }) => parent));
  const own = items.filter((item) => item.actionable || !holders.has(item));
  if (own.length <= maxListed)
    return own.map((item) => ({
      ...alone(item, prefix),
      group: anyRole,
      states: [],
      suffix: undefined,
      value: undefined,
    }));
  const inBars = own.filter(({ inToolBar }) => inToolBar);
  if (inBars.length <= maxListed) return [summaryOf(`${prefix}: #`, own)];
  const bars = [...new Set(inBars.map(toolBarOf))].flatMap((bar) =>
    bar?.name ? excerpt(bar.name, undefined, 60) : [],
  );
  const where = bars.length > 0 ? `tool bar ${bars.slice(0, maxListed).join(', ')}` : 'tool bars';
  const others = own.filter(({ inToolBar }) => !inToolBar);
  return [summaryItem(`${prefix}: ${inBars.length} things in ${where}`), ...alikeLines(news, others)];
}

export function changesOf(kept: readonly Pair[]): Item[] {
  const changes = kept.map((pair) => ({ ...pair, news: newsOf(pair) }));
  const alike = new Map<string, Item[]>();
  for (const { to, news } of changes) for (const each of news) if (!alike.get(each)?.push(to)) alike.set(each, [to]);
  // A value is worth its own line for longer than a state.
  const common = [...alike].filter(([news, { length }]) => length >= (news.startsWith('=') ? maxListed + 1 : minAlike));
  const said = new Set(common.map(([news]) => news));
  for (const change of changes) change.news = change.news.filter((news) => !said.has(news));
  const isTerse = changes.filter(({ news }) => news[0]?.startsWith('=')).length > maxListed;
  const lines = changes.flatMap((change) => lineOf(change, isTerse));
  const away = lines.filter(({ node }) => node!.visibility === outOfView);
  const folds = away.length > maxUnfolded;
  return [
    ...(folds ? lines.filter(({ node }) => node!.visibility !== outOfView) : lines),
    ...common.flatMap(([news, items]) => alikeLines(news, items)),
    ...(folds ? [summaryOf('changed # out of view', away)] : []),
  ];
}
