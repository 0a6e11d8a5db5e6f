// The ways to get at a table's cells: by their places, from its nodes, or by copying them.
import {
  childrenOf,
  descendantsOf,
  describeNode,
  hasUnreadRows,
  parseRange,
  type A11yNode,
  type Cell,
  type CellContent,
  type CellRange,
  type TableShape,
} from '@shotbox/a11y/internal';
import { ShotboxError, type Deadline } from '@shotbox/core/internal';
import type { Screen } from '../screen.js';
import type { HolderQuery } from '../target/holder.js';
import type { Found } from '../tree/find-node.js';
import { showsAddress } from '../tree/holders.js';
import { accessibilityOf } from '../tree/read.js';
import { requireBounded } from './cell-ranges.js';
import { copyCells } from './name-box.js';

export interface CellSource {
  shape: TableShape;
  /** Undefined for a cell that the program would not give. */
  read(cells: readonly Cell[]): Promise<(CellContent | undefined)[]> | CellContent[];
  headers?(columns: readonly number[]): Promise<string[]> | string[];
  incomplete: string[];
  what?: string;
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

export async function sourceOf(
  screen: Screen,
  found: Found & { named?: Found },
  { asked, formulas, target }: { asked: CellRange | undefined; formulas: boolean; target: HolderQuery },
  deadline: Deadline,
): Promise<CellSource> {
  const { node } = found;
  if (!found.named && showsAddress(node)) {
    const wanted = { range: requireBounded(asked), home: parseRange(node.text!), formulas };
    const contentOf = await copyCells(screen, found, wanted, target, deadline);
    const incomplete = [
      'its cells could be read only by copying them, so only the one with the cursor is selected now',
    ];
    return {
      what: 'the sheet',
      shape: { rows: Infinity, columns: Infinity, isSheet: true },
      read: (cells) => cells.map(contentOf),
      incomplete,
    };
  }
  const table = await accessibilityOf(screen).tableOf(node, deadline);
  if (table) {
    const { shape } = table;
    return {
      shape,
      read: (cells) => table.read(cells, formulas, deadline),
      headers: (columns) => (shape.isSheet ? [] : table.headersOf(columns, deadline)),
      incomplete: [],
    };
  }
  const { rows, headers = [], isPartial } = rowsInTree(found);
  if (isPartial && asked)
    throw new ShotboxError(
      'unreadable',
      `could not tell which rows those are: ${describeNode(node)} has only those near the view, and does not number them`,
      { details: ['give no range to read those'] },
    );
  return {
    shape: { rows: rows.length, columns: rows[0]!.length, isSheet: false },
    read: (cells) => cells.map(({ row, column }) => ({ text: rows[row]![column] ?? '' })),
    headers: (columns) => columns.map((at) => headers[at] ?? ''),
    incomplete: isPartial
      ? ['those are the rows near the view, counted from the first of them: scroll to read more']
      : [],
  };
}
