// The letters over a sheet's columns and the numbers beside its rows are only drawn, but its cells tell where each is.
import { childrenOf, columnName, parentOf, type A11yNode } from '@shotbox/a11y/internal';
import { quote, ShotboxError, type Deadline, type Rect } from '@shotbox/core/internal';
import type { Screen } from '../screen.js';
import { sheetFor } from '../tree/sheets.js';
import type { LocatedText, NodeTarget } from './target.js';

const headerName = /^(?:(?:[Cc]olumn )?([A-Z]{1,3})|(?:[Rr]ow )?(\d{1,7}))$/;
const axes = {
  column: { along: 'x', length: 'width', across: 'y' },
  row: { along: 'y', length: 'height', across: 'x' },
} as const;

/** The part of the nearest bare strip before a cell that is in line with it. There is none while headers are hidden. */
function headerBox(nodes: readonly A11yNode[], cell: A11yNode, kind: keyof typeof axes): Rect | undefined {
  const [{ along, length, across }, box] = [axes[kind], cell.visibleBounds!];
  const pane = parentOf(nodes, parentOf(nodes, parentOf(nodes, cell)!)!);
  const [strip] = (pane ? childrenOf(nodes, pane) : [])
    .flatMap(({ role, index, end, visibleBounds }) => (role === 'panel' && end === index + 1 && visibleBounds) || [])
    .filter((one) => one[across] < box[across] && one[along] <= box[along] && box[along] < one[along] + one[length])
    .sort((a, b) => b[across] - a[across]);
  return strip && { ...strip, [along]: box[along], [length]: box[length] };
}

/** The header in view that `C`, `Column C`, `3` or `Row 3` stands for, unless a node has that name. */
export async function sheetHeader(
  screen: Screen,
  target: NodeTarget,
  deadline: Deadline,
): Promise<LocatedText | undefined> {
  const [name, letters, number] = headerName.exec(target.name ?? '') ?? [];
  const kind = letters ? 'column' : 'row';
  if (!name || (target.role && !`table ${kind} header`.endsWith(target.role))) return undefined;
  const sheet = await sheetFor(screen, target, deadline);
  if (!sheet) return undefined;
  const { nodes, windows } = sheet.tree;
  const cells = sheet.tables
    .flatMap((table) => childrenOf(nodes, table))
    .filter((one) => one.cell && one.visibleBounds);
  const { length } = axes[kind];
  // A merged cell reaches into other columns and rows.
  const [cell] = cells
    .filter(({ cell }) => (letters ? columnName(cell!.column) === letters : cell!.row + 1 === Number(number)))
    .sort((a, b) => a.visibleBounds![length] - b.visibleBounds![length]);
  const box = cell && headerBox(nodes, cell, kind);
  if (!box) return undefined;
  const text = letters ? `Column ${letters}` : `Row ${number}`;
  const showing = target.role ? undefined : cells.find((one) => one.text === name);
  if (showing)
    throw new ShotboxError('ambiguous', `${quote(name)} is a ${kind}'s header, and what a cell shows`, {
      details: [`say ${quote(text)} or ${quote(showing.name)}`],
    });
  return { kind: 'text', text, box, window: windows.find(({ id }) => id === cell.windowId) };
}
