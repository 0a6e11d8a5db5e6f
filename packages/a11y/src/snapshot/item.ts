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
  states: string[];
  bounds?: Rect;
  /** Whether it is shown with a ref. */
  actionable: boolean;
  /** Leaves next to each other share a line when they have the same heading here: their role, or their table row. */
  group: string;
  /** Words before it and after it, which a difference adds. */
  prefix?: string;
  suffix?: string;
  children: Item[];
}

export const outOfView = 'out-of-view';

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
export function wordsOf(node: A11yNode): string {
  return (node.text ?? '').replaceAll('\ufffc', '').trim();
}

function valueOf(node: A11yNode): string | number | undefined {
  const text = holdsText(node) ? (node.text ?? '').replaceAll('\ufffc', '') : wordsOf(node);
  if (holdsText(node) && text) return text === node.name && node.role === 'combo box' ? undefined : text;
  if (node.value && node.role !== 'table cell') return Number(node.value.current.toPrecision(6));
  return text && node.name && !node.name.includes(text.replaceAll(/\s+/g, ' ')) ? text : undefined;
}

function statesOf(node: A11yNode, full: boolean): string[] {
  const states: string[] = node.states.filter((state) => full || !quietStates.has(state));
  const takesText = node.role === 'text' || node.role === 'entry';
  if (!full && takesText && !node.states.includes('editable')) states.push('read-only');
  return node.visibility === 'in-view' ? states : [...states, node.visibility];
}

export function itemOf(node: A11yNode, children: Item[], full = false): Item {
  const { role, states } = node;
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
    group: node.cell && role === 'table cell' && !full ? `row ${node.cell.row + 1}` : role,
    children,
  };
}

/** Every item, each before its children. */
export function flatten(items: readonly Item[], into: Item[] = []): Item[] {
  for (const item of items) {
    into.push(item);
    flatten(item.children, into);
  }
  return into;
}
