import type { Rect } from '@shotbox/core/internal';
import type { A11yNode, State } from '../model/node.js';
import { controlRoles, type Role } from '../model/roles.js';
import { nodeTarget, type RefTarget } from '../refs/ref-table.js';

/** One thing that a snapshot shows. It may stand for several nodes, such as a button with its label and icon. */
export interface Item {
  target: RefTarget;
  /** Missing for what was read from pixels. */
  node?: A11yNode;
  role: string;
  name: string;
  value?: string | number;
  states: readonly string[];
  bounds?: Rect;
  /** Whether it is shown with a ref. */
  actionable: boolean;
  /** Leaves next to each other share a line when they have the same heading here: their role, or their table row. */
  group: string;
  /** Words before it and after it, which a difference adds. */
  prefix?: string;
  suffix?: string;
  children: Item[];
  /** What holds it in the whole outline. */
  parent?: Item;
  inToolBar?: boolean;
  /** The words beside a field, or after a box to tick. */
  label?: string;
  /** Of a table with a range selected: `A1:C19`, or `rows 2 to 5`. */
  selection?: string;
  /** Of a table: every cell that was read, the empty ones too. */
  cells?: readonly A11yNode[];
  /** Set on a list with rows that were not read. */
  goesOn?: boolean;
  /** Quoted parts of a long name or value, to show in place of its start. */
  shownName?: string;
  shownValue?: string;
  /** A line that stands for many things, written as it is. */
  summary?: string;
}

export const outOfView = 'out-of-view';

/** The group of a line whose prefix is heading enough. */
export const anyRole = '';

/** These are the default, or follow from the role. */
const quietStates: ReadonlySet<State> = new Set([
  'active',
  'editable',
  'focusable',
  'has-popup',
  'multi-line',
  'read-only',
  'selectable',
]);

const isQuiet = (state: State): boolean => quietStates.has(state);

const fieldRoles: ReadonlySet<Role> = new Set([
  'combo box',
  'entry',
  'password text',
  'spin button',
  'terminal',
  'text',
]);
const clickedRoles: ReadonlySet<Role> = new Set(['canvas', 'drawing area', 'menu', 'table column header', 'tree item']);

/** Whether its text is a value that it holds, apart from its name. */
export function holdsText(node: A11yNode): boolean {
  return fieldRoles.has(node.role) || (node.states.includes('editable') && node.states.includes('focusable'));
}

/** Its text, less the marks that stand where its children go. */
export function wordsOf({ text }: A11yNode): string {
  return text ? text.replaceAll('\ufffc', '').trim() : '';
}

function valueOf(node: A11yNode): string | number | undefined {
  if (!node.value && (!node.text || (node.text === node.name && !holdsText(node)))) return undefined;
  const text = holdsText(node) ? (node.text ?? '').replaceAll('\ufffc', '') : wordsOf(node);
  if (holdsText(node) && text) return text === node.name && node.role === 'combo box' ? undefined : text;
  if (node.value && node.role !== 'table cell') return Number(node.value.current.toPrecision(6));
  return text && node.name && !node.name.includes(text.replaceAll(/\s+/g, ' ')) ? text : undefined;
}

/** Most of a large tree shares these, which spares the collector. */
const [noStates, onlyOutOfView]: [readonly string[], readonly string[]] = [[], [outOfView]];

function statesOf(node: A11yNode, full: boolean): readonly string[] {
  const isReadOnly = !full && (node.role === 'text' || node.role === 'entry') && !node.states.includes('editable');
  if (!full && !isReadOnly && node.visibility !== 'hidden' && node.states.every(isQuiet))
    return node.visibility === outOfView ? onlyOutOfView : noStates;
  const states: string[] = node.states.filter((state) => full || !isQuiet(state));
  if (isReadOnly) states.push('read-only');
  return node.visibility === 'in-view' ? states : [...states, node.visibility];
}

export function itemOf(node: A11yNode, children: Item[], full = false): Item {
  const { role, states, cell, level = 1 } = node;
  const isInRow = cell !== undefined && !full && (role === 'table cell' || role === 'check box');
  return {
    target: nodeTarget(node),
    node,
    role,
    name: node.name || (holdsText(node) ? '' : wordsOf(node)),
    value: valueOf(node),
    states: statesOf(node, full),
    bounds: node.bounds,
    actionable:
      controlRoles.has(role) ||
      clickedRoles.has(role) ||
      holdsText(node) ||
      states.includes('selectable') ||
      (states.includes('focusable') && role !== 'label' && (children.length === 0 || role === 'list item')),
    group: isInRow ? `row ${cell.row + 1}` : role,
    suffix: level > 1 ? `(level ${level})` : isInRow && role === 'check box' ? '(check box)' : undefined,
    children,
    parent: undefined,
    inToolBar: false,
  };
}

export function summaryItem(summary: string): Item {
  const target = { kind: 'node', id: summary, role: 'label', name: '' } as const;
  return { target, summary, role: '', name: '', group: summary, states: [], actionable: false, children: [] };
}

/** Whether it and all that it holds are out of view. The focus is wanted wherever it is. */
export function isAway({ states, children }: Item): boolean {
  return states.includes(outOfView) && !states.includes('focused') && children.every(isAway);
}

export function countOf(items: readonly Item[]): number {
  let count = items.length;
  for (const { children } of items) if (children.length > 0) count += countOf(children);
  return count;
}

/** Every item, each before its children. */
export function flatten(items: readonly Item[], into: Item[] = []): Item[] {
  for (const item of items) {
    into.push(item);
    if (item.children.length > 0) flatten(item.children, into);
  }
  return into;
}
