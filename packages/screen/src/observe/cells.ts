// Reading a range of a table's cells, in view or not.
import {
  cellName,
  childrenOf,
  descendantsOf,
  describeNode,
  formatRange,
  hasUnreadRows,
  heightOf,
  parseRange,
  widthOf,
  type A11yNode,
  type Cell,
  type CellContent,
  type CellRange,
  type TableShape,
} from '@shotbox/a11y/internal';
import { checkLimit, counted, limits, ShotboxError, type Deadline } from '@shotbox/core/internal';
import type { Screen } from '../screen.js';
import { settle } from '../settle/settle.js';
import type { HolderQuery } from '../target/holder.js';
import { preparing } from '../target/resolve.js';
import type { Found } from '../tree/find-node.js';
import { findTable } from '../tree/holders.js';
import { accessibilityOf } from '../tree/read.js';
import { completeFormulas } from './sheet.js';

export interface CellsOptions {
  /** Without it, all of a table, or what is in view of a sheet. */
  range?: string;
  formulas?: boolean;
  /** It stops after the rows that come to about this much. */
  maxChars?: number;
}

export interface Cells {
  node: A11yNode;
  /** What was read, which ends where the table does. */
  range: string;
  /** What each cell shows. With `formulas`, its formula if it has one. */
  rows: string[][];
  /** With `formulas`, what each cell shows. */
  values?: string[][];
  /** The titles of the columns, where they are no row of the table. */
  headers?: string[];
  /** What is left of the range, if it stopped at `maxChars`. */
  rest?: string;
  /** How this falls short of what was asked for. */
  incomplete?: string[];
}

/** The program draws and answers others between two batches. */
const batchCells = 500;
const maxNamed = 8;

function listed(cells: readonly Cell[]): string {
  const more = cells.length > maxNamed ? ` and ${cells.length - maxNamed} more` : '';
  return cells.slice(0, maxNamed).map(cellName).join(', ') + more;
}

export function requireSmall(range: CellRange): void {
  const count = widthOf(range) * heightOf(range);
  if (count < Infinity) checkLimit(`the range ${formatRange(range)}`, count, limits.rangeCells, 'cells');
}

/** As much of a range as the table has. */
export function within(range: CellRange, table: A11yNode, { rows, columns }: TableShape): CellRange {
  const { first, last } = range;
  if (first.row < rows && first.column < columns)
    return { first, last: { row: Math.min(last.row, rows - 1), column: Math.min(last.column, columns - 1) } };
  throw outside(first, table, { rows, columns });
}

export function outside(cell: Cell, table: A11yNode, { rows, columns }: Omit<TableShape, 'isSheet'>): ShotboxError {
  const size = `${counted(rows, 'row')} and ${counted(columns, 'column')}`;
  return new ShotboxError('not-found', `${describeNode(table)} has ${size}, so it has no cell ${cellName(cell)}`);
}

function rangeInView({ node, tree }: Found): CellRange {
  const cells = childrenOf(tree.nodes, node).flatMap(({ cell }) => cell ?? []);
  if (cells.length > 0) return { first: cells[0]!, last: cells.at(-1)! };
  throw new ShotboxError('bad-input', `${describeNode(node)} is too large to read whole: give a range, such as A1:F50`);
}

/** The rows of a table that gives no cell by its place, as GTK 4's do not, from its nodes. */
function rowsInTree({ node, tree: { nodes } }: Found): { rows: string[][]; headers?: string[]; isPartial: boolean } {
  const wordsOf = (cell: A11yNode): string =>
    (cell.text ?? cell.name) ||
    descendantsOf(nodes, cell)
      .flatMap(({ text }) => text || [])
      .join(' ');
  const inner = descendantsOf(nodes, node);
  const isHeader = ({ role }: A11yNode): boolean => role.endsWith('column header');
  const rows = inner
    .filter(({ role }) => role === 'table row' || role === 'list item')
    .map((row) => childrenOf(nodes, row).filter(({ role }) => role === 'table cell'))
    .filter((cells) => cells.length > 0);
  if (rows.length === 0) {
    const details = [node.end > node.index + 1 ? 'read its text instead' : 'only a screenshot shows what it holds'];
    throw new ShotboxError('not-actionable', `${describeNode(node)} does not give its cells`, { details });
  }
  const isPartial = [node, ...inner].some((one) => hasUnreadRows(nodes, one));
  return { rows: rows.map((cells) => cells.map(wordsOf)), headers: inner.filter(isHeader).map(wordsOf), isPartial };
}

