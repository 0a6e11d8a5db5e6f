// Qt's tables, trees and lists. Their children are headers and cells alone: no viewport, scroll bars or editor.
import { intersect, type Rect } from '@shotbox/core/internal';
import { childId } from '../atspi/collections.js';
import { describe } from '../atspi/describe.js';
import { readDetails } from '../atspi/details.js';
import type { ProgramCalls } from '../atspi/program-calls.js';
import { atspi, hasState, idOf, isNull, methods } from '../atspi/protocol.js';
import type { Quirks } from '../atspi/quirks.js';
import { hasArea, shownChildren, type RawNode } from '../atspi/raw-node.js';
import type { Address } from '../bus/connection.js';
import type { Role } from '../model/roles.js';
import { withStates } from './qt-nodes.js';

export const viewRoles = new Set<Role>(['table', 'tree', 'list']);

const editorRoles = new Set<Role>(['text', 'password text', 'spin button', 'combo box']);
/** Between an editor and its view lie the viewport or a header, and perhaps a box of the program's. */
const maxEditorLevels = 4;
/** Fusion's is 14 and Breeze's 21, with a margin. */
const scrollBarPx = 20;
const sliverPx = 6;
const titlePx = 20;

const down = { start: 'y', length: 'height', line: 'row', header: 'table row header' } as const;
const across = { start: 'x', length: 'width', line: 'column', header: 'table column header' } as const;
type Axis = typeof down | typeof across;

const endOf = (box: Rect, { start, length }: Axis): number => box[start] + box[length];
const isItem = ({ role }: RawNode): boolean => role === 'table cell' || role === 'list item';

/** A view that is too large to list is read by its cells, so the headers of their columns are asked for here. */
async function headersOver(view: RawNode, calls: ProgramCalls, quirks: Quirks): Promise<RawNode[]> {
  const columns = new Set(shownChildren(view).flatMap(({ cell }) => cell?.column ?? []));
  const headers = [...columns].map(async (column) => {
    // A table's first child is the corner between its headers.
    const place = view.role === 'table' ? column + 1 : column;
    const address = await calls.ask(view.address, methods.childAt, place);
    const header = address && !isNull(address) ? (await describe(calls, quirks, address))?.node : undefined;
    const isShown = header?.role === across.header && hasState(header, 'visible') && hasArea(header.extents);
    return isShown ? [{ ...header, id: childId(view.id, place) }] : [];
  });
  return view.role === 'list' ? [] : (await Promise.all(headers)).flat();
}

async function parentOf(calls: ProgramCalls, node: Address): Promise<Address | undefined> {
  const parent = await calls.ask(node, methods.property, atspi('Accessible'), 'Parent');
  return Array.isArray(parent) && !isNull(parent as unknown as Address) ? (parent as unknown as Address) : undefined;
}

/** The field in which an item is being edited is nobody's child. Only the event that it took the focus names it. */
async function editorIn(view: RawNode, calls: ProgramCalls, quirks: Quirks): Promise<RawNode | undefined> {
  const editor = calls.lastFocused && (await describe(calls, quirks, calls.lastFocused))?.node;
  if (!editor || !editorRoles.has(editor.role) || !hasState(editor, 'focused')) return undefined;
  if (!hasArea(editor.extents) || !intersect(editor.extents, view.extents!)) return undefined;
  let outer: Address | undefined = editor.address;
  for (let level = 0; outer && idOf(outer) !== view.id; level++)
    outer = level < maxEditorLevels ? await parentOf(calls, outer) : undefined;
  // A view in a graphics scene is no widget, so its editor only lies over its current item.
  const isUnder = (item: RawNode): boolean => hasState(item, 'focused') && !!intersect(item.extents!, editor.extents!);
  const isOrphan = async (): Promise<boolean> => (await calls.ask(editor.address, methods.indexInParent)) === -1;
  if (!outer && !(shownChildren(view).some(isUnder) && (await isOrphan()))) return undefined;
  await Promise.all(readDetails(calls, quirks, editor, { interfaces: undefined, childCount: 0 }));
  return editor;
}

/** Headers give the places that they have when nothing is scrolled. A cell ends where its header really does. */
function scrollOffset(headers: readonly RawNode[], items: readonly RawNode[], lines: number[], axis: Axis): number {
  const ends = new Map(headers.map(({ extents }, at) => [lines[at], hasArea(extents) && endOf(extents, axis)]));
  const votes = new Map<number, number>();
  for (const { cell, extents } of items) {
    const end = cell && ends.get(cell[axis.line]);
    const offset = end ? endOf(extents!, axis) - end : undefined;
    if (offset !== undefined) votes.set(offset, (votes.get(offset) ?? 0) + 1);
  }
  // Merged cells are outvoted, and a grid line takes one pixel.
  const [offset = 0] = [...votes].sort((a, b) => b[1] - a[1])[0] ?? [];
  return offset < -1 ? offset : 0;
}

