import {
  cellName,
  formatRange,
  heightOf,
  widthOf,
  type A11yNode,
  type Cell,
  type CellRange,
  type Table,
} from '@shotbox/a11y/internal';
import type { Deadline } from '@shotbox/core/internal';
import { inputHandled, type Screen } from '../screen.js';
import { settle } from '../settle/settle.js';
import { followFor } from '../tree/find-node.js';
import { focusedIn } from '../tree/focus.js';
import { documentOver } from '../tree/holders.js';
import { isField } from '../tree/query.js';
import { untilNodes } from '../tree/read.js';
import { keysFor } from './field-text.js';
import { pressKeys, typeText } from './keyboard.js';

/** How many rows and columns a count of arrows may be out by, and still be put right. */
const reach = 6;

const times = (count: number, key: string): string[] => Array.from({ length: count }, () => key);

/** One table, and the ways to move its selection. */
export class Grid {
  readonly #screen: Screen;
  readonly #node: A11yNode;
  readonly #table: Table;
  readonly #deadline: Deadline;

  constructor(screen: Screen, node: A11yNode, table: Table, deadline: Deadline) {
    [this.#screen, this.#node, this.#table, this.#deadline] = [screen, node, table, deadline];
  }

  /** Whether `test` is met within the time that a program may take to show it. */
  async soon(test: () => Promise<boolean>, withinMs = this.#screen.timing.effectMs): Promise<boolean> {
    const look = async () => ((await test()) ? { found: true } : { notYet: 'the cells were not selected' });
    this.#deadline.extend(withinMs);
    return (await this.#deadline.attempt(withinMs, (part) => untilNodes(this.#screen, part, look))) ?? test();
  }

  areSelected(cells: readonly Cell[]): Promise<boolean[]> {
    return this.#table.areSelected(cells, this.#deadline);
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
    const [table, deadline] = [this.#table, this.#deadline];
    const hasArrived = (): Promise<boolean> => this.soon(() => this.isSelected(cell), this.#screen.timing.briefLagMs);
    if (!this.#table.shape.isSheet && (await table.selectCells([cell], deadline)) && (await hasArrived())) return;
    if ((await table.focusCell(cell, deadline)) && (this.#table.shape.isSheet || (await hasArrived()))) return;
    // An arrow that cannot move selects nothing, so it goes down and up again.
    await this.press(['ctrl+Home', 'Down', 'Up', ...times(cell.row, 'Down')]);
    if (!(await this.isSelected(cell))) await this.press(times(cell.column, 'Right'));
    if (!(await this.isSelected(cell))) await this.#correct(cell, '');
  }

  async extend(range: CellRange): Promise<void> {
    const { first, last } = range;
    if (!(await this.isSelected({ ...first, column: last.column })))
      await this.press(times(widthOf(range) - 1, 'shift+Right'));
    if (!(await this.isSelected(last))) await this.press(times(heightOf(range) - 1, 'shift+Down'));
    if (typeof (await this.judge(range)) === 'string') await this.#correct(last, 'shift+');
  }

  /** Arrows pass over what is hidden, and a first one may only show the cursor. So it looks where they have led. */
  async #correct(cell: Cell, held: string): Promise<void> {
    const { rows, columns } = this.#table.shape;
    const near = (at: number, count: number): number[] =>
      Array.from({ length: 2 * reach + 1 }, (_, step) => at - reach + step).filter((one) => one >= 0 && one < count);
    const cells = near(cell.row, rows).flatMap((row) => near(cell.column, columns).map((column) => ({ row, column })));
    const selected = await this.areSelected(cells);
    const end = cells[selected.lastIndexOf(true)];
    if (!end) return;
    const arrows = (by: number, on: string, back: string): string[] => times(Math.abs(by), held + (by > 0 ? on : back));
    // Where whole rows are selected, Left and Right would close and open one.
    const isRowWise = cells.every(({ row }, at) => row !== end.row || selected[at]);
    const across = isRowWise ? [] : arrows(cell.column - end.column, 'Right', 'Left');
    await this.press([...arrows(cell.row - end.row, 'Down', 'Up'), ...across]);
  }

  /** What is selected, if that is the range or its whole rows or columns. Otherwise what is wrong. */
  async judge(range: CellRange): Promise<CellRange | string> {
    const { first, last } = range;
    const { rows, columns, isSheet } = this.#table.shape;
    const corners = [first, last, { ...first, column: last.column }, { ...last, column: first.column }];
    const beside = [
      { ...first, row: first.row - 1 },
      { ...last, row: last.row + 1 },
      { ...first, column: first.column - 1 },
      { ...last, column: last.column + 1 },
    ].filter(({ row, column }) => row >= 0 && column >= 0 && row < rows && column < columns);
    const [inner, outer] = await Promise.all([this.areSelected(corners), this.areSelected(beside)]);
    const isOneCell = isSheet && widthOf(range) * heightOf(range) === 1;
    const hasCursor = isOneCell && (await this.#table.hasState(first, 'focused', this.#deadline));
    if (inner.includes(false) && !hasCursor) return `${cellName(corners[inner.indexOf(false)]!)} is not selected`;
    const extra = beside.filter((_, at) => outer[at]);
    if (extra.length === 0) return range;
    const wholeRows = { first: { ...first, column: 0 }, last: { ...last, column: columns - 1 } };
    const isRowWise = !isSheet && extra.every(({ row }) => row >= first.row && row <= last.row);
    if (isRowWise && !(await this.areSelected([wholeRows.first, wholeRows.last])).includes(false)) return wholeRows;
    return `${cellName(extra[0]!)} is selected too, as when cells are merged`;
  }
}
