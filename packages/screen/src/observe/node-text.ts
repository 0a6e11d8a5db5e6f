import { descendantsOf, type A11yNode } from '@shotbox/a11y/internal';
import type { Deadline } from '@shotbox/core/internal';
import { withWholeText } from '../absence/read-more.js';
import { doubtsInside } from '../absence/search.js';
import type { Screen } from '../screen.js';
import { settle } from '../settle/settle.js';
import { findNode } from '../tree/find-node.js';
import type { NodeQuery } from '../tree/query.js';
import { accessibilityOf } from '../tree/read.js';
import { drawnChoice } from './drawn-choices.js';

/** All that a field holds, however long. Undefined when it does not tell. */
export async function fieldText(screen: Screen, node: A11yNode, deadline: Deadline): Promise<string | undefined> {
  return node.textLength === undefined ? node.text : accessibilityOf(screen).wholeText(node, deadline);
}

/** What a node holds: its text, or its value, or the text of what is in it, or else its name. `incomplete` says why that may not be all. */
export async function nodeText(
  screen: Screen,
  query: NodeQuery,
  deadline: Deadline,
): Promise<{ node: A11yNode; text: string; incomplete?: string[] }> {
  await settle(screen, 'betweenSteps', deadline);
  const { node, tree } = await findNode(screen, query, deadline);
  const own = (await fieldText(screen, node, deadline)) ?? node.value?.current.toString();
  if (own !== undefined) return { node, text: own };
  const drawn = await drawnChoice(screen, node, tree.nodes, deadline);
  if (drawn !== undefined) return { node, text: drawn };
  const cut = descendantsOf(tree.nodes, node).filter(({ textLength }) => textLength !== undefined);
  const whole = await withWholeText(screen, tree, cut, deadline);
  const inner = descendantsOf(whole.nodes, node).flatMap(({ text }) => text || []);
  const incomplete = await doubtsInside(screen, whole, node, deadline);
  return { node, text: inner.length > 0 ? inner.join('\n') : node.name, ...(incomplete.length > 0 && { incomplete }) };
}
