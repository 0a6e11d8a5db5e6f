import {
  describeNode,
  identityOf,
  isRef,
  nodeTarget,
  shortcomingsOf,
  states,
  type A11yNode,
} from '@shotbox/a11y/internal';
import { Pattern, quote, type Deadline } from '@shotbox/core/internal';
import type { Screen } from '../screen.js';
import { checkRoles, describeQuery, explainMiss } from '../tree/explain.js';
import { focusedIn } from '../tree/focus.js';
import { matchNodes, namesOf, type NodeQuery } from '../tree/query.js';
import { blindSpots, lookAtTree, readTree, untilNodes, untilTree } from '../tree/read.js';
import type { WindowQuery } from '../windows/find-window.js';

/** Every state, the opposites that people ask for, and whether it is in view. */
export const conditions = [...states, 'enabled', 'unchecked', 'in-view'] as const;
export type Condition = (typeof conditions)[number];

function meets(node: A11yNode, condition: Condition): boolean {
  if (condition === 'in-view') return node.visibility === 'in-view';
  if (condition === 'enabled') return !node.states.includes('disabled');
  return condition === 'unchecked' ? !node.states.includes('checked') : node.states.includes(condition);
}

/** The name or the text may be a ref. */
function matchesOf(screen: Screen, nodes: readonly A11yNode[], query: NodeQuery): A11yNode[] {
  const ref = [query.name, query.text].find((word) => word !== undefined && isRef(word));
  if (ref === undefined) return matchNodes(nodes, query);
  const target = screen.refs.targetOf(ref);
  if (target.kind !== 'node') return [screen.refs.nodeOf(ref, nodes)];
  return nodes.filter((node) => node.id === target.id && identityOf(nodeTarget(node)) === identityOf(target));
}

/** The nodes that match now. */
export async function findNodes(screen: Screen, query: NodeQuery, deadline: Deadline): Promise<A11yNode[]> {
  checkRoles(query);
  return matchesOf(screen, (await readTree(screen, { window: query.window }, deadline)).nodes, query);
}

/** Waits for a node that matches and meets every condition, and returns the first. */
export function waitNode(
  screen: Screen,
  query: NodeQuery,
  wanted: readonly Condition[],
  deadline: Deadline,
): Promise<A11yNode> {
  checkRoles(query);
  return untilTree<A11yNode>(screen, { window: query.window }, deadline, (tree) => {
    const matches = matchesOf(screen, tree.nodes, query);
    const found = matches.find((node) => wanted.every((condition) => meets(node, condition)));
    if (found) return { found };
    const [first] = matches;
    if (!first) return { notYet: explainMiss(tree, query) };
    const has = [...first.states, first.visibility].join(', ');
    return { notYet: `${describeNode(first)} did not become ${wanted.join(' and ')}\nit is ${has}` };
  });
}

/** Waits until no node matches and meets every condition. A program that cannot be read may still have one. */
export function waitGone(
  screen: Screen,
  query: NodeQuery,
  wanted: readonly Condition[],
  deadline: Deadline,
): Promise<void> {
  checkRoles(query);
  return untilNodes(screen, deadline, async () => {
    const look = await lookAtTree(screen, { window: query.window }, deadline);
    if ('notYet' in look) return { found: undefined };
    const tree = look.found;
    const left = matchesOf(screen, tree.nodes, query).find((node) =>
      wanted.every((condition) => meets(node, condition)),
    );
    if (left) return { notYet: `${describeNode(left)} did not go\nit is in ${quote(left.window)}, at ${left.path}` };
    const blind = tree.truncated || tree.unread.length > 0 || (tree.nodes.length === 0 && tree.windows.length > 0);
    if (!blind) return { found: undefined };
    const why = new Set([...shortcomingsOf(tree), ...blindSpots(tree)]);
    return { notYet: [`could not tell that the ${describeQuery(query)} had gone`, ...why].join('\n') };
  });
}

/** Waits until the focus is on a node with this name. */
export function waitFocus(
  screen: Screen,
  { name, window, exact }: { name: string; window?: WindowQuery; exact?: boolean },
  deadline: Deadline,
): Promise<A11yNode> {
  const pattern = new Pattern(name, { exact });
  return untilTree<A11yNode>(screen, { window }, deadline, (tree) => {
    const found = focusedIn(tree.nodes);
    if (found && pattern.select([found], namesOf).length > 0) return { found };
    const where = found ? `it is on ${describeNode(found)}` : 'nothing has it';
    return { notYet: [`the focus did not come to ${quote(name)}`, where, ...blindSpots(tree)].join('\n') };
  });
}
