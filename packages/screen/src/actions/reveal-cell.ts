// A sheet has nodes only for the cells in view, so one that is named for its place may first have to be gone to.
import { nodeTarget } from '@shotbox/a11y/internal';
import type { Deadline } from '@shotbox/core/internal';
import type { Screen } from '../screen.js';
import type { Target } from '../target/target.js';
import { sheetFor } from '../tree/sheets.js';
import { selectRange } from './select-range.js';

/** This selects the cell, so it is only for an action that would do that anyway. */
export async function revealCell(screen: Screen, target: Target | undefined, deadline: Deadline): Promise<void> {
  if (target?.kind !== 'node' || !/^[A-Z]{1,3}[1-9]\d*$/.test(target.name ?? '')) return;
  if (target.role && !'table cell'.endsWith(target.role)) return;
  const sheet = await sheetFor(screen, target, deadline);
  // What a cell in view shows, such as `Q1`, names that cell.
  if (!sheet || sheet.tree.nodes.some(({ cell, text }) => cell && text === target.name)) return;
  const table = { name: screen.refs.refFor(nodeTarget(sheet.tables.at(-1)!)), withinMs: target.withinMs };
  deadline.extend(screen.timing.checkMs);
  await selectRange(screen, table, target.name!, deadline);
}
