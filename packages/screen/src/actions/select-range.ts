// Selecting a range of a table's cells. The cursor is left on its first cell in a sheet, as a drag leaves it.
import {
  descendantsOf,
  describeNode,
  formatRange,
  nameBoxKeys,
  parseRange,
  selectsBetweenCells,
  type A11yNode,
  type CellRange,
} from '@shotbox/a11y/internal';
import { ShotboxError, type Deadline } from '@shotbox/core/internal';
import { isEditingCell } from '../observe/sheet.js';
import type { Screen } from '../screen.js';
import { waitNodeActionable } from '../target/actionable.js';
import { pinned, portableHolder, type HolderQuery } from '../target/holder.js';
import { preparing } from '../target/resolve.js';
import { followFor, type Found } from '../tree/find-node.js';
import { hasFocus } from '../tree/focus.js';
import { documentOver, findTable, showsAddress } from '../tree/holders.js';
import { accessibilityOf } from '../tree/read.js';
import { focusWindow } from '../windows/focus-window.js';
import { outside, requireBounded, requireSmall, within } from './cell-ranges.js';
import { focusNode } from './focus.js';
import { Grid } from './grid.js';
import { enterRange } from './name-box.js';
import { clickAndSettle } from './press.js';
import type { ActionResult } from './steps.js';

export interface SelectedRange extends ActionResult {
  node: A11yNode;
  /** What is selected. A table that selects only whole rows or columns makes it more than was asked for. */
  range: string;
  /** The table, for a sentence. */
  what: string;
}

/** Makes sure that nothing blocks a table, and that keys would go to it: by asking, or else with a click on a cell. */
async function giveKeyboard(screen: Screen, found: Found, target: HolderQuery, deadline: Deadline): Promise<void> {
  using readying = preparing(deadline, undefined);
  const { node, tree } = await waitNodeActionable(screen, pinned(screen, found, target), { inPlace: true }, readying);
  if (node.windowId !== undefined) await focusWindow(screen, node.windowId, readying);
  const document = documentOver(tree.nodes, node);
  const keeper = document && document.role !== 'document web' ? document : node;
  const hasKeyboard = async (withinMs: number): Promise<boolean> =>
    (await followFor(screen, keeper, withinMs, readying, (now, nodes) => now !== undefined && hasFocus(now, nodes)))
      .met;
  if (await hasKeyboard(0)) return;
  const isTaken = await accessibilityOf(screen).grabFocus(keeper, readying);
  if (keeper !== node || (isTaken && (await hasKeyboard(screen.timing.briefLagMs)))) return;
  // A cell with no words may be a box to tick.
  const cell = descendantsOf(tree.nodes, node).find((one) => one.cell && one.visibleBounds && (one.name || one.text));
  if (cell) {
    const located = pinned(screen, { node: cell, tree }, target);
    await clickAndSettle(screen, await waitNodeActionable(screen, located, {}, deadline), deadline);
    if (await hasKeyboard(screen.timing.focusMs)) return;
  }
  await focusNode(screen, { ...pinned(screen, found, target), fresh: false }, readying);
}

export async function selectRange(
  screen: Screen,
  target: HolderQuery,
  given: string,
  deadline: Deadline,
): Promise<SelectedRange> {
  const asked = parseRange(given);
  requireSmall(asked);
  using finding = preparing(deadline, target.withinMs);
  const found = await findTable(screen, target, finding);
  const { node, tree } = found;
  const what = describeNode(node);
  const step = { verb: 'select-range', target: portableHolder(found.named ?? found, target), range: given } as const;
  if (!found.named && showsAddress(node)) {
    await enterRange(screen, found, requireBounded(asked), target, deadline);
    return {
      node,
      what: 'the sheet',
      range: formatRange(asked),
      steps: [step],
      outcome: 'sent',
      reason: 'its program tells only where the cursor is',
    };
  }
  const table = await accessibilityOf(screen).tableOf(node, deadline);
  if (!table)
    throw new ShotboxError('not-actionable', `${what} does not give its cells by their places`, {
      details: ['click the first, and then the last with shift held'],
    });
  const { shape } = table;
  const range = within(asked, node, shape);
  if ((['row', 'column'] as const).some((key) => asked.last[key] > range.last[key] && asked.last[key] < Infinity))
    throw outside(
      { row: Math.min(asked.last.row, shape.rows), column: Math.min(asked.last.column, shape.columns) },
      node,
      shape,
    );
  const boxKeys = shape.isSheet ? nameBoxKeys(node) : undefined;
  // Whole columns of a sheet take no longer than one cell.
  if (!boxKeys) requireSmall(range);
  if (isEditingCell(found))
    throw new ShotboxError('not-actionable', 'a cell is being edited: press Enter to keep that, or Escape to drop it');
  if (
    !(await table.hasState(range.first, 'selectable', deadline)) &&
    documentOver(tree.nodes, node)?.role === 'document web'
  )
    throw new ShotboxError('not-actionable', `the cells of ${what} cannot be selected`, {
      details: ['select its text, from one cell through another'],
    });

  const isInText = !shape.isSheet && selectsBetweenCells(node) && documentOver(tree.nodes, node) !== undefined;
  await giveKeyboard(screen, found, target, deadline);
  const grid = new Grid(screen, node, table, deadline);
  deadline.markSent();
  if (isInText)
    await table.selectCells(formatRange(range).includes(':') ? [range.first, range.last] : [range.first], deadline);
  else if (!boxKeys || !(await grid.enterInNameBox(boxKeys, range))) {
    requireSmall(range);
    await grid.goTo(range.first);
    await grid.extend(range);
  }
  let selected: CellRange | string = '';
  await grid.soon(async () => typeof (selected = await grid.judge(range)) !== 'string');
  if (typeof selected === 'string')
    throw new ShotboxError('check-failed', `${what} did not select ${formatRange(range)}`, { details: [selected] });
  return { node, what, nodes: tree.nodes, range: formatRange(selected), steps: [step], outcome: 'confirmed' };
}
