// Prunes a tree to what someone working the program needs. Every rule goes by role, name and shape alone.
import type { A11yNode } from '../model/node.js';
import { childrenOf } from '../model/relatives.js';
import { controlRoles, type Role } from '../model/roles.js';
import { holdsText, itemOf, type Item } from './item.js';

const decorationRoles: ReadonlySet<string> = new Set<Role>(['scroll bar', 'separator', 'tearoff menu item']);
const pictures: ReadonlySet<string> = new Set<Role>(['icon', 'image']);
const prose: ReadonlySet<string> = new Set<Role>([
  'accelerator label',
  'caption',
  'label',
  'paragraph',
  'section',
  'static',
]);
const layout: ReadonlySet<string> = new Set<Role>(['filler', 'panel', 'scroll pane', 'split pane', 'viewport']);
const rows: ReadonlySet<string> = new Set<Role>(['list item', 'table cell', 'table row', 'tree item']);

/** Containers that say something of what is in them, even with no name. */
const structures: ReadonlySet<string> = new Set<Role>([
  'alert',
  'dialog',
  'info bar',
  'list box',
  'menu bar',
  'notification',
  'popup menu',
  'status bar',
  'table',
  'tree',
  'tree table',
]);

function isWords(item: Item): boolean {
  return prose.has(item.role) && !item.actionable && item.children.length === 0;
}

function isPicture(item: Item): boolean {
  return pictures.has(item.role) && !item.actionable;
}

/** A label and the name taken from it differ by a colon at most. */
function sameWords(a: string, b: string): boolean {
  const bare = (text: string): string => text.replace(/\s?:$/, '');
  return bare(a) === bare(b);
}

function withoutRepeatedLabels(siblings: Item[]): Item[] {
  const names = (label: Item, other: Item | undefined): boolean =>
    other !== undefined && !isWords(other) && other.role !== 'heading' && sameWords(label.name, other.name);
  return siblings.filter(
    (item, at) => !isWords(item) || !(names(item, siblings[at - 1]) || names(item, siblings[at + 1])),
  );
}

/** Drops the words and images in an item that its own line already gives. */
function withoutEchoes(item: Item): Item[] {
  const said = [item.name, String(item.value ?? '')];
  const namedByContent = item.actionable || rows.has(item.role) || prose.has(item.role) || item.role === 'heading';
  return item.children.filter((child) => {
    if (isPicture(child)) return !(item.actionable && item.name && item.role !== 'page tab');
    if (!isWords(child)) return true;
    return !said.some((words) => sameWords(words, child.name) || (namedByContent && words.includes(child.name)));
  });
}

/** Toolkits build one control from several: a menu button around a toggle, or a field round its text. */
function absorbParts(item: Item): void {
  const [part, ...others] = item.children.filter(
    (child) => child.actionable && child.role !== 'menu' && (child.name === '' || child.name === item.name),
  );
  if (!part || others.length > 0) return;
  item.value ??= part.value;
  item.states = [...new Set([...item.states, ...part.states])];
  item.children = item.children.flatMap((child) => (child === part ? part.children : [child]));
}

function isEmptyCell({ node, children, states, value, name }: Item): boolean {
  if (node?.role !== 'table cell' || children.length > 0 || value !== undefined) return false;
  // A spreadsheet names even its empty cells, by their address.
  return (name === '' || node.text === '') && !states.includes('focused') && !states.includes('checked');
}

/** What follows a gap says which column it is in, unless its name does. */
function withoutEmptyCells(siblings: Item[]): Item[] {
  return siblings.filter((item, at) => {
    const before = siblings[at - 1];
    const afterGap = before?.group === item.group && isEmptyCell(before);
    if (afterGap && item.node?.cell && before.name === '') item.suffix = `(column ${item.node.cell.column + 1})`;
    return !isEmptyCell(item);
  });
}

/** A cell may hold controls, or a smaller cell for each thing that it draws. Those take its place in its row. */
function partsOfCell(cell: Item): Item[] {
  const parts = cell.children.filter(
    (part, at, all) => part.role !== 'table cell' || part.name === '' || part.name !== all[at - 1]?.name,
  );
  const onlyCells = parts.every(({ role }) => role === 'table cell');
  const saidByParts = parts.map(({ name }) => name).join(' ') === cell.name;
  if (parts.length === 0 || (cell.name && !onlyCells && !saidByParts)) return [cell];
  return parts.map((part) => (part.role === 'table cell' ? { ...part, group: cell.group } : part));
}

/** What stands for a node: nothing, one item, or its children in its place. A table row comes with its `place`. */
function prune(nodes: readonly A11yNode[], node: A11yNode, place = 0): Item[] {
  if (node.visibility === 'hidden' || decorationRoles.has(node.role)) return [];
  let rowsBefore = 0;
  const inner = childrenOf(nodes, node).flatMap((child) =>
    prune(nodes, child, child.role === 'table row' ? rowsBefore++ : 0),
  );
  const item = itemOf(node, withoutRepeatedLabels(withoutEmptyCells(inner)));
  if (node.parent === undefined) return [{ ...item, actionable: false, children: withoutEchoes(item) }];

  const wordsOnly = item.children.every(isWords);
  // A row is named by its content, and a paragraph's text has holes where its links are: the parts say it better.
  const echoesParts = node.role === 'table row' || (!holdsText(node) && !wordsOnly && !node.name);
  const isBullet =
    node.role === 'list item' &&
    item.children.length > 1 &&
    /^(\S|\w+\.)$/.test(item.name) &&
    item.name === item.children[0]!.name;
  if ((echoesParts || isBullet) && !controlRoles.has(node.role)) item.name = '';
  if (!holdsText(node) && !node.value && !wordsOnly) item.value = undefined;
  if (node.role === 'table row' && item.children.some((child) => child.role === 'table cell')) {
    return item.children.map((child) =>
      child.group === 'table cell' ? { ...child, group: `row ${place + 1}` } : child,
    );
  }
  if (!item.name && rows.has(node.role) && wordsOnly) item.name = item.children.map(({ name }) => name).join(' ');
  if (controlRoles.has(node.role) && node.role !== 'page tab') absorbParts(item);
  item.children = withoutEchoes(item);

  // A notebook that hides its tabs still has them in the tree.
  if (node.role === 'page tab' && !item.name && !node.bounds) return item.children;
  if (node.role === 'table cell') return partsOfCell(item);
  if (item.actionable || item.value !== undefined) return [item];
  if (item.children.length === 0) return item.name && !layout.has(node.role) ? [item] : [];
  if (structures.has(node.role) || node.totalChildren !== undefined) return [item];
  const repeatsChild = item.children.length === 1 && sameWords(item.name, item.children[0]!.name);
  return item.name && !repeatsChild ? [item] : item.children;
}

function keepAll(nodes: readonly A11yNode[], node: A11yNode): Item {
  const children = childrenOf(nodes, node).map((child) => keepAll(nodes, child));
  return itemOf(node, children, true);
}

/** The items of each window, or of one node. */
export function outline(nodes: readonly A11yNode[], options: { full?: boolean; root?: A11yNode } = {}): Item[] {
  const roots = options.root ? [options.root] : childrenOf(nodes);
  return roots.flatMap((root) => (options.full ? [keepAll(nodes, root)] : prune(nodes, root)));
}
