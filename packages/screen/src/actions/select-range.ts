// Selecting a range of a table's cells. The cursor is left on its first cell in a sheet, as a drag leaves it.
import {
  cellName,
  describeNode,
  formatRange,
  heightOf,
  nameBoxKeys,
  parseRange,
  selectsBetweenCells,
  widthOf,
  type A11yNode,
  type Cell,
  type CellRange,
  type TableShape,
} from '@shotbox/a11y/internal';
import { ShotboxError, type Deadline } from '@shotbox/core/internal';
import { isEditingCell } from '../observe/sheet.js';
import { inputHandled, type Screen } from '../screen.js';
import { settle } from '../settle/settle.js';
import { waitNodeActionable } from '../target/actionable.js';
import { pinned, portableHolder, type HolderQuery } from '../target/holder.js';
import { preparing } from '../target/resolve.js';
import { followFor, type Found } from '../tree/find-node.js';
import { focusedIn, hasFocus } from '../tree/focus.js';
import { documentOver, findTable, showsAddress } from '../tree/holders.js';
import { isField } from '../tree/query.js';
import { accessibilityOf, untilNodes } from '../tree/read.js';
import { focusWindow } from '../windows/focus-window.js';
import { outside, requireBounded, requireSmall, within } from './cell-ranges.js';
import { keysFor } from './field-text.js';
import { focusNode } from './focus.js';
import { pressKeys, typeText } from './keyboard.js';
import { enterRange } from './name-box.js';
import type { ActionResult } from './steps.js';

export interface SelectedRange extends ActionResult {
  node: A11yNode;
  /** What is selected. A table that selects only whole rows or columns makes it more than was asked for. */
  range: string;
  /** The table, for a sentence. */
  what: string;
}

const times = (count: number, key: string): string[] => Array.from({ length: count }, () => key);

/** One table, and the ways to move its selection. */
class Grid {
  readonly #screen: Screen;
  readonly #node: A11yNode;
  readonly #shape: TableShape;
  readonly #deadline: Deadline;

