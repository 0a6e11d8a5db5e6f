// What is different between two looks, in words.
import { diffSnapshots } from '@shotbox/a11y/internal';
import { enclose, formatRect, quote, sameRect, type DisplayWindow } from '@shotbox/core/internal';
import { difference } from '@shotbox/pixels/internal';
import type { Screen } from '../screen.js';
import { picturesOf } from './picture-shelf.js';
import type { Sight } from './sight.js';

/** `inTrees` leaves out what a difference of the trees tells. */
export function windowChanges(screen: Screen, before: Sight, after: Sight, inTrees: boolean): string[] {
  const told = ({ tree }: Sight, { id, title }: DisplayWindow): boolean =>
    inTrees && tree.nodes.some((node) => node.depth === 0 && node.windowId === id && node.name === title.trim());
  const closed = before.windows.filter(
    (window) => !after.windows.some(({ id }) => id === window.id) && !told(before, window),
  );
  const others = after.windows.flatMap((window) => {
    const was = before.windows.find(({ id }) => id === window.id);
    const name = `window ${quote(window.title)}`;
    if (!was) return told(after, window) ? [] : [`opened ${name}`];
    return [
      was.title !== window.title && !told(after, window) && `changed ${name} (was ${quote(was.title)})`,
      !sameRect(was, window) && `${name} is now at ${formatRect(picturesOf(screen).whole.boxInPicture(window))}`,
      window.focused && !was.focused && `focused ${name}`,
    ].filter((line) => line !== false);
  });
  return [...closed.map(({ title }) => `closed window ${quote(title)}`), ...others];
}

export function treeDifference(screen: Screen, before: Sight, after: Sight): { text: string; changed: boolean } {
  return diffSnapshots(before.tree, after.tree, { refs: screen.refs });
}

/** The box round the pixels that differ, in a model's coordinates. */
export function changedArea(screen: Screen, before: Sight, after: Sight): string | undefined {
  const { regions } = difference(before.frame.bitmap, after.frame.bitmap);
  return regions.length > 0 ? formatRect(picturesOf(screen).whole.boxInPicture(regions.reduce(enclose))) : undefined;
}
