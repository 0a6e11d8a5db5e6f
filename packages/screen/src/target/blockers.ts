// What keeps input from a whole window: a dialog, an open menu, another program's grab, or a window that nothing manages.
import { describeNode, innerDialogOver, isInside, type A11yNode } from '@shotbox/a11y/internal';
import { contains, quote, type Deadline, type DisplayWindow, type Point } from '@shotbox/core/internal';
import type { Screen } from '../screen.js';
import type { Found } from '../tree/find-node.js';
import { controlsIn, describeModal, modalOver, popupInTheWay, worksPopup } from '../tree/obstacles.js';
import { treeOf } from '../tree/optional.js';
import { accessibilityOf } from '../tree/read.js';
import { showWindow } from '../windows/find-window.js';
import { hiddenModalOver } from './hidden-modal.js';
import { pageOf } from './hit-test.js';

/** Why input would not arrive, in a line or two. */
export type Blocker = string | undefined;

export async function dialogOver(
  screen: Screen,
  { node, tree }: Found,
  { shown, forPointer }: { shown: DisplayWindow[]; forPointer: boolean },
  deadline: Deadline,
): Promise<Blocker> {
  // Its own window may be all that was read, and the dialog over it is another.
  const windowIds = shown
    .filter(({ parentId, id }) => parentId !== undefined && !tree.windows.some((read) => read.id === id))
    .map(({ id }) => id);
  const more = windowIds.length > 0 ? (await accessibilityOf(screen).read({ windowIds }, deadline)).nodes : [];
  const modal = modalOver(tree.nodes, node, shown) ?? modalOver(more, node, shown);
  const title = modal?.window ?? (await hiddenModalOver(screen, node, shown, deadline))?.title;
  if (title !== undefined) return describeModal(title);
  // In a page, the browser will say what the pointer reaches.
  const [over, page] = [innerDialogOver(tree.nodes, node), pageOf({ node, tree })];
  const inner = forPointer && over && page && isInside(over, page) ? undefined : over;
  // GTK 3 draws a popover in its window, and the button that opened it may close it.
  if (inner && !/^(?:dialog|alert)$/.test(inner.role) && worksPopup(tree.nodes, node)) return undefined;
  const controls = inner && controlsIn(tree.nodes.filter((other) => isInside(other, inner)));
  return inner && `it is behind ${describeNode(inner)}${controls ? `\nthat has ${controls}` : ''}`;
}

/** The same for a window whose own nodes are not at hand. */
export async function dialogOverWindow(
  screen: Screen,
  window: DisplayWindow,
  shown: DisplayWindow[],
  deadline: Deadline,
): Promise<Blocker> {
  for (const dialog of shown.filter(({ parentId }) => parentId === window.id)) {
    if (dialog.modal || (await treeOf(screen, deadline, dialog.id)).nodes[0]?.states.includes('modal'))
      return describeModal(dialog.title);
  }
  return undefined;
}

/** A grab that takes the pointer from `window`. Its own program's menus are no such thing. */
export async function grabOver(screen: Screen, window: DisplayWindow, shown: DisplayWindow[]): Promise<Blocker> {
  const grab = (await screen.display.grabs?.(window.id))?.pointer;
  if (!grab || grab.windowId === window.id) return undefined;
  const holder = shown.find(({ id }) => id === grab.windowId);
  if (!holder && grab.pid === window.pid) return undefined;
  const named = holder ?? shown.find(({ pid }) => pid !== undefined && pid === grab.pid);
  const who = named ? showWindow(named) : `another program${grab.pid === undefined ? '' : ` (pid ${grab.pid})`}`;
  return `${who} has grabbed the pointer`;
}

/** A popup takes the clicks on it. One that holds a grab takes the next click wherever it falls, as its cue to close. */
export async function popupOver(screen: Screen, { node, tree }: Found, point: Point | undefined): Promise<Blocker> {
  const told = popupInTheWay(tree.nodes, node, point);
  if (told) return `${told}: close it first, as with Escape`;
  const popups = await screen.display.windows.popups();
  const foreign = point && popups.find((popup) => contains(popup, point));
  if (foreign && foreign.pid !== undefined && !isOwn(foreign.pid, node, tree.windows))
    return `a popup of another program (pid ${foreign.pid}) covers it`;
  if (node.inPopup || popups.length === 0 || node.windowId === undefined || worksPopup(tree.nodes, node))
    return undefined;
  const grab = (await screen.display.grabs?.(node.windowId))?.pointer;
  return grab && popups.some(({ pid }) => pid === grab.pid)
    ? `an open popup of ${quote(node.window)} would take the click: close it first, as with Escape`
    : undefined;
}

/** The process that tells of a node need not be the one that draws it. */
function isOwn(pid: number, node: A11yNode, windows: readonly DisplayWindow[]): boolean {
  return pid === node.pid || pid === windows.find(({ id }) => id === node.windowId)?.pid;
}
