// Menus, combo boxes and lists: open what holds the choice, then click it.
import { ancestorsOf, descendantsOf, describeNode, isInside, isLabel, type A11yNode } from '@shotbox/a11y/internal';
import { Deadline, Pattern, quote, ShotboxError, type DisplayWindow } from '@shotbox/core/internal';
import type { Screen } from '../screen.js';
import { reachNode, type Reached } from '../target/actionable.js';
import { follow, type Found } from '../target/find-node.js';
import { isOperable, type NodeQuery, type NodeTest } from '../tree/query.js';
import { accessibilityOf } from '../tree/read.js';
import type { WindowQuery } from '../windows/find-window.js';
import { noticingWindows, press } from './click.js';

const tidyUpMs = 800;

function isOpen({ node, tree }: Found): boolean {
  return descendantsOf(tree.nodes, node).some(
    (inner) => inner.inPopup && inner.visibility === 'in-view' && !isLabel(inner) && isOperable(inner),
  );
}

/** What a click has brought up, as against a button of the same name that was there all along. */
function newSince({ tree, node: opener }: Found): NodeTest {
  const before = new Set(tree.nodes.filter(({ inPopup }) => !inPopup).map(({ id }) => id));
  return ({ id, pid }) => pid === opener.pid && !before.has(id);
}

/** A walk that fails closes the menus that it opened, which would take the next click. */
async function closingOnFailure<T>(
  screen: Screen,
  { pid }: A11yNode,
  levels: number,
  work: () => Promise<T>,
): Promise<T> {
  try {
    return await work();
  } catch (error) {
    // The call's own time may be up.
    await new Deadline()
      .attempt(tidyUpMs, async (part) => {
        for (let left = levels; left > 0; left--) {
          const { nodes } = await accessibilityOf(screen).read({}, part);
          if (!nodes.some((node) => node.inPopup && node.pid === pid)) return;
          await screen.keyboard.press(['Escape'], {}, part);
          await screen.display.drain(part);
        }
      })
      .catch(() => {});
    throw error;
  }
}

/** Clicks each item of a path in turn. The first may be in a menu bar, or be a button that opens a menu. */
export async function walkMenu(
  screen: Screen,
  [first, ...rest]: readonly string[],
  window: WindowQuery | undefined,
  deadline: Deadline,
): Promise<{ path: A11yNode[]; opened: DisplayWindow[] }> {
  const prefer: NodeTest = ({ role }) => role.includes('menu');
  const top = await reachNode(screen, { name: first, window }, { prefer }, deadline);
  const isNew = newSince(top);
  const path = [top.node];
  const only: NodeTest = (node) => isNew(node) && !path.some(({ id }) => id === node.id);
  const [, opened] = await noticingWindows(screen, () =>
    closingOnFailure(screen, top.node, rest.length + 1, async () => {
      let item = top;
      for (const name of rest) {
        // The pointer alone may have opened it, and a click would then close it.
        if (!isOpen(item)) await press(screen, item, {}, deadline);
        const holder = item.node;
        const inHolder: NodeTest = (node) => node.path.startsWith(`${holder.path}/`);
        item = await reachNode(screen, { name, window: top.node.windowId }, { only, prefer: inHolder }, deadline);
        path.push(item.node);
      }
      await press(screen, item, {}, deadline);
    }),
  );
  return { path, opened };
}

const chooserRoles = /^(?:combo box|list|list box|table|tree|tree table|page tab list)$/;

const isSelected = ({ states }: A11yNode): boolean => states.includes('selected');

/** Clicks an item of a list, and sees that its row becomes selected. A list that only acts on a click has no such rows. */
async function selectItem(screen: Screen, chooser: A11yNode, item: Reached, deadline: Deadline): Promise<void> {
  const { nodes } = item.tree;
  const list = nodes.find(({ id }) => id === chooser.id) ?? chooser;
  const rows = [item.node, ...ancestorsOf(nodes, item.node)].filter(
    (row) => isInside(row, list) && row.states.includes('selectable'),
  );
  // A page's list may tick its options in place of selecting them, and a click would take the tick away.
  if (rows.length === 0 && item.node.role === 'list item' && item.node.states.includes('checked')) return;
  const isChosen = (now: readonly A11yNode[]): boolean =>
    now.some((node) => isSelected(node) && rows.some(({ id }) => id === node.id));
  const { hidesSelectionMode } = await accessibilityOf(screen).omissionsOf(list, deadline);
  const maySelectNone = (now: readonly A11yNode[]): boolean =>
    hidesSelectionMode === true && !now.some((node) => isSelected(node) && node.path.startsWith(`${list.path}/`));
  const clickOnce = async (): Promise<void> => {
    // A double click would open the row.
    if (item.point) await screen.mouse.outlastDoubleClick(item.point, deadline);
    await press(screen, item, {}, deadline);
  };

  await clickOnce();
  if (rows.length === 0) return;
  // Where several may be selected, a click on one that was takes it out.
  const wasTakenOut =
    isChosen(nodes) &&
    (await follow(screen, item.node, deadline, (now, tree) => ({ found: now !== undefined && !isChosen(tree.nodes) })));
  if (wasTakenOut) await clickOnce();
  await follow(screen, item.node, deadline, (now, tree) =>
    // A choice may replace what the list holds, as that of a folder does.
    now?.name !== item.node.name || isChosen(tree.nodes) || maySelectNone(tree.nodes)
      ? { found: true }
      : { notYet: `${describeNode(item.node)} was clicked, but did not become selected` },
  );
}

/** Chooses an option of a combo box, a list or a row of tabs. */
export async function selectOption(
  screen: Screen,
  query: NodeQuery,
  option: string,
  deadline: Deadline,
): Promise<{ node: A11yNode; option: string }> {
  const reached = await reachNode(screen, query, { prefer: ({ role }) => chooserRoles.test(role) }, deadline);
  const { node } = reached;
  const wanted = { name: option, window: node.windowId };
  if (node.role !== 'combo box') {
    if (node.end === node.index + 1) throw new ShotboxError('not-actionable', `${describeNode(node)} has no options`);
    const item = await reachNode(screen, wanted, { only: ({ path }) => path.startsWith(`${node.path}/`) }, deadline);
    await selectItem(screen, node, item, deadline);
    return { node, option: item.node.name };
  }
  if (node.text === option && !isOpen(reached)) return { node, option };
  const { name } = await closingOnFailure(screen, node, 1, async () => {
    if (!isOpen(reached)) await press(screen, reached, {}, deadline);
    const item = await reachNode(screen, wanted, { only: newSince(reached) }, deadline);
    await press(screen, item, {}, deadline);
    return item.node;
  });
  await follow(screen, node, deadline, (now) =>
    now?.text === undefined || now.text === name || new Pattern(option).matches(now.text)
      ? { found: true }
      : { notYet: `${describeNode(node)} did not change to ${quote(name)}\nit shows ${quote(now.text)}` },
  );
  return { node, option: name };
}
