// In an office suite a paragraph is a field, but the keys of a field reach further: ctrl+a takes the whole document, and
// Return goes on to another node.
import { childrenOf, editsByParagraph, hasLostText, nodeTarget, type A11yNode } from '@shotbox/a11y/internal';
import type { Deadline } from '@shotbox/core/internal';
import { whyTextIsLost } from '../observe/document.js';
import type { Screen } from '../screen.js';
import { settle } from '../settle/settle.js';
import { actionableNode, waitNodeActionable } from '../target/actionable.js';
import type { LocatedNode } from '../target/target.js';
import { followFor } from '../tree/find-node.js';
import { focusedIn } from '../tree/focus.js';
import { accessibilityOf } from '../tree/read.js';
import { keysFor, notFocused, showText } from './field-text.js';
import { pressKeys, typeText } from './keyboard.js';
import { clickAndSettle } from './press.js';
import { selectText } from './select-text.js';
import { editShape, shapeOf } from './shapes.js';
import type { ActionResult } from './steps.js';

type Nodes = readonly A11yNode[];

export function isParagraph(node: A11yNode): boolean {
  return editsByParagraph(node) && node.role === 'paragraph';
}

/** A paragraph, or a shape that holds some. */
export function holdsParagraphs(node: A11yNode): boolean {
  return editsByParagraph(node) && (node.role === 'paragraph' || node.role === 'panel');
}

const paragraphsIn = (nodes: Nodes, holder: A11yNode): A11yNode[] => childrenOf(nodes, holder).filter(isParagraph);

/** The paragraph that has the keyboard, after as many as `count` less one before it. */
function linesUpToFocus(nodes: Nodes, count: number): string[] {
  const last = focusedIn(nodes);
  if (!last || !isParagraph(last)) return [];
  const upToIt = paragraphsIn(nodes, nodes[last.parent!]!).filter(({ index }) => index <= last.index);
  return upToIt.slice(-count).map(({ text = '' }) => text.replaceAll('\u00a0', ' '));
}

/** Types at the caret, which is in `node`, and reads back the paragraphs that this makes. They must begin with `lead`. */
export async function typeParagraphs(
  screen: Screen,
  node: A11yNode,
  text: string,
  deadline: Deadline,
  lead = '',
): Promise<ActionResult> {
  const typed = await typeText(screen, text, await keysFor(screen, node), deadline);
  const wanted = (lead + text).replaceAll('\u00a0', ' ').split(/\r?\n/);
  // A paragraph's text begins with its bullet or number.
  const isRight = (_: unknown, nodes: Nodes): boolean => {
    const lines = linesUpToFocus(nodes, wanted.length);
    return lines.length === wanted.length && lines.every((line, at) => line.includes(wanted[at]!));
  };
  await settle(screen, 'betweenSteps', deadline);
  const { nodes, met } = await followFor(screen, node, screen.timing.briefLagMs, deadline, isRight);
  if (met) return { ...typed, outcome: 'confirmed' };
  const lines = linesUpToFocus(nodes, wanted.length);
  const told = lines.length > 0 ? `now reads ${showText(node, lines.join('\n'), 'end')}` : 'cannot be read back';
  return { ...typed, outcome: 'sent', reason: `the text ${told}`, doubtful: true };
}

/** As `startEditing`, on a slide. It resolves to the shape itself if that tells of no paragraphs. */
async function startOnSlide(screen: Screen, located: LocatedNode, deadline: Deadline): Promise<A11yNode> {
  const { node, tree } = await waitNodeActionable(screen, located, { inPlace: true }, deadline);
  const shape = shapeOf(tree.nodes, node)!;
  const { now, nodes } = await editShape(screen, shape, deadline);
  const paragraphs = paragraphsIn(nodes, now!);
  if (node === shape) return paragraphs.at(-1) ?? now!;
  const paragraph = paragraphs[paragraphsIn(tree.nodes, shape).indexOf(node)];
  if (!paragraph) throw notFocused(node, focusedIn(nodes)).withDetails(whyTextIsLost(shape));
  await accessibilityOf(screen).grabFocus(paragraph, deadline);
  return paragraph;
}

