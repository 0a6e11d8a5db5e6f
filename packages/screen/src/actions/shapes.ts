// Starting to edit the text of a shape on a slide. A click will not do: the place of centred words is often wrong, and a
// paragraph may claim the focus while its shape is only selected, when keys would go on to other shapes.
import {
  ancestorsOf,
  childrenOf,
  describeNode,
  mustStartEditing,
  nodeTarget,
  parentOf,
  tellsOfTextEdit,
  type A11yNode,
} from '@shotbox/a11y/internal';
import { ShotboxError, type Deadline } from '@shotbox/core/internal';
import type { Screen } from '../screen.js';
import { settle } from '../settle/settle.js';
import { actionableNode } from '../target/actionable.js';
import { followFor, type Followed } from '../tree/find-node.js';
import { focusedIn, hasFocus } from '../tree/focus.js';
import { accessibilityOf } from '../tree/read.js';
import { focusWindow } from '../windows/focus-window.js';
import { keysFor } from './field-text.js';
import { pressKeys } from './keyboard.js';
import { clickAndSettle } from './press.js';

type Nodes = readonly A11yNode[];

const isSelected = (shape: A11yNode | undefined): boolean => shape?.states.includes('selected') === true;

/** The shape that a node is, or is a paragraph of, if that lies directly on a slide. */
export function shapeOf(nodes: Nodes, node: A11yNode): A11yNode | undefined {
  const [shape, slide] = [node, ...ancestorsOf(nodes, node)].slice(node.role === 'paragraph' ? 1 : 0);
  return shape?.role === 'panel' && slide && mustStartEditing(slide) ? shape : undefined;
}

/** Resolves to the shape as it then is. Nothing may be blocking it. */
export async function editShape(screen: Screen, shape: A11yNode, deadline: Deadline): Promise<Followed> {
  const [a11y, to, { focusMs }] = [accessibilityOf(screen), await keysFor(screen, shape), screen.timing];
  const until = async (withinMs: number, test: (now: A11yNode, nodes: Nodes) => boolean): Promise<Followed> => {
    deadline.extend(withinMs);
    await settle(screen, 'betweenSteps', deadline);
    return followFor(screen, shape, withinMs, deadline, (now, nodes) => now !== undefined && test(now, nodes));
  };
  const orFail = (seen: Followed, what: string): Followed => {
    if (seen.met) return seen;
    throw new ShotboxError('check-failed', `${describeNode(shape)} ${what}`, { details: ['nothing was typed'] });
  };
  const slideOf = ({ now, nodes }: Followed): A11yNode => parentOf(nodes, now!)!;

  if (shape.windowId !== undefined) await focusWindow(screen, shape.windowId, deadline);
  let seen = orFail(await until(0, () => true), 'has gone');
  if (!hasFocus(slideOf(seen), seen.nodes)) {
    // A slide does not take the keyboard when asked.
    const query = { name: screen.refs.refFor(nodeTarget(shape)), withinMs: screen.timing.findMs };
    await clickAndSettle(screen, await actionableNode(screen, query, {}, deadline), deadline);
    // The click may have begun the editing, of which the status bar is late to tell.
    await until(screen.timing.effectMs, (_, nodes) => nodes.some(tellsOfTextEdit));
    seen = orFail(
      await until(focusMs, (now, nodes) => hasFocus(parentOf(nodes, now)!, nodes)),
      'did not take the keyboard',
    );
  }
  const isEditing = seen.nodes.some(tellsOfTextEdit);
  if (isEditing && isSelected(seen.now)) return seen;
  if (isEditing || childrenOf(seen.nodes, slideOf(seen)).some(isSelected)) {
    await pressKeys(screen, ['Escape'], to, deadline);
    await settle(screen, 'betweenSteps', deadline);
  }
  deadline.markSent();
  await a11y.grabFocus(shape, deadline);
  const isAlone = (now: A11yNode, nodes: Nodes): boolean =>
    childrenOf(nodes, parentOf(nodes, now)!).every((one) => isSelected(one) === (one === now));
  orFail(await until(focusMs, isAlone), 'could not be selected');
  await pressKeys(screen, ['F2'], to, deadline);
  const isEdited = (now: A11yNode, nodes: Nodes): boolean =>
    isSelected(now) && (nodes.some(tellsOfTextEdit) || focusedIn(nodes)?.parent === now.index);
  return orFail(await until(2 * focusMs, isEdited), 'did not let its text be edited');
}