export async function readCells(
  screen: Screen,
  target: HolderQuery,
  options: CellsOptions,
  deadline: Deadline,
): Promise<Cells> {
  const { formulas = false, maxChars = Infinity } = options;
  const asked = options.range === undefined ? undefined : parseRange(options.range);
  if (asked) requireSmall(asked);
  await settle(screen, 'betweenSteps', deadline);
  using finding = preparing(deadline, target.withinMs);
  const found = await findTable(screen, target, finding);
  const { node } = found;
  const { tables } = accessibilityOf(screen);
  const own = await tables.shapeOf(node, deadline);
  const inTree = own ? undefined : rowsInTree(found);
  const shape = own ?? { rows: inTree!.rows.length, columns: inTree!.rows[0]!.length, isSheet: false };
  if (inTree?.isPartial && asked)
    throw new ShotboxError(
      'unreadable',
      `could not tell which rows are ${options.range}: ${describeNode(node)} has only those near the view, and does not number them`,
      { details: ['give no range to read those'] },
    );
  if (!asked && shape.rows * shape.columns === 0) return { node, range: '', rows: [] };

  const range = within(asked ?? (shape.isSheet ? rangeInView(found) : parseRange('A:ZZZ')), node, shape);
  requireSmall(range);
  const { first, last } = range;
  const incomplete: string[] = [];
  if (!asked && shape.isSheet) incomplete.push('those are the cells in view: give a range for others');
  if (inTree?.isPartial)
    incomplete.push('those are the rows near the view, counted from the first of them: scroll to read more');
  if (asked && (['row', 'column'] as const).some((key) => asked.last[key] > last[key] && asked.last[key] < Infinity))
    incomplete.push(`the table ends at ${cellName({ row: shape.rows - 1, column: shape.columns - 1 })}`);

  const columns = Array.from({ length: widthOf(range) }, (_, at) => first.column + at);
  const [places, contents]: [Cell[], (CellContent | undefined)[]] = [[], []];
  let row = first.row;
  for (let chars = 0; row <= last.row && chars < maxChars;) {
    const batch: Cell[] = [];
    while (row <= last.row && batch.length < batchCells)
      (batch.push(...columns.map((column) => ({ row, column }))), row++);
    const startedMs = performance.now();
    deadline.extend(screen.timing.documentMs);
    const read = inTree
      ? batch.map((cell) => ({ text: inTree.rows[cell.row]![cell.column] ?? '' }))
      : await tables.read(node, batch, { isSheet: shape.isSheet, formulas }, deadline);
    // Only a batch that stalls runs out of time.
    deadline.extend(performance.now() - startedMs - screen.timing.documentMs);
    places.push(...batch);
    contents.push(...read);
    // Empty cells take time too.
    chars += read.reduce(
      (sum, cell: CellContent | undefined) => sum + 1 + (cell?.text.length ?? 0) + (cell?.formula?.length ?? 0),
      0,
    );
  }

  const where = (test: (cell: CellContent | undefined) => unknown): Cell[] =>
    places.filter((_, at) => test(contents[at]));
  if (formulas && where((cell) => cell?.isCut).length > 0)
    await completeFormulas(screen, found, places, contents, deadline);
  const doubts: [Cell[], string][] = [
    [where((cell) => !cell), 'the program did not give'],
    [where((cell) => formulas && cell?.isCut), 'only the start of the formula could be read in'],
    [where((cell) => cell?.formula && cell.text === ''), 'a formula gives an error, or nothing, in'],
  ];
  incomplete.push(...doubts.flatMap(([cells, what]) => (cells.length > 0 ? `${what} ${listed(cells)}` : [])));

  const gridOf = (wordsOf: (cell: CellContent) => string): string[][] =>
    Array.from({ length: row - first.row }, (_, at) =>
      contents.slice(at * columns.length, (at + 1) * columns.length).map((cell) => (cell ? wordsOf(cell) : '')),
    );
  const values = gridOf(({ text }) => text);
  const titles = shape.isSheet
    ? []
    : inTree
      ? columns.map((at) => inTree.headers?.[at] ?? '')
      : await tables.headersOf(node, columns, deadline);
  // In a page, they are its first row.
  const isFirstRow = first.row === 0 && String(titles) === String(values[0]);
  return {
    node,
    range: formatRange({ first, last: { ...last, row: row - 1 } }),
    rows: formulas ? gridOf(({ text, formula, isCut }) => (isCut ? `${formula}…` : (formula ?? text))) : values,
    ...(formulas && { values }),
    ...(titles.some(Boolean) && !isFirstRow && { headers: titles }),
    ...(row <= last.row && { rest: formatRange({ first: { ...first, row }, last }) }),
    ...(incomplete.length > 0 && { incomplete }),
  };
}
