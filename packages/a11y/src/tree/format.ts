import { limits, quote } from '@shotbox/core/internal';
import type { A11yNode, A11yTree, State, UnreadProgram } from '../model/node.js';

/** These say little, or would differ from run to run. */
const omittedStates = new Set<State>(['active', 'selectable']);
const shownCharacters = 200;

/** `button "Save"`. */
export function describeNode({ role, name, fromPixels }: Pick<A11yNode, 'role' | 'name' | 'fromPixels'>): string {
  if (fromPixels) return `${name ? quote(name) : 'a box'} (read from pixels)`;
  return name ? `${role} ${quote(name)}` : role;
}

export function describeUnread({ name, pid, reason }: UnreadProgram): string {
  return `${name} (pid ${pid}) ${reason}`;
}

function lineOf(node: A11yNode): string {
  const { name, description, text, value, totalChildren, visibility } = node;
  const words = [describeNode(node)];
  if (text && text !== name) {
    words.push(`= ${quote(text.length > shownCharacters ? `${text.slice(0, shownCharacters)}…` : text)}`);
  } else if (value && node.role !== 'scroll bar') words.push(`= ${Number(value.current.toPrecision(6))}`);
  if (description && description !== name) words.push(`(${quote(description)})`);
  const states: string[] = node.states.filter((state) => !omittedStates.has(state));
  if (visibility !== 'in-view') states.push(visibility);
  if (totalChildren !== undefined) states.push(`part of ${totalChildren} children`);
  if (states.length > 0) words.push(`[${states.join(', ')}]`);
  return '  '.repeat(node.depth) + words.join(' ');
}

/** What is missing from a tree, or was wrong with it: a line each. */
export function shortcomingsOf({ truncated, unread, warnings }: Omit<A11yTree, 'nodes'>): string[] {
  const cut = truncated ? [`the tree stops at ${limits.treeNodes.toLocaleString('en')} nodes`] : [];
  return [...unread.map(describeUnread), ...warnings, ...cut];
}

/** A node a line, indented, and the same each run. */
export function formatNodes(nodes: readonly A11yNode[]): string {
  return nodes.map(lineOf).join('\n');
}
