// What an action takes for a model's name, where that name as it stands would only get a refusal.
import { isDrawnAs, withoutColon, type A11yNode } from '@shotbox/a11y/internal';
import type { Screen } from '../screen.js';
import { itemsBeginning } from './name-match.js';
import { isBlocked, workedFor, type Purpose } from './narrow.js';
import { matchNodes, poolOf, type NodeQuery, type NodeTest } from './query.js';

interface Looser extends Purpose {
  only?: NodeTest;
  /** A node with the very name has had its time to come. */
  isLate: boolean;
}

/** Undefined when `matches` stand. */
export async function looserMatches(
  screen: Screen,
  nodes: readonly A11yNode[],
  query: NodeQuery,
  matches: readonly A11yNode[],
  purpose: Looser,
): Promise<A11yNode[] | undefined> {
  const { name, loose, exact, nth, role, within } = query;
  const { only, prefer, labelled } = purpose;
  if (!loose || exact || name === undefined || nth !== undefined) return undefined;
  if (matches.length === 0) {
    if (!purpose.isLate) return undefined;
    const pool = role ? matchNodes(nodes, { role, within }, only) : poolOf(nodes, within, only);
    const items = itemsBeginning(pool, name);
    const own = prefer && items.some(prefer) ? items.filter(prefer) : items;
    // Which of `Paste Text` and `Paste Image` is meant does not follow from one being disabled.
    if (own.length > 0) return own.length === 1 ? own : undefined;
    const drawn = pool.filter((node) => isDrawnAs(node, name));
    if (drawn.length > 0) return drawn;
    // A cell is pointed at by what it shows. Text for one that says `Total` is not meant to replace that.
    const cells = prefer ? [] : pool.filter((node) => node.role === 'table cell' && node.text === name);
    // A choice that is only drawn was read for the last report.
    const choiceOf = ({ id, text }: A11yNode) => text ?? screen.restingNodes.find((seen) => seen.id === id)?.text;
    return [...cells, ...pool.filter((node) => node.role === 'combo box' && choiceOf(node) === name)];
  }
  // A slide in the pane is named for its title, and text is meant for the title itself.
  if (prefer && !role && matches.every((match) => match.role === 'list item' && !prefer(match))) {
    const paragraphs = matchNodes(nodes, { ...query, role: 'paragraph' }, only).filter(prefer);
    if (paragraphs.length > 0) return paragraphs;
  }
  // A column is headed `Name`, and the field of a dialog over it is labelled `Name:`.
  const other = withoutColon(name) === name ? `${name}:` : withoutColon(name);
  if (!nodes.some((node) => node.name === other)) return undefined;
  const windows = await screen.display.windows.list();
  const canAct: NodeTest = (match) =>
    !isBlocked(nodes, match, windows) && (!prefer || !labelled || labelled(workedFor(nodes, match, purpose)));
  const others = matches.some(canAct) ? [] : matchNodes(nodes, { ...query, name: other, exact: true }, only);
  return others.some(canAct) ? others : undefined;
}
