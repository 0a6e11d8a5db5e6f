import { describeNode, type A11yNode } from '@shotbox/a11y/internal';
import { Pattern, quote, type Deadline } from '@shotbox/core/internal';
import type { Screen } from '../screen.js';
import type { WindowQuery } from '../windows/find-window.js';
import { namesOf } from './query.js';
import { blindSpots, untilTree } from './read.js';

/** The node that has the keyboard. Where several claim it, the claim of a popup or of the innermost is believed. */
export function focusedIn(nodes: readonly A11yNode[]): A11yNode | undefined {
  const claimants = nodes.filter((node) => node.states.includes('focused') && node.visibility !== 'hidden');
  const innermost = claimants.filter((node, at) => (claimants[at + 1]?.index ?? Infinity) >= node.end);
  // Qt's current tab, and the current item of each of its lists, always claim it.
  const surest = innermost.filter(({ role }) => !/^(?:page tab|list item|table cell|tree item)$/.test(role));
  return innermost.findLast(({ inPopup }) => inPopup) ?? surest[0] ?? innermost[0];
}

/** Waits until the focus is on a node with this name. */
export function waitFocus(
  screen: Screen,
  name: string,
  window: WindowQuery | undefined,
  deadline: Deadline,
): Promise<A11yNode> {
  const pattern = new Pattern(name);
  return untilTree<A11yNode>(screen, { window }, deadline, (tree) => {
    const found = focusedIn(tree.nodes);
    if (found && pattern.select([found], namesOf).length > 0) return { found };
    const where = found ? `it is on ${describeNode(found)}` : 'nothing has it';
    return { notYet: [`the focus did not come to ${quote(name)}`, where, ...blindSpots(tree)].join('\n') };
  });
}
