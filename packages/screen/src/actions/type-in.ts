// Typing that adds to what is there, and finding out where the text went.
import { describeNode, type A11yNode } from '@shotbox/a11y/internal';
import { grow, relativeTo, ShotboxError, type Deadline } from '@shotbox/core/internal';
import { samePixels } from '@shotbox/pixels/internal';
import { fieldText } from '../observe/node-text.js';
import type { Screen } from '../screen.js';
import { settle } from '../settle/settle.js';
import { followFor } from '../tree/find-node.js';
import { focusedIn } from '../tree/focus.js';
import { treeOf } from '../tree/optional.js';
import { isField, isOperable } from '../tree/query.js';
import { takeTurn } from '../turn.js';
import { gained, lostKeyboard, readBack, showText } from './field-text.js';
import { cellVerdict } from './fill.js';
import { typeText } from './keyboard.js';
import type { ActionResult } from './steps.js';

/** A focus ring is drawn outside its control. */
const ringPx = 12;

/** Types in a field that has the keyboard, and reads it back. */
export async function typeInField(
  screen: Screen,
  node: A11yNode,
  text: string,
  deadline: Deadline,
): Promise<ActionResult> {
  const before = await fieldText(screen, node, deadline);
  const typed = await typeText(screen, text, {}, deadline);
  const isKeys = /\p{Cc}/u.test(node.states.includes('multi-line') ? text.replaceAll(/\r?\n/g, '') : text);
  if (isKeys || text === '') return { ...typed, reason: 'the text has keys that a field does not hold' };
  const wanted = text.replaceAll('\r\n', '\n');
  const isRight = (held: string): boolean => gained(before ?? '', held, wanted);
  let back = await readBack(screen, node, isRight, screen.timing.briefLagMs, deadline);
  if (back.held !== undefined && back.held === before && !isRight(back.held))
    back = await readBack(screen, node, (held) => held !== before, screen.timing.longestLagMs, deadline);
  const { held, lostTo } = back;
  if (held === undefined) return { ...typed, reason: `${describeNode(node)} does not tell what it holds` };
  if (isRight(held)) return { ...typed, outcome: 'confirmed' };
  if (lostTo) throw lostKeyboard(node, back);
  // The text may have replaced a selection of the same text.
  if (held === before && !held.includes(wanted))
    throw new ShotboxError('check-failed', `${describeNode(node)} took none of the text`, {
      details: [`it holds ${showText(node, held, 'end')}`],
    });
  return { ...typed, reason: `${describeNode(node)} now holds ${showText(node, held, 'end')}`, doubtful: true };
}

/** A calculator or a search takes keys wherever the focus is, so this fails only when nothing at all comes of them. */
async function typeAtControl(
  screen: Screen,
  node: A11yNode,
  before: readonly A11yNode[],
  text: string,
  deadline: Deadline,
): Promise<ActionResult> {
  const frame = await deadline.race(screen.display.capture());
  const typed = await typeText(screen, text, {}, deadline);
  await settle(screen, 'betweenSteps', deadline);
  const wordsOf = (nodes: readonly A11yNode[]): string => JSON.stringify(nodes.map(({ name, text }) => [name, text]));
  const masks = node.visibleBounds ? [relativeTo(grow(node.visibleBounds, ringPx), frame.bounds)] : [];
  const { nodes, met } = await followFor(
    screen,
    node,
    screen.timing.briefLagMs,
    deadline,
    async (_, now) =>
      wordsOf(now) !== wordsOf(before) || !samePixels(frame.bitmap, (await screen.display.capture()).bitmap, { masks }),
  );
  const taker = nodes.find(
    (field) => isField(field) && gained(before.find(({ id }) => id === field.id)?.text ?? '', field.text ?? '', text),
  );
  if (taker) return { ...typed, outcome: 'confirmed' };
  const reason = `the focus is on ${describeNode(node)}, which takes no text`;
  if (met || /^\s*$/.test(text)) return { ...typed, reason, doubtful: true };
  throw new ShotboxError('check-failed', reason, {
    details: ['the keys were sent, and no text came of them: name the field, or click in it first'],
  });
}

/** The node that has the keyboard, and the tree of its window. */
export async function focusNow(screen: Screen, deadline: Deadline): Promise<{ node?: A11yNode; nodes: A11yNode[] }> {
  await takeTurn(screen, deadline);
  const window = (await screen.display.windows.list()).find(({ focused }) => focused);
  const grab = (await screen.display.grabs?.())?.keyboard;
  const nodes = window && (!grab || grab.pid === window.pid) ? (await treeOf(screen, deadline, window.id)).nodes : [];
  return { node: focusedIn(nodes), nodes };
}

/** Types into whatever has the keyboard, and says what that made of it. `commits` when Return is to follow. */
export async function typeAtFocus(
  screen: Screen,
  text: string,
  commits: boolean,
  deadline: Deadline,
): Promise<ActionResult> {
  const { node, nodes } = await focusNow(screen, deadline);
  if (node?.role === 'table cell') {
    const typed = await typeText(screen, text, {}, deadline);
    const isOneValue = isField(node) && /^[^\t\n]+\n?$/.test(text) && (commits || text.endsWith('\n'));
    return {
      ...typed,
      check: isOneValue ? (checking) => cellVerdict(screen, node, text.replace(/\n$/, ''), checking) : undefined,
    };
  }
  if (node && isField(node) && node.role !== 'terminal' && node.text !== undefined)
    return typeInField(screen, node, text, deadline);
  const takesNoText =
    node &&
    !isField(node) &&
    (isOperable(node) || /^(?:page tab list|list|list box|tree|table|tree table|tool bar)$/.test(node.role)) &&
    !/\t/.test(text);
  return takesNoText ? typeAtControl(screen, node, nodes, text, deadline) : typeText(screen, text, {}, deadline);
}
