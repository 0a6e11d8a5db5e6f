// Selecting text by what it says. The program is asked, keys do what it leaves undone, and the selection is read back.
import {
  ancestorsOf,
  describeNode,
  mustStartEditing,
  piecesIn,
  type A11yNode,
  type Piece,
  type TextDocument,
} from '@shotbox/a11y/internal';
import { checkLimit, limits, ShotboxError, type Deadline } from '@shotbox/core/internal';
import { refreshView } from '../observe/document.js';
import { describeMarks, showSelected } from '../observe/selection.js';
import { inputHandled, type Screen } from '../screen.js';
import { settle } from '../settle/settle.js';
import { waitNodeActionable } from '../target/actionable.js';
import { pinned, portableHolder, type HolderQuery } from '../target/holder.js';
import { preparing } from '../target/resolve.js';
import { followFor, type Found } from '../tree/find-node.js';
import { hasFocus } from '../tree/focus.js';
import { documentOver, isTextBox, namesNode } from '../tree/holders.js';
import { accessibilityOf, untilNodes } from '../tree/read.js';
import { focusWindow } from '../windows/focus-window.js';
import { keysFor } from './field-text.js';
import { focusNode } from './focus.js';
import { pressKeys } from './keyboard.js';
import { clickAndSettle } from './press.js';
import { editShape, shapeOf } from './shapes.js';
import { selectOnSlide } from './slide-text.js';
import type { ActionResult } from './steps.js';
import { findMatch, heldOf, pastMarker, type Match, type SelectTextOptions } from './text-match.js';

export interface SelectedText extends ActionResult {
  node: A11yNode;
  text: string;
  /** The same, cut short and quoted. */
  shown: string;
}

const maxRounds = 24;
/** Further than this, the selection's end goes by lines. */
const maxSteps = 200;

/** What is typed or chosen next must go to the selection. Resolves to the node that is to have the keyboard. */
async function giveKeyboard(
  screen: Screen,
  { node, tree }: Found,
  target: HolderQuery,
  deadline: Deadline,
): Promise<A11yNode> {
  const document = documentOver(tree.nodes, node);
  const keeper = document ?? [node, ...ancestorsOf(tree.nodes, node)].find(isTextBox) ?? node;
  const located = pinned(screen, { node: keeper, tree }, target);
  using readying = preparing(deadline, undefined);
  if (!document && keeper.states.includes('focusable')) return (await focusNode(screen, located, readying)).node;
  const ready = await waitNodeActionable(screen, located, { inPlace: true }, readying);
  if (keeper.windowId !== undefined && !keeper.inPopup) await focusWindow(screen, keeper.windowId, readying);
  await inputHandled(screen, readying);
  if (document && !hasFocus(ready.node, ready.tree.nodes)) await accessibilityOf(screen).grabFocus(keeper, readying);
  return keeper;
}

/** Starts to edit the paragraph in which a match begins, and finds the match again among the objects that editing makes. */
async function editAt(
  screen: Screen,
  match: Match,
  target: HolderQuery,
  options: SelectTextOptions,
  deadline: Deadline,
): Promise<Match> {
  const { tree, document, span } = match;
  const [{ block }] = piecesIn(document, span) as [Piece];
  const node = tree.nodes.find(({ id }) => id === block.address.join(''));
  if (!node) return match;
  const shape = shapeOf(tree.nodes, node);
  if (shape) await editShape(screen, shape, deadline);
  else
    await clickAndSettle(
      screen,
      await waitNodeActionable(screen, pinned(screen, { node, tree }, target), {}, deadline),
      deadline,
    );
  return findMatch(screen, target, options, deadline);
}

/** The presses that bring the selection's end nearer to where it should be. */
function keysTowards(held: string, wanted: string, perLine: number): string[] {
  const isShort = held.length < wanted.length;
  const between = isShort ? wanted.slice(held.length) : held.slice(wanted.length);
  const [count, key] =
    between.length > Math.max(maxSteps, 2 * perLine)
      ? [Math.floor(between.length / perLine), isShort ? 'Down' : 'Up']
      : [[...new Intl.Segmenter().segment(between)].length, isShort ? 'Right' : 'Left'];
  return Array.from({ length: count }, () => `shift+${key}`);
}

