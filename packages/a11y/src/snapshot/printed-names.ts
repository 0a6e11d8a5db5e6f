// A snapshot names some things by what they say or hold. Those names must find them too.
import type { A11yNode } from '../model/node.js';
import { flatten, holdsText, wordsOf } from './item.js';
import { outline } from './outline.js';

/** A bullet or a number is no name. */
const isUnnamedRow = ({ role, name, index, end }: A11yNode): boolean =>
  /^(?:\S|\w+\.)?$/.test(name) && end > index + 1 && /^(?:list item|table cell|tree item)$/.test(role);

/** What a snapshot calls each of `some` that has no name of its own. They are of the tree `nodes`. */
export function printedNames(nodes: readonly A11yNode[], some: readonly A11yNode[]): Map<A11yNode, string> {
  const names = new Map<A11yNode, string>();
  for (const node of some) if (!node.name && node.text && !holdsText(node)) names.set(node, wordsOf(node));
  const rows = new Set(some.filter(isUnnamedRow));
  if (rows.size > 0)
    for (const { node, name } of flatten(outline(nodes))) if (name && rows.has(node!)) names.set(node!, name);
  return names;
}
