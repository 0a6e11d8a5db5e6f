// libadwaita's rows and dialogs, which are built of lists and boxes that would each pass for a thing of its own.
import { centreOf, sameRect, type Rect } from '@shotbox/core/internal';
import type { ProgramCalls } from '../atspi/program-calls.js';
import { atspi, coordinateType, hasState, idOf, isNull, methods } from '../atspi/protocol.js';
import { hasArea, shownChildren, type RawNode } from '../atspi/raw-node.js';
import type { Address } from '../bus/connection.js';
import { setStates } from './set-states.js';

/** No row is lower than this, and no more than this lies between two. */
const minRowHeight = 30;
const maxRows = 100;
const maxLevels = 8;

async function boxOf(calls: ProgramCalls, node: Address): Promise<Rect | undefined> {
  const box = await calls.ask(node, methods.extents, coordinateType.window);
  return box && { x: box[0], y: box[1], width: box[2], height: box[3] };
}

/** The outermost node with a role that `list` has at a height. */
async function contentAt(list: RawNode, y: number, calls: ProgramCalls): Promise<Address | undefined> {
  let found = await calls.ask(list.address, methods.nodeAtPoint, centreOf(list.extents!).x, y, coordinateType.window);
  let outermost: Address | undefined;
  for (let level = 0; found && !isNull(found) && idOf(found) !== list.id && level < maxLevels; level++) {
    const [role, parent]: [number | undefined, unknown] = await Promise.all([
      calls.ask(found, methods.role),
      calls.ask(found, methods.property, atspi('Accessible'), 'Parent'),
    ]);
    if (role) outermost = found;
    found = Array.isArray(parent) ? (parent as unknown as Address) : undefined;
  }
  return outermost;
}

/** A spin row has no role, so GTK lists neither it nor what it holds. That is found by pointing at the gap. */
export async function withSpinRows(
  list: RawNode,
  rows: (Address | undefined)[],
  calls: ProgramCalls,
): Promise<(Address | undefined)[]> {
  if (list.role !== 'list' || !hasArea(list.extents) || rows.length > maxRows) return rows;
  const boxes = await Promise.all(rows.map(async (row) => row && boxOf(calls, row)));
  const all: (Address | undefined)[] = [];
  let y = list.extents.y;
  const fillTo = async (end: number): Promise<void> => {
    while (end - y >= minRowHeight) {
      const content = await contentAt(list, y + minRowHeight / 2, calls);
      const isNew = content && ![...rows, ...all].some((row) => row && idOf(row) === idOf(content));
      const box = isNew ? await boxOf(calls, content) : undefined;
      if (!hasArea(box)) return;
      all.push(content);
      y = Math.max(y + 1, box.y + box.height);
    }
  };
  for (const [at, box] of boxes.entries()) {
    if (hasArea(box)) {
      await fillTo(box.y);
      y = Math.max(y, box.y + box.height);
    }
    all.push(rows[at]);
  }
  await fillTo(list.extents.y + list.extents.height);
  return all;
}

/** A copy of `node` with `change` made to the row that it begins with, if it begins with one. */
function withHeader(node: RawNode, change: (header: RawNode) => void, levels = 3): RawNode | undefined {
  const [first] = shownChildren(node);
  if (!first || levels === 0 || !/^(?:panel|list|list item)$/.test(first.role)) return undefined;
  const changed = first.role === 'list item' ? { ...first } : withHeader(first, change, levels - 1);
  if (changed?.role === 'list item') change(changed);
  return changed && { ...node, children: node.children.map((child) => (child === first ? changed : child)) };
}

/** An expander row is a row round a list of one, its header. Only that acts, and early on it does not tell its state. */
export function mergeExpanderRow(row: RawNode): void {
  if (row.role !== 'list item' || row.label || !row.extents) return;
  const outer = row.extents;
  let isExpander = false;
  const changed = withHeader(row, (header) => {
    const box = header.extents;
    isExpander = box !== undefined && Math.abs(box.y - outer.y) <= 4 && Math.abs(box.width - outer.width) <= 8;
    if (box && !hasState(header, 'expandable'))
      setStates(header, { expandable: true, expanded: outer.height - box.height >= minRowHeight });
  });
  if (!changed || !isExpander) return;
  Object.assign(row, { role: 'filler', name: '', children: changed.children });
  setStates(row, { focusable: false, selectable: false });
}

/** A dialog in a window dims what is behind it with an empty box, which would pass for a picture of that. */
export function hideDimming(dialog: RawNode, parent: RawNode | undefined): void {
  if (!parent || !dialog.extents || (dialog.role !== 'dialog' && dialog.role !== 'alert')) return;
  const without = (outer: RawNode): RawNode['children'] =>
    outer.children.map((child) => {
      if (!child?.extents || child.role !== 'panel' || !sameRect(child.extents, dialog.extents!)) return child;
      const isDimming = child.children.length === 0 && shownChildren(outer).length > 1;
      return isDimming ? { ...child, hidden: true } : { ...child, children: without(child) };
    });
  dialog.children = without(dialog);
}
