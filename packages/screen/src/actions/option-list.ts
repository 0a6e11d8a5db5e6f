// Getting an option into the tree: opening the list that has it, and scrolling one that makes its rows as they are needed.
import { drawsPages, hasUnreadRows, isInside, type A11yNode } from '@shotbox/a11y/internal';
import { centreOf, grow, intersect, sameRect, type Deadline } from '@shotbox/core/internal';
import type { Screen } from '../screen.js';
import { settle } from '../settle/settle.js';
import type { Actionable } from '../target/actionable.js';
import type { LocatedNode } from '../target/target.js';
import { follow, followFor } from '../tree/find-node.js';
import { isField, isOperable, matchNodes, type NodeQuery } from '../tree/query.js';
import { keysFor } from './field-text.js';
import { pressKeys } from './keyboard.js';
import { isOpen, newSince } from './popups.js';
import { clickAndSettle } from './press.js';

const listGapPx = 4;

/** Firefox's open list is no part of its `<select>`, and only lies against it. Closed, it can be opened as any other. */
export async function closeListApart(screen: Screen, combo: LocatedNode, deadline: Deadline): Promise<void> {
  const { node, tree } = combo;
  if (node.role !== 'combo box' || !drawsPages(node) || !node.visibleBounds || isOpen(combo)) return;
  const near = grow(node.visibleBounds, listGapPx);
  const isItsList = ({ role, inPopup, windowId, visibleBounds }: A11yNode): boolean =>
    Boolean(
      role === 'menu' && inPopup && windowId === node.windowId && visibleBounds && intersect(visibleBounds, near),
    );
  if (!tree.nodes.some(isItsList)) return;
  await pressKeys(screen, ['Escape'], await keysFor(screen, node), deadline);
  await settle(screen, 'betweenSteps', deadline);
  combo.fresh = false;
}

/** An editable combo box opens only by its arrow. If that end of it is cut off, the click has given it the keyboard. */
export async function openList(screen: Screen, combo: Actionable<LocatedNode>, deadline: Deadline): Promise<void> {
  const { node, tree } = combo;
  await clickAndSettle(screen, combo, deadline);
  const isCutOff = node.bounds && node.visibleBounds && !sameRect(node.bounds, node.visibleBounds);
  const isEditable = tree.nodes.slice(node.index, node.end).some(isField);
  if (isCutOff && isEditable && (await screen.display.windows.popups()).length === 0)
    await pressKeys(screen, ['alt+Down'], await keysFor(screen, node), deadline);
  const isNew = newSince(combo);
  const hasOpened = (_: unknown, nodes: readonly A11yNode[]): boolean =>
    nodes.some((one) => isNew(one) && isOperable(one));
  await followFor(screen, node, screen.timing.longestLagMs, deadline, hasOpened);
}

/** Turns the wheel to each end of the chooser's list in turn, until it has the option. Other lists are left alone. */
export async function scrollToOption(
  screen: Screen,
  chooser: A11yNode,
  option: NodeQuery,
  deadline: Deadline,
): Promise<void> {
  /** The list and its rows in view, for as long as it lacks the option. */
  const lacking = (now: A11yNode | undefined, nodes: readonly A11yNode[]) => {
    const list = now && nodes.slice(now.index, now.end).find((node) => hasUnreadRows(nodes, node));
    if (!list?.visibleBounds || matchNodes(nodes, option, (node) => isInside(node, list)).length > 0) return undefined;
    const rows = nodes.slice(list.index + 1, list.end).filter(({ name, visibleBounds }) => name && visibleBounds);
    return { point: centreOf(list.visibleBounds), rows: rows.map(({ name, bounds }) => `${name} ${bounds!.y}`) };
  };
  let view = await follow(screen, chooser, deadline, (now, { nodes }) => ({ found: lacking(now, nodes) }));
  for (const direction of [1, -1]) {
    while (view) {
      const before = String(view.rows);
      // A click of the wheel moves three rows at most, so that none is skipped.
      const dy = direction * Math.max(1, Math.floor(view.rows.length / 3));
      await screen.mouse.scroll(view.point, { dy }, deadline);
      await settle(screen, 'scrolled', deadline, { window: chooser.windowId });
      const { now, nodes, met } = await followFor(
        screen,
        chooser,
        screen.timing.briefLagMs,
        deadline,
        (now, nodes) => String(lacking(now, nodes)?.rows) !== before,
      );
      view = lacking(now, nodes);
      if (!met) break;
    }
  }
}
