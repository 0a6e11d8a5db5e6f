// Prunes a tree to what someone working the program needs. Every rule goes by role, name and shape alone.
import type { A11yNode } from '../model/node.js';
import { childrenOf } from '../model/relatives.js';
import { controlRoles, isLabel, type Role } from '../model/roles.js';
import { hasUnreadRows } from '../toolkits/unread-rows.js';
import { borrowsName, labelFields, sameWords } from '../tree/labels.js';
import { leaveOneFocus } from './focus.js';
import { holdsText, itemOf, type Item } from './item.js';
import { inReadingOrder, numberGridRows, withLabelsFirst } from './reading-order.js';
import { cellsOf, selectionOf } from './selection.js';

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
  return !item.actionable && prose.has(item.role) && item.children.length === 0;
}

function isPicture(item: Item): boolean {
  return pictures.has(item.role) && !item.actionable;
}

function withoutRepeatedLabels(siblings: Item[]): Item[] {
  if (siblings.length < 2 || !siblings.some(isWords)) return siblings;
  const names = (label: Item, other: Item | undefined): boolean =>
    other !== undefined && !isWords(other) && other.role !== 'heading' && sameWords(label.name, other.name);
  return siblings.filter(
    (item, at) => !isWords(item) || !(names(item, siblings[at - 1]) || names(item, siblings[at + 1])),
  );
}

/** Drops the words and images in an item that its own line already gives. */
function withoutEchoes(item: Item): Item[] {
  if (item.children.length === 0) return item.children;
  const said = [item.name, String(item.value ?? '')];
  // A tab may hold its page, whose words are not its own.
  const namedByContent =
    (item.actionable && item.role !== 'page tab') ||
    rows.has(item.role) ||
    prose.has(item.role) ||
    item.role === 'heading';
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
  // A field in a group that can be ticked is no part of its box.
  if (
    !part ||
    others.length > 0 ||
    (item.role === 'check box' && !/^(?:(?:toggle )?button|check box|switch)$/.test(part.role))
  )
    return;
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

/** The line of a row starts with its number already. */
function withoutRowNumbers(siblings: Item[]): Item[] {
  return siblings.filter(
    ({ role, name, actionable }, at) =>
      role !== 'table row header' || actionable || siblings[at + 1]?.group !== `row ${name}`,
  );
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

/** A short cut for the commonest shape in a large tree: a control round its own label. */
function holdsOnlyItsName(nodes: readonly A11yNode[], node: A11yNode): boolean {
  if (node.end !== node.index + 2 || !controlRoles.has(node.role) || node.name === '') return false;
  const label = nodes[node.index + 1]!;
  return isLabel(label) && label.name === node.name && label.states.length === 0;
}

/** What a node is inside. */
interface Setting {
  nodes: readonly A11yNode[];
  /** The ids of the labels whose words a field has for its name. */
  lent: ReadonlySet<string | undefined>;
  inToolBar: boolean;
  inDocument: boolean;
}

function innerItems(outer: Setting, node: A11yNode): Item[] {
  const { nodes } = outer;
  const setting = {
    ...outer,
    inToolBar: outer.inToolBar || node.role === 'tool bar',
    inDocument: outer.inDocument || node.role.startsWith('document'),
  };
  let rowsBefore = 0;
  const parts: { node: A11yNode; items: Item[] }[] = [];
  for (const child of childrenOf(nodes, node)) {
    const items = prune(setting, child, child.role === 'table row' ? rowsBefore++ : 0);
    if (items.length > 0) parts.push({ node: child, items });
  }
  const ordered = inReadingOrder(parts, setting.inDocument);
  const items = node.role === 'table' ? withoutRowNumbers(ordered) : ordered;
  return withoutRepeatedLabels(items.some(isEmptyCell) ? withoutEmptyCells(items) : items);
}

/** What stands for a node: nothing, one item, or its children in its place. A table row comes with its `place`. */
function prune(setting: Setting, node: A11yNode, place = 0): Item[] {
  if (node.visibility === 'hidden' || decorationRoles.has(node.role)) return [];
  const isLeaf = node.end === node.index + 1 || holdsOnlyItsName(setting.nodes, node);
  const item = itemOf(node, isLeaf ? [] : innerItems(setting, node));
  if (setting.lent.has(node.id) && item.children.every(isWords)) return [];
  item.inToolBar = setting.inToolBar && !node.inPopup;
  if (node.parent === undefined) return [{ ...item, actionable: false, children: withoutEchoes(item) }];
  if (isLeaf && controlRoles.has(node.role) && node.role !== 'page tab') return [item];
  if (hasUnreadRows(setting.nodes, node)) item.goesOn = true;
  if (node.role === 'tree' || node.role.endsWith('table')) {
    item.cells = cellsOf(setting.nodes, node);
    item.selection = selectionOf(node, item.cells);
  }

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
  if (item.goesOn) return [item];
  if (item.children.length === 0) return item.name && !layout.has(node.role) ? [item] : [];
  if (structures.has(node.role)) return [item];
  // A window's content may be in a pane that has its title, and each button of a side bar in a tool bar of its own.
  if (node.role === 'root pane' && item.name === node.window) return item.children;
  if (node.role === 'tool bar' && item.children.length === 1 && item.children[0]!.name) return item.children;
  const repeatsChild = item.children.length === 1 && sameWords(item.name, item.children[0]!.name);
  return item.name && !repeatsChild ? [item] : item.children;
}

function keepAll(nodes: readonly A11yNode[], node: A11yNode): Item {
  const children = childrenOf(nodes, node).map((child) => keepAll(nodes, child));
  return itemOf(node, children, true);
}

/** What can be settled only once the wrappers have gone, and it is known what stands beside what. */
function arrange(item: Item): void {
  if (item.children.length > 1) {
    const ordered = withLabelsFirst(item.children);
    if (ordered !== item.children) item.children = withoutRepeatedLabels(ordered);
    numberGridRows(item.children);
  }
  for (const child of item.children) {
    child.parent = item;
    if (child.children.length > 0) arrange(child);
  }
}

/** A tree that was saved by an earlier release, or made by hand, has not had its fields labelled. */
function withLabels(nodes: readonly A11yNode[]): readonly A11yNode[] {
  if (nodes.some(({ labelId }) => labelId !== undefined)) return nodes;
  const labelled = [...nodes];
  labelFields(labelled);
  return labelled;
}

function outlineOf(nodes: readonly A11yNode[], root: A11yNode): Item[] {
  const lent = new Set<string | undefined>();
  for (let at = root.index; at < root.end; at++) if (borrowsName(nodes[at]!)) lent.add(nodes[at]!.labelId);
  const items = prune({ nodes, lent, inToolBar: false, inDocument: false }, root);
  for (const item of items) arrange(item);
  leaveOneFocus(items, nodes);
  return items;
}

/** A tree is outlined for a report, for the next one and for snapshots, and one that has not changed is the same array. */
const outlines = new WeakMap<readonly A11yNode[], readonly Item[]>();

/** The items of each window, or of one node. They are shared, so change only copies. */
export function outline(
  nodes: readonly A11yNode[],
  { full, root }: { full?: boolean; root?: A11yNode } = {},
): readonly Item[] {
  if (full) return (root ? [root] : childrenOf(nodes)).map((node) => keepAll(nodes, node));
  const known = root ? undefined : outlines.get(nodes);
  if (known) return known;
  const labelled = withLabels(nodes);
  if (root) return outlineOf(labelled, labelled[root.index]!);
  const items = childrenOf(labelled).flatMap((window) => outlineOf(labelled, window));
  outlines.set(nodes, items);
  return items;
}