/** Where items are drawn: past the headers, and short of the scroll bar that there is if they run over the other way. */
function viewportOf(view: RawNode, items: readonly RawNode[], headers: readonly RawNode[]): Rect {
  const frame = view.extents!;
  const viewport = { ...frame };
  for (const [axis, other] of [
    [down, across],
    [across, down],
  ] as const) {
    const header = headers.find(({ role, hidden }) => role === other.header && !hidden);
    const runsOver = ({ extents: box }: RawNode): boolean =>
      box![other.start] < frame[other.start] || endOf(box!, other) > endOf(frame, other);
    // A list's rows are as wide as the widest, or as the viewport was before its bar came.
    const hasBar = items.some(runsOver) && !(view.role === 'list' && axis === down);
    const firstItem = items[0]?.extents?.[axis.start] ?? frame[axis.start];
    // A large table's row headers are not read, and its first cell in view starts at them or under them.
    const unread = view.totalChildren !== undefined && view.role === 'table' && axis === across;
    const start = header ? endOf(header.extents!, axis) : Math.max(frame[axis.start], unread ? firstItem : -Infinity);
    viewport[axis.start] = start;
    viewport[axis.length] = Math.max(0, endOf(frame, axis) - (hasBar ? scrollBarPx : 0) - start);
  }
  return viewport;
}

/** The scroll bar may be turned off, so the last row and column, which nothing scrolls further, keep a sliver. */
function withSliver(viewport: Rect, item: Rect, last: { x: number; y: number }, frame: Rect): Rect {
  const reach = (axis: Axis): number =>
    item[axis.start] < last[axis.start] || endOf(item, axis) > endOf(frame, axis)
      ? viewport[axis.length]
      : Math.max(viewport[axis.length], item[axis.start] + sliverPx - viewport[axis.start]);
  const [width, height] = [reach(across), reach(down)];
  return width === viewport.width && height === viewport.height ? viewport : { ...viewport, width, height };
}

/** A tree is a flat run of rows. Only the indentation of their first cells tells what is under what. */
function levelsOf(tree: RawNode, items: readonly RawNode[]): Map<RawNode, number> {
  const levels = new Map<RawNode, number>();
  const firsts = items.filter(({ cell }) => cell?.column === 0);
  if (tree.role !== 'tree' || firsts[0]?.cell!.row !== 0) return levels;
  let indents: number[] = [];
  for (const item of firsts) {
    indents = [...indents.filter((x) => x < item.extents!.x), item.extents!.x];
    levels.set(item, indents.length);
  }
  return levels;
}

function withRowStates(item: RawNode): RawNode {
  // Every cell of a row says that it expands, and a row with no children may say that it has.
  const expands = hasState(item, 'expandable') && !item.cell?.column;
  const hasAny = hasState(item, 'expandable') || hasState(item, 'expanded');
  return expands || !hasAny ? item : withStates(item, { expandable: false, expanded: false, collapsed: false });
}

export async function fixItemView(view: RawNode, calls: ProgramCalls, quirks: Quirks): Promise<void> {
  const frame = view.extents;
  if (!hasArea(frame)) return;
  const isPartial = view.totalChildren !== undefined;
  const [unlisted, editor] = await Promise.all([
    isPartial ? headersOver(view, calls, quirks) : [],
    editorIn(view, calls, quirks),
  ]);
  const all = [...view.children, ...unlisted];
  const items = shownChildren(view).filter(isItem);
  const headers = all.filter((child): child is RawNode => child?.role.endsWith('header') === true);
  const viewport = viewportOf(view, items, headers);
  const corrected = new Map<RawNode, RawNode>();

  for (const axis of [across, down]) {
    const own = headers.filter(({ role }) => role === axis.header);
    const lines = isPartial ? [...new Set(items.flatMap(({ cell }) => cell?.[axis.line] ?? []))] : [...own.keys()];
    const offset = scrollOffset(own, items, lines, axis);
    const shownWithin = { ...frame, [axis.start]: viewport[axis.start], [axis.length]: viewport[axis.length] };
    // A tall header may have fields under its titles, to filter by.
    const { y = 0, height = 0 } = own.find(({ hidden }) => !hidden)?.extents ?? {};
    if (axis === across && height > 2 * titlePx) Object.assign(shownWithin, { y, height: titlePx });
    for (const header of own.filter(({ hidden }) => !hidden)) {
      const extents = { ...header.extents!, [axis.start]: header.extents![axis.start] + offset };
      corrected.set(header, { ...header, extents, shownWithin });
    }
  }
  const last = { x: -Infinity, y: -Infinity };
  for (const { extents } of items) [last.x, last.y] = [Math.max(last.x, extents!.x), Math.max(last.y, extents!.y)];
  const levels = levelsOf(view, items);
  for (const item of items) {
    const shownWithin = withSliver(viewport, item.extents!, last, frame);
    corrected.set(item, { ...withRowStates(item), shownWithin, level: levels.get(item) });
  }
  view.children = [...all.map((child) => child && (corrected.get(child) ?? child)), ...(editor ? [editor] : [])];
}
