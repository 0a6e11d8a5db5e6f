// Whether a table has a range, and whether that is within the limit.
import {
  cellName,
  describeNode,
  formatRange,
  heightOf,
  widthOf,
  type A11yNode,
  type Cell,
  type CellRange,
  type TableShape,
} from '@shotbox/a11y/internal';
import { checkLimit, counted, limits, ShotboxError } from '@shotbox/core/internal';

export function requireSmall(range: CellRange): void {
  const count = widthOf(range) * heightOf(range);
  if (count < Infinity) checkLimit(`the range ${formatRange(range)}`, count, limits.rangeCells, 'cells');
}

/** For a sheet that does not tell its size. */
export function requireBounded(range: CellRange | undefined): CellRange {
  if (range && widthOf(range) * heightOf(range) < Infinity) return range;
  throw new ShotboxError(
    'bad-input',
    'this sheet does not tell its size: give both corners of a range, such as A1:F50',
  );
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
