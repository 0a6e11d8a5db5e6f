// A tree has things in the order that their program added them. A reader wants them as they lie on the screen.
import type { Rect } from '@shotbox/core/internal';
import type { A11yNode } from '../model/node.js';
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
const rightToLeft = /[\u0590-\u08ff]/;
const fieldRoles = new Set(['text', 'entry', 'password text', 'combo box', 'spin button', 'slider', 'switch']);
const tickRoles = new Set(['check box', 'radio button']);

const boxOf = ({ bounds }: { bounds?: Rect }): Rect | undefined =>
  bounds && bounds.width > 0 && bounds.height > 0 ? bounds : undefined;
const isBelow = (box: Rect, other: Rect): boolean => box.y >= other.y + other.height - slackPx;
const isRightOf = (box: Rect, other: Rect): boolean => box.x >= other.x + other.width - slackPx;
const onOneLine = (a: Rect, b: Rect): boolean =>
  Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y) >= Math.min(a.height, b.height) / 2;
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

const bandPx = 64;

/** Finds what is near a height without looking at everything. */
function byHeight(items: readonly Item[]): (y: number) => Item[] {
  const bands = new Map<number, Item[]>();
  for (const item of items) {
    const box = boxOf(item);
    if (!box) continue;
    const band = Math.floor(box.y / bandPx);
    if (!bands.get(band)?.push(item)) bands.set(band, [item]);
  }
  return (y) => [-1, 0, 1].flatMap((step) => bands.get(Math.floor(y / bandPx) + step) ?? []);
}

/** The nearest thing on its left, or else the thing just over it. */
function itemBefore(box: Rect, near: readonly Item[], isWords: (item: Item) => boolean): Item | undefined {
  const leftOf = (of: Rect): Item | undefined =>
    near
      .filter(({ bounds }) => bounds !== of && isRightOf(of, bounds!) && onOneLine(of, bounds!))
      .reduce<Item | undefined>((best, item) => (best && best.bounds!.x > item.bounds!.x ? best : item), undefined);
  const left = leftOf(box);
  if (left && isWords(left)) {
    // Words straight after a box to tick are its own.
    const outer = leftOf(left.bounds!);
    const isTick = outer && needsLabel(outer) && tickRoles.has(outer.role);
    return isTick && !left.name.endsWith(':') ? undefined : left;
  }
  return near.find(
    (item) =>
      isWords(item) &&
      isBelow(box, item.bounds!) &&
      box.y - item.bounds!.y <= 2 * item.bounds!.height &&
      Math.abs(item.bounds!.x - box.x) <= 2 * slackPx &&
      !near.some(
        (other) => (fieldRoles.has(other.role) || needsLabel(other)) && onOneLine(other.bounds!, item.bounds!),
      ),
  );
}

function itemAfter(box: Rect, near: readonly Item[]): Item | undefined {
  return near
    .filter(({ bounds }) => bounds !== box && isRightOf(bounds!, box) && onOneLine(bounds!, box))
    .reduce<Item | undefined>((best, item) => (best && best.bounds!.x < item.bounds!.x ? best : item), undefined);
}

/** Puts the words that label a field straight before it, though they be in another box. Each field notes them. */
export function withLabelsFirst(siblings: Item[], isWords: (item: Item) => boolean): Item[] {
  const fields = siblings.filter((item) => (fieldRoles.has(item.role) || needsLabel(item)) && boxOf(item));
  if (fields.length === 0 || !siblings.some(isWords)) return siblings;
  const [near, wordsNear] = [byHeight(siblings), byHeight(siblings.filter(isWords))];
  const [labelOf, taken] = [new Map<Item, Item>(), new Set<Item>()];
  for (const field of fields) {
    if (wordsNear(field.bounds!.y).length === 0) continue;
    const around = near(field.bounds!.y);
    const isTick = tickRoles.has(field.role);
    const label = itemBefore(field.bounds!, around, isWords);
    const after = isTick && !label?.name.endsWith(':') ? itemAfter(field.bounds!, around) : undefined;
    if (after && isWords(after)) field.label = after.name;
    else if (label && !taken.has(label)) {
      taken.add(label);
      labelOf.set(field, label);
      field.label = label.name;
    }
  }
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
