// A tree has things in the order that their program added them. A reader wants them as they lie on the screen.
import type { Rect } from '@shotbox/core/internal';
import type { A11yNode } from '../model/node.js';
import { listsRowsByLevel } from '../toolkits/traits.js';
import { onOneLine, rightToLeft } from '../tree/label-layout.js';
import type { Item } from './item.js';

/** A child of some node, and the items that stand for it. */
interface Part {
  node: A11yNode;
  items: Item[];
}

interface Block {
  box: Rect;
  items: Item[];
}

/** Neighbours may overlap by a border. */
const slackPx = 4;
const fieldRoles = new Set(['text', 'entry', 'password text', 'combo box', 'spin button', 'slider', 'switch']);
const tickRoles = new Set(['check box', 'radio button']);

const boxOf = ({ bounds }: { bounds?: Rect }): Rect | undefined =>
  bounds && bounds.width > 0 && bounds.height > 0 ? bounds : undefined;
const isBelow = (box: Rect, other: Rect): boolean => box.y >= other.y + other.height - slackPx;
const isRightOf = (box: Rect, other: Rect): boolean => box.x >= other.x + other.width - slackPx;
const isAfter = (label: Item, field: Item): boolean =>
  Boolean(label.bounds && field.bounds && isRightOf(label.bounds, field.bounds) && !rightToLeft.test(label.name));
const needsLabel = ({ name, role }: Item): boolean => name === '' && (fieldRoles.has(role) || tickRoles.has(role));

/** Parts blocks wherever a straight gap runs between them. Those that stay together keep their order. */
function split(blocks: readonly Block[], start: 'x' | 'y', length: 'width' | 'height'): Block[][] {
  const bandOf = new Map<Block, number>();
  let [band, end] = [-1, -Infinity];
  for (const block of blocks.toSorted((a, b) => a.box[start] - b.box[start])) {
    if (block.box[start] >= end - slackPx) band++;
    end = Math.max(end, block.box[start] + block.box[length]);
    bandOf.set(block, band);
  }
  const bands = Array.from({ length: band + 1 }, (): Block[] => []);
  for (const block of blocks) bands[bandOf.get(block)!]!.push(block);
  return bands;
}

/** The XY cut of page layout: into rows, each row into columns, and so on. */
function cut(blocks: Block[]): Block[] {
  if (blocks.length < 2) return blocks;
  const rows = split(blocks, 'y', 'height');
  if (rows.length > 1) return rows.flatMap(cut);
  const columns = split(blocks, 'x', 'width');
  if (columns.length === 1) return blocks;
  const names = blocks.map(({ items }) => items[0]!.name).filter(Boolean);
  if (2 * names.filter((name) => rightToLeft.test(name)).length > names.length) columns.reverse();
  return columns.flatMap(cut);
}

function isInOrder(parts: readonly Part[]): boolean {
  let last: Rect | undefined;
  for (const { node } of parts) {
    const box = boxOf(node);
    if (box && last && !isBelow(box, last) && !(isRightOf(box, last) && onOneLine(box, last))) return false;
    last = box ?? last;
  }
  return true;
}

/** The items of a node's children. A table's order is its own, and so is a document's unless it leaves a field unexplained. */
export function inReadingOrder(parts: readonly Part[], inDocument: boolean): Item[] {
  if (parts.length === 1) return parts[0]!.items;
  if (parts.some(({ node }) => listsRowsByLevel(node)))
    parts = parts.toSorted((a, b) => (a.node.cell?.row ?? -1) - (b.node.cell?.row ?? -1));
  const items: Item[] = [];
  for (const part of parts) for (const item of part.items) items.push(item);
  if (isInOrder(parts) || parts.some(({ node }) => node.role === 'table cell' || node.role === 'table row'))
    return items;
  if (inDocument && !items.some(needsLabel)) return items;
  // What has no place stays behind what it followed.
  const [first, blocks]: [Item[], Block[]] = [[], []];
  for (const part of parts) {
    const box = boxOf(part.node);
    if (box) blocks.push({ box, items: [...part.items] });
    else for (const item of part.items) (blocks.at(-1)?.items ?? first).push(item);
  }
  return [...first, ...cut(blocks).flatMap((block) => block.items)];
}

/** Puts the words that label a field straight before it, though they be in another box. Each field notes them. */
export function withLabelsFirst(siblings: Item[]): Item[] {
  const fields = siblings.filter(({ node }) => node?.labelId !== undefined);
  if (fields.length === 0) return siblings;
  const byId = new Map(siblings.map((item) => [item.node?.id, item]));
  const labelOf = new Map<Item, Item>();
  for (const field of fields) {
    const label = byId.get(field.node!.labelId);
    field.label = label?.name;
    if (label && !label.actionable && !isAfter(label, field)) labelOf.set(field, label);
  }
  const taken = new Set(labelOf.values());
  return siblings.flatMap((item) => (taken.has(item) ? [] : labelOf.has(item) ? [labelOf.get(item)!, item] : item));
}

function numberRows(run: readonly Item[]): void {
  if (run.length < 4 || 2 * run.filter(({ name }) => name.length <= 2).length <= run.length) return;
  const rows: Item[][] = [];
  for (const item of run) {
    const row = rows.at(-1);
    if (row && onOneLine(item.bounds!, row[0]!.bounds!)) row.push(item);
    else rows.push([item]);
  }
  if (rows.length < 2 || 2 * rows.filter((row) => row.length > 1).length <= rows.length) return;
  for (const [at, row] of rows.entries()) for (const item of row) item.group = `${item.role} row ${at + 1}`;
}

/** Where names say little, as on a board or a calendar, it is the place that tells things apart: each row gets a line. */
export function numberGridRows(siblings: readonly Item[]): void {
  let run: Item[] = [];
  for (const item of siblings) {
    const fits = item.children.length === 0 && item.group === item.role && boxOf(item) !== undefined;
    if (!fits || run[0]?.role !== item.role) {
      numberRows(run);
      run = [];
    }
    if (fits) run.push(item);
  }
  numberRows(run);
}