/** Puts the caret in a paragraph, or in one of a shape's, and resolves to that. */
async function startEditing(screen: Screen, located: LocatedNode, deadline: Deadline): Promise<A11yNode> {
  if (shapeOf(located.tree.nodes, located.node)) return startOnSlide(screen, located, deadline);
  const target = await waitNodeActionable(screen, located, {}, deadline);
  const { node, tree, withinMs } = target;
  const editedIn = (now: A11yNode | undefined, nodes: Nodes): A11yNode | undefined => {
    const focused = focusedIn(nodes);
    return now && focused && isParagraph(focused) && [focused.index, focused.parent].includes(now.index)
      ? focused
      : undefined;
  };
  const isEdited = (now: A11yNode | undefined, nodes: Nodes): boolean => editedIn(now, nodes) !== undefined;
  if (isEdited(node, tree.nodes) && tree.windows.some(({ id, focused }) => focused && id === node.windowId))
    return editedIn(node, tree.nodes)!;
  // A click beside a shape's words goes through to the page.
  const words = paragraphsIn(tree.nodes, node).findLast(({ text }) => text);
  const query = words && { name: screen.refs.refFor(nodeTarget(words)), withinMs };
  await clickAndSettle(screen, query ? await actionableNode(screen, query, {}, deadline) : target, deadline);
  let seen = await followFor(screen, node, screen.timing.focusMs, deadline, isEdited);
  const { now } = seen;
  const shape = now && isParagraph(now) ? seen.nodes[now.parent!] : now;
  if (!seen.met && shape?.role === 'panel' && shape.states.includes('selected')) {
    await pressKeys(screen, ['F2'], await keysFor(screen, node), deadline);
    seen = await followFor(screen, node, 2 * screen.timing.focusMs, deadline, isEdited);
  }
  const edited = editedIn(seen.now, seen.nodes);
  if (!edited) throw notFocused(node, focusedIn(seen.nodes));
  return edited;
}

/** Selects what a paragraph says, less its bullet or number, which the caret cannot enter. Undefined when that is nothing. */
async function selectWords(screen: Screen, node: A11yNode, deadline: Deadline): Promise<ActionResult | undefined> {
  const { texts } = accessibilityOf(screen);
  const document = await texts.read(node, {}, deadline);
  if (document.text === '') return undefined;
  await texts.select({ node }, document, { start: 0, end: document.text.length }, deadline);
  const { selected, caret = 0 } = await texts.read(node, { marks: 'only' }, deadline);
  const text = document.text.slice(selected?.start ?? caret);
  const holder = { name: screen.refs.refFor(nodeTarget(node)) };
  return text === '' ? undefined : selectText(screen, holder, { text, occurrence: -1 }, deadline);
}

/** Replaces the text of one paragraph or shape, or adds to its end. The rest of the document stays as it is. */
export async function writeParagraphs(
  screen: Screen,
  located: LocatedNode,
  text: string,
  clear: boolean,
  deadline: Deadline,
): Promise<ActionResult & { node: A11yNode }> {
  const { node, portable: target } = located;
  const edited = await startEditing(screen, located, deadline);
  const to = await keysFor(screen, edited);
  const done: ActionResult[] = [{ steps: [{ verb: 'click', target }], outcome: 'sent' }];
  const isWholeShape = !isParagraph(node);
  if (isWholeShape) done.push(await pressKeys(screen, [clear ? 'ctrl+a' : 'ctrl+End'], to, deadline));
  const shape = shapeOf(located.tree.nodes, node);
  // On a slide, a bullet puts a selection that is asked for out by one. The first key stops at the next paragraph's start.
  const toEnd = ['ctrl+shift+Down', ...(node.end === shape?.end ? [] : ['shift+Left'])];
  const byKeys = async () => (edited.text ? pressKeys(screen, toEnd, to, deadline) : undefined);
  const selected = isWholeShape ? undefined : await (shape ? byKeys() : selectWords(screen, edited, deadline));
  if (selected && !clear) done.push(selected, await pressKeys(screen, ['End'], to, deadline));
  if (clear && text === '' && (isWholeShape || selected)) await pressKeys(screen, ['BackSpace'], to, deadline);
  const typed = await typeParagraphs(screen, edited, text, deadline, clear || isWholeShape ? '' : edited.text);
  const steps = clear ? [{ verb: 'fill', target, text } as const] : [...done, typed].flatMap((one) => one.steps);
  return { ...typed, ...(hasLostText(edited) && { reason: whyTextIsLost(edited) }), node, steps };
}