  constructor(screen: Screen, node: A11yNode, shape: TableShape, deadline: Deadline) {
    [this.#screen, this.#node, this.#shape, this.#deadline] = [screen, node, shape, deadline];
  }

  /** Whether `test` is met within the time that a program may take to show it. */
  async soon(test: () => Promise<boolean>, withinMs = this.#screen.timing.effectMs): Promise<boolean> {
    const look = async () => ((await test()) ? { found: true } : { notYet: 'the cells were not selected' });
    this.#deadline.extend(withinMs);
    return (await this.#deadline.attempt(withinMs, (part) => untilNodes(this.#screen, part, look))) ?? test();
  }

  areSelected(cells: readonly Cell[]): Promise<boolean[]> {
    return accessibilityOf(this.#screen).tables.areSelected(this.#node, cells, this.#deadline);
  }

  async isSelected(cell: Cell): Promise<boolean> {
    return (await this.areSelected([cell]))[0]!;
  }

  async press(keys: readonly string[]): Promise<void> {
    if (keys.length === 0) return;
    const [screen, deadline] = [this.#screen, this.#deadline];
    deadline.extend(keys.length * screen.timing.perArrowMs);
    await pressKeys(screen, keys, await keysFor(screen, this.#node), deadline);
    await inputHandled(screen, deadline, Infinity);
    await settle(screen, 'betweenSteps', deadline);
  }

  /** False if the box did not take the keyboard, in which case nothing is typed. */
  async enterInNameBox(keys: string, range: CellRange): Promise<boolean> {
    const [screen, node, deadline] = [this.#screen, this.#node, this.#deadline];
    await this.press([keys]);
    const isInBox = (_: unknown, nodes: readonly A11yNode[]): boolean => {
      const focused = focusedIn(nodes);
      return focused !== undefined && isField(focused) && !documentOver(nodes, focused);
    };
    if (!(await followFor(screen, node, screen.timing.focusMs, deadline, isInBox)).met) return false;
    await this.press(['ctrl+a']);
    await typeText(screen, formatRange(range), await keysFor(screen, node), deadline);
    // Delete drops what the box has offered to complete it with.
    await this.press(['Delete', 'Return']);
    return true;
  }

  /** Puts the cursor on a cell and selects it: by asking in each of the ways that toolkits take, or else with arrows. */
  async goTo(cell: Cell): Promise<void> {
    const [node, deadline] = [this.#node, this.#deadline];
    const { tables } = accessibilityOf(this.#screen);
    const hasArrived = (): Promise<boolean> => this.soon(() => this.isSelected(cell), this.#screen.timing.briefLagMs);
    if (!this.#shape.isSheet && (await tables.selectCells(node, [cell], deadline)) && (await hasArrived())) return;
    if ((await tables.focusCell(node, cell, deadline)) && (this.#shape.isSheet || (await hasArrived()))) return;
    // An arrow that cannot move selects nothing, so it goes down and up again.
    await this.press(['ctrl+Home', 'Down', 'Up', ...times(cell.row, 'Down')]);
    if (!(await this.isSelected(cell))) await this.press(times(cell.column, 'Right'));
  }

  async extend(range: CellRange): Promise<void> {
    const { first, last } = range;
    // Where whole rows are selected, Right would open one.
    if (!(await this.isSelected({ ...first, column: last.column })))
      await this.press(times(widthOf(range) - 1, 'shift+Right'));
    if (!(await this.isSelected(last))) await this.press(times(heightOf(range) - 1, 'shift+Down'));
  }

  /** What is selected, if that is the range or its whole rows or columns. Otherwise what is wrong. */
  async judge(range: CellRange): Promise<CellRange | string> {
    const { first, last } = range;
    const { rows, columns, isSheet } = this.#shape;
    const corners = [first, last, { ...first, column: last.column }, { ...last, column: first.column }];
    const beside = [
      { ...first, row: first.row - 1 },
      { ...last, row: last.row + 1 },
      { ...first, column: first.column - 1 },
      { ...last, column: last.column + 1 },
    ].filter(({ row, column }) => row >= 0 && column >= 0 && row < rows && column < columns);
    const [inner, outer] = await Promise.all([this.areSelected(corners), this.areSelected(beside)]);
    const isOneCell = isSheet && widthOf(range) * heightOf(range) === 1;
    const hasCursor =
      isOneCell && (await accessibilityOf(this.#screen).tables.hasState(this.#node, first, 'focused', this.#deadline));
    if (inner.includes(false) && !hasCursor) return `${cellName(corners[inner.indexOf(false)]!)} is not selected`;
    const extra = beside.filter((_, at) => outer[at]);
    if (extra.length === 0) return range;
    const wholeRows = { first: { ...first, column: 0 }, last: { ...last, column: columns - 1 } };
    const isRowWise = !isSheet && extra.every(({ row }) => row >= first.row && row <= last.row);
    if (isRowWise && !(await this.areSelected([wholeRows.first, wholeRows.last])).includes(false)) return wholeRows;
    return `${cellName(extra[0]!)} is selected too, as when cells are merged`;
  }
}

/** Makes sure that nothing blocks a table, and that keys would go to it. */
async function giveKeyboard(
  screen: Screen,
  found: Found,
  target: HolderQuery,
  isAsked: boolean,
  deadline: Deadline,
): Promise<void> {
  using readying = preparing(deadline, undefined);
  const located = pinned(screen, found, target);
  if (!isAsked) return void (await focusNode(screen, located, readying));
  const { node, tree } = await waitNodeActionable(screen, located, { inPlace: true }, readying);
  if (node.windowId !== undefined) await focusWindow(screen, node.windowId, readying);
  const keeper = documentOver(tree.nodes, node) ?? node;
  if (!hasFocus(keeper, tree.nodes)) await accessibilityOf(screen).grabFocus(keeper, readying);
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
  const { tables } = accessibilityOf(screen);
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
  const shape = await tables.shapeOf(node, deadline);
  if (!shape)
    throw new ShotboxError('not-actionable', `${what} does not give its cells by their places`, {
      details: ['click the first, and then the last with shift held'],
    });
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
    !(await tables.hasState(node, range.first, 'selectable', deadline)) &&
    documentOver(tree.nodes, node)?.role === 'document web'
  )
    throw new ShotboxError('not-actionable', `the cells of ${what} cannot be selected`, {
      details: ['select its text, from one cell through another'],
    });

  const isInText = !shape.isSheet && selectsBetweenCells(node) && documentOver(tree.nodes, node) !== undefined;
  await giveKeyboard(screen, found, target, isInText || shape.isSheet, deadline);
  const grid = new Grid(screen, node, shape, deadline);
  deadline.markSent();
  if (isInText)
    await tables.selectCells(
      node,
      formatRange(range).includes(':') ? [range.first, range.last] : [range.first],
      deadline,
    );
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
