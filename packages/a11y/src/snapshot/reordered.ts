// The lines of a difference about rows and tabs that are all still there, in another order, as after a sort.
import { summaryOf } from './came-and-went.js';
import { isAway, type Item } from './item.js';

/** Other things change places when a layout does, which is no news. */
const orderedRoles: ReadonlySet<string> = new Set(['list item', 'page tab', 'table cell', 'table row', 'tree item']);

/** Rows of tabs change places to bring the current one to the front, so tabs are compared only within a line. */
const isComparable = (a: Item, b: Item): boolean =>
  a.node!.parent === b.node!.parent && (a.role !== 'page tab' || a.bounds?.y === b.bounds?.y);

/** `old` and `now` are flattened outlines, and `partners` has the old item of each new one. */
export function reorderedLines(
  old: readonly Item[],
  now: readonly Item[],
  partners: readonly (Item | undefined)[],
): Item[] {
  const lists = new Map<number | undefined, [from: Item, to: Item][]>();
  const shifted = new Set<number | undefined>();
  now.forEach((to, at) => {
    const from = partners[at];
    if (!from || !orderedRoles.has(to.role)) return;
    const list = to.node!.parent;
    if (!lists.get(list)?.push([from, to])) lists.set(list, [[from, to]]);
    if (from !== old[at]) shifted.add(list);
  });
  if (shifted.size === 0) return [];
  const placeOf = new Map(old.map((item, at) => [item, at]));
  return [...shifted].flatMap((list) => {
    const pairs = lists.get(list)!;
    const overtook = ([from, to]: [Item, Item], at: number): boolean => {
      const [lastFrom, lastTo] = pairs[at - 1] ?? [from, to];
      return placeOf.get(from)! < placeOf.get(lastFrom)! && isComparable(from, lastFrom) && isComparable(to, lastTo);
    };
    const shown = pairs.map(([, to]) => to).filter((to) => !isAway(to));
    return shown.length > 0 && pairs.some(overtook) ? summaryOf('reordered #', shown) : [];
  });
}
