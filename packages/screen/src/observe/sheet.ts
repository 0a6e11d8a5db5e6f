// What a spreadsheet's formula bar tells: where the cursor is, and the whole of a formula.
import { descendantsOf, parseRange, type A11yNode, type Cell, type CellContent } from '@shotbox/a11y/internal';
import { Deadline } from '@shotbox/core/internal';
import type { Screen } from '../screen.js';
import type { Found } from '../tree/find-node.js';
import { focusedIn } from '../tree/focus.js';
import { barFields, documentOver, showsAddress } from '../tree/holders.js';
import { accessibilityOf } from '../tree/read.js';
import { beginAction, takeTurn } from '../turn.js';

/** Whether text has been typed into a cell, and not yet entered. */
export function isEditingCell({ node, tree: { nodes } }: Found): boolean {
  const document = documentOver(nodes, node);
  const isEditor = ({ role, states }: A11yNode): boolean => role === 'paragraph' && states.includes('focused');
  return document?.role === 'document spreadsheet' && descendantsOf(nodes, document).some(isEditor);
}

/** The cell with the cursor, if it is in view or the name box says. */
function cursorOf(found: Found): Cell | undefined {
  const { node, tree } = found;
  const focused = tree.nodes.slice(node.index, node.end).find(({ cell, states }) => cell && states.includes('focused'));
  const named = barFields(tree.nodes, node).find(showsAddress);
  return focused?.cell ?? (named && parseRange(named.text!).first);
}

/**
 * Reads each formula that came cut short from the formula bar. The cursor goes to each such cell and then back, which
 * neither scrolls nor changes the selection.
 */
export async function completeFormulas(
  screen: Screen,
  found: Found,
  places: readonly Cell[],
  contents: readonly (CellContent | undefined)[],
  deadline: Deadline,
): Promise<void> {
  const [a11y, home] = [accessibilityOf(screen), cursorOf(found)];
  const bars = barFields(found.tree.nodes, found.node).filter(({ role }) => role !== 'combo box');
  const keyboard = focusedIn(found.tree.nodes);
  const table = await a11y.tableOf(found.node, deadline);
  if (!table || !home || bars.length === 0 || isEditingCell(found)) return;
  using _action = beginAction(screen, deadline);
  await takeTurn(screen, deadline);
  try {
    for (const [at, cell] of contents.entries()) {
      if (!cell?.isCut) continue;
      deadline.extend(screen.timing.perArrowMs);
      await table.focusCell(places[at]!, deadline);
      const shown = await Promise.all(bars.map((bar) => a11y.texts.read(bar, {}, deadline)));
      const formula = shown.find(({ text }) => text.startsWith(cell.formula!))?.text;
      if (formula) Object.assign(cell, { formula, isCut: false });
    }
  } finally {
    // The call's own time may be up.
    await new Deadline()
      .attempt(screen.timing.tidyUpMs, async (part) => {
        await table.focusCell(home, part);
        if (keyboard && !keyboard.cell && keyboard.id !== found.node.id) await a11y.grabFocus(keyboard, part);
      })
      .catch(() => {});
  }
}