export async function selectText(
  screen: Screen,
  target: HolderQuery,
  { text, in: context, through, occurrence }: SelectTextOptions,
  deadline: Deadline,
): Promise<SelectedText> {
  // With no node to choose, `nth` can only be of the matches.
  if (!namesNode(target)) [occurrence, target] = [occurrence ?? target.nth, { ...target, nth: undefined }];
  const options = { text, in: context, through, occurrence };
  for (const [key, part] of Object.entries({ text, in: context, through })) {
    if (part === '') throw new ShotboxError('bad-input', `${key} is empty`);
    checkLimit(key, part?.length ?? 0, 10 * limits.patternLength, 'characters');
  }
  let match = await findMatch(screen, target, options, deadline);
  const keeper = await giveKeyboard(screen, match, target, deadline);
  if (mustStartEditing(keeper)) match = await editAt(screen, match, target, options, deadline);
  const { node, tree, document } = match;
  const pieces = piecesIn(document, match.span);
  let span = { start: Math.max(match.span.start, pieces[0]!.start), end: match.span.end };
  let wanted = document.text.slice(span.start, span.end);
  const { texts } = accessibilityOf(screen);
  const step = { verb: 'select-text', target: portableHolder(match, target), ...options } as const;
  const paragraph = tree.nodes.find(({ id }) => id === pieces[0]!.block.address.join(''));
  if (paragraph && shapeOf(tree.nodes, paragraph)) {
    await selectOnSlide(screen, { ...match, span }, paragraph, deadline);
    return { node, nodes: tree.nodes, text: wanted, shown: showSelected(wanted), steps: [step], outcome: 'confirmed' };
  }

  let now: TextDocument | undefined;
  /** What is selected once `isDone` is content with it, or has had time to be. */
  const readBack = async (isDone: (held: string | undefined) => boolean): Promise<string | undefined> => {
    deadline.extend(screen.timing.effectMs);
    const look = async (part: Deadline): Promise<string | undefined> => {
      now = await texts.read(node, { marks: 'only' }, part);
      const past = pastMarker(now, match);
      if (past) [match, span, wanted] = [past, past.span, document.text.slice(past.span.start, past.span.end)];
      return heldOf(now, match);
    };
    const first = await look(deadline);
    if (isDone(first)) return first;
    const later = await deadline.attempt(screen.timing.effectMs, (part) =>
      untilNodes(screen, part, async () => {
        const held = await look(part);
        return isDone(held) ? { found: { held } } : { notYet: 'the text was not selected' };
      }),
    );
    return later ? later.held : look(deadline);
  };

  deadline.markSent();
  const page = ancestorsOf(tree.nodes, node).find(({ role }) => role === 'document web');
  await texts.select({ node, page }, document, span, deadline);
  const isOneNode = pieces[0]!.block === pieces.at(-1)!.block && pieces.at(-1)!.end >= span.end;
  let held = await readBack((some) => (isOneNode ? some === wanted || now!.isUntold : Boolean(some)));
  const done = { node, nodes: tree.nodes, text: wanted, shown: showSelected(wanted), steps: [step] };
  if (isOneNode && now?.isUntold)
    return { ...done, outcome: 'sent', reason: 'text is selected, and its program does not tell which' };

  const hasKeyboard = (one: A11yNode | undefined, nodes: readonly A11yNode[]): boolean =>
    one !== undefined && hasFocus(one, nodes);
  const extendByKeys = async (): Promise<void> => {
    for (let [round, perLine] = [0, maxSteps]; held !== undefined && held !== wanted && round < maxRounds; round++) {
      const [before, keys] = [held, keysTowards(held, wanted, perLine)];
      if (keys.length === 0) return;
      deadline.extend(keys.length * screen.timing.perArrowMs);
      await pressKeys(screen, keys, await keysFor(screen, node), deadline);
      await settle(screen, 'betweenSteps', deadline);
      held = await readBack((some) => some !== before);
      if (held === before) return;
      if (held && /Down|Up/.test(keys[0]!))
        perLine = Math.max(1, (1.2 * Math.abs(held.length - before.length)) / keys.length);
    }
  };
  if (held !== wanted && (await followFor(screen, keeper, screen.timing.focusMs, deadline, hasKeyboard)).met) {
    await extendByKeys();
    // Some programs' keys do not go on from a selection that was asked for, and some select nothing when asked.
    if (held === undefined) {
      await texts.select({ node, page }, document, { ...span, end: span.start }, deadline);
      held = await readBack((some) => some === '');
      await extendByKeys();
    }
  }
  if (held !== wanted)
    throw new ShotboxError('check-failed', `${describeNode(node)} did not select ${showSelected(wanted)}`, {
      details: [(now && describeMarks(now)) ?? 'it tells of no selection'],
    });
  await refreshView(screen, match, document.hasScrolled, deadline);
  return { ...done, outcome: 'confirmed' };
}
