// A row to tick, as of a filter, is a cell that holds a nameless cell for its box and another for its words.
import type { ProgramCalls } from '../atspi/program-calls.js';
import { methods } from '../atspi/protocol.js';
import { shownChildren, type RawNode } from '../atspi/raw-node.js';
import { withChanges } from './libreoffice-edits.js';

/** Makes the box a check box that has the row's words. A click on those would only select the row. */
export async function nameTick(row: RawNode, calls: ProgramCalls): Promise<void> {
  if (row.role !== 'table cell') return;
  const [box, ...others] = shownChildren(row);
  const [words, ...more] = others.filter(({ name }) => name !== '');
  if (!box || box.name || !words || more.length > 0) return;
  if ((await calls.ask(box.address, methods.actionName, 0)) !== 'toggle') return;
  const changes = new Map<RawNode, Partial<RawNode>>([
    [box, { role: 'check box', label: words.name }],
    [words, { hidden: true }],
  ]);
  row.children = withChanges(row, changes);
}
