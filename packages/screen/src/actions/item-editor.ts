// A cell that is no field itself, but opens one over it to be edited in, as those of Qt's tables and trees do.
import {
  childrenOf,
  describeNode,
  editsInField,
  marksCurrentCellSelected,
  nodeTarget,
  type A11yNode,
} from '@shotbox/a11y/internal';
import { intersect, quote, ShotboxError, type Deadline } from '@shotbox/core/internal';
import { typeableText } from '@shotbox/input/internal';
import type { Screen } from '../screen.js';
import { settle } from '../settle/settle.js';
import { waitNodeActionable } from '../target/actionable.js';
import { resolveNode } from '../target/resolve.js';
import type { LocatedNode } from '../target/target.js';
import { followFor } from '../tree/find-node.js';
import { focusedIn } from '../tree/focus.js';
import { isField } from '../tree/query.js';
import { keysFor } from './field-text.js';
import { fillNode, type Filled } from './fill.js';
import { pressKeys, typeText } from './keyboard.js';
import { clickAndSettle } from './press.js';
import type { Verdict } from './steps.js';

type Nodes = readonly A11yNode[];

export const opensEditor = (node: A11yNode): boolean => editsInField(node) && !isField(node);

export class NoEditor extends ShotboxError {
  constructor(cell: A11yNode) {
    const details = ['it was selected and F2 was pressed, but no editor opened in it'];
    super('not-actionable', `${describeNode(cell)} is not a field that takes text`, { details });
  }
}

function editorOf(cell: A11yNode | undefined, nodes: Nodes): A11yNode | undefined {
  if (!cell?.bounds) return undefined;
  // Java's editor takes the cell's place.
  const last = cell.role === 'table cell' ? childrenOf(nodes, nodes[cell.parent!]).at(-1)! : cell;
  const isEditor = isField(last) || last.role === 'combo box';
  return isEditor && last.bounds && intersect(last.bounds, cell.bounds) ? last : undefined;
}

/** Makes the cell the current one, and opens its editor, if it has one. */
async function openEditor(screen: Screen, located: LocatedNode, deadline: Deadline): Promise<A11yNode | undefined> {
  const { node } = located;
  const already = editorOf(node, located.tree.nodes);
  if (already) return already;
  const reached = await waitNodeActionable(screen, located, {}, deadline);
  // A click may open what the cell stands for.
  const hasKeyboard = focusedIn(reached.tree.nodes)?.id === node.id && reached.node.states.includes('selected');
  if (!hasKeyboard) await clickAndSettle(screen, reached, deadline);
  const isCurrent = (now: A11yNode | undefined): boolean =>
    now?.states.some((state) => state === 'focused' || (state === 'selected' && marksCurrentCellSelected(now))) ===
    true;
  let seen = await followFor(screen, node, screen.timing.focusMs, deadline, isCurrent);
  if (!seen.met)
    throw new ShotboxError('check-failed', `${describeNode(node)} was clicked, but did not take the keyboard`);
  if (!editorOf(seen.now, seen.nodes)) {
    await pressKeys(screen, ['F2'], await keysFor(screen, node), deadline);
    seen = await followFor(screen, node, screen.timing.longestLagMs, deadline, (now, nodes) => !!editorOf(now, nodes));
  }
  return editorOf(seen.now, seen.nodes);
}

/** A drop-down in a cell has no list in the tree. It goes to the option that is typed. */
async function enterInEditor(screen: Screen, editor: A11yNode, text: string, deadline: Deadline): Promise<void> {
  if (isField(editor)) {
    const located = await resolveNode(screen, { name: screen.refs.refFor(nodeTarget(editor)) }, {}, deadline);
    return void (await fillNode(screen, located, text, deadline));
  }
  await typeText(screen, text, await keysFor(screen, editor), deadline);
  const { met } = await followFor(screen, editor, screen.timing.briefLagMs, deadline, (now) => now?.text === text);
  if (!met) throw new ShotboxError('not-found', `the drop-down in the cell has no option ${quote(text)}`);
}

/** An open list of completions takes the first Return for itself. */
async function commit(screen: Screen, editor: A11yNode, text: string, deadline: Deadline): Promise<void> {
  const to = await keysFor(screen, editor);
  const isSuggesting = (await screen.display.windows.popups()).some(({ pid }) => pid === to.receiverPid);
  for (let left = isSuggesting ? 2 : 1; left > 0; left--) {
    await pressKeys(screen, ['Return'], to, deadline);
    await settle(screen, 'betweenSteps', deadline);
    const withinMs = left > 1 ? screen.timing.briefLagMs : screen.timing.longestLagMs;
    const { now } = await followFor(screen, editor, withinMs, deadline, (now) => !now?.states.includes('focused'));
    if (!now?.states.includes('focused')) return;
    if (now.text !== text) break;
  }
  throw new ShotboxError('check-failed', `the cell's editor did not accept ${quote(text)}`);
}

/** What the cell shows once its editor has closed. Its view may have sorted it to another row, or made it anew. */
async function verdictOn(
  screen: Screen,
  cell: A11yNode,
  before: Nodes,
  text: string,
  deadline: Deadline,
): Promise<Verdict> {
  const countIn = (nodes: Nodes): number =>
    nodes.filter(({ role, name, pid }) => role === cell.role && name === text.trim() && pid === cell.pid).length;
  const holdsIt = (now: A11yNode | undefined, nodes: Nodes): boolean =>
    now?.name === text.trim() || countIn(nodes) > countIn(before);
  const { now, met } = await followFor(screen, cell, screen.timing.longestLagMs, deadline, holdsIt);
  if (met) return { outcome: 'confirmed' };
  if (now?.name === cell.name)
    throw new ShotboxError('check-failed', `${describeNode(cell)} did not take ${quote(text)}`);
  const reason = now ? `the cell shows ${quote(now.name)}` : `${describeNode(cell)} went away`;
  return { outcome: 'sent', reason, doubtful: true };
}

/** Replaces what a cell holds. If that fails, its editor is closed and it keeps what it had. */
export async function fillItem(
  screen: Screen,
  located: LocatedNode,
  text: string,
  deadline: Deadline,
): Promise<Filled> {
  const { node, tree, portable } = located;
  typeableText(text);
  const editor = await openEditor(screen, located, deadline);
  if (!editor) throw new NoEditor(node);
  try {
    await enterInEditor(screen, editor, text, deadline);
    await commit(screen, editor, text, deadline);
  } catch (error) {
    if (!deadline.signal.aborted) await pressKeys(screen, ['Escape'], await keysFor(screen, node), deadline);
    throw error;
  }
  const verdict = await verdictOn(screen, node, tree.nodes, text, deadline);
  return { ...verdict, node, steps: [{ verb: 'fill', target: portable, text }], reaction: 'afterWait' };
}
