import { flatten, type Item } from './item.js';

/** Tool bars with more controls than this between them give the names of their buttons, and no refs. */
const maxToolBarControls = 40;

/** The buttons of crowded tool bars, among `items`, whose names nothing else in `windows` has. */
export function namedEnough(items: readonly Item[], windows: readonly Item[]): Set<Item> {
  const inBars = flatten(items).filter(({ inToolBar, actionable, prefix }) => inToolBar && actionable && !prefix);
  if (inBars.length <= maxToolBarControls) return new Set();
  const uses = new Map<string, number>();
  for (const { name } of flatten(windows)) uses.set(name, (uses.get(name) ?? 0) + 1);
  const isPlain = ({ role, name, value, children }: Item): boolean =>
    role.endsWith('button') && name !== '' && value === undefined && children.length === 0;
  return new Set(inBars.filter((item) => isPlain(item) && uses.get(item.name) === 1));
}
