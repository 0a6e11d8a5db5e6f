// Clicking and typing at a target, whether a tree or only pixels tell where it is.
import { describeNode, nodeTarget, type A11yNode } from '@shotbox/a11y/internal';
import { ShotboxError, type Deadline } from '@shotbox/core/internal';
import { typeableText, type ClickOptions } from '@shotbox/input/internal';
import { findWithinMs, look, treeless, type ScreenState } from '../observe/screen-state.js';
import type { Screen } from '../screen.js';
import { settle } from '../settle/stillness.js';
import { reachNode, type ReachOptions } from '../target/actionable.js';
import { findNode } from '../target/find-node.js';
import { isGiven, nodeQueryOf, reachInPixels, type Target } from '../target/target.js';
import { focusedIn } from '../tree/focus.js';
import { isOperable, type NodeQuery } from '../tree/query.js';
import { clickNode } from './click.js';
import { fillNode, isField } from './fill.js';
import { clickAt, pressKeys, typeText } from './keyboard.js';
import { setNode } from './set-value.js';
import { focusWindow } from './windows.js';

/** Returns what was clicked, for a sentence. */
export async function clickTarget(
  screen: Screen,
  target: Target,
  { atRest, ...options }: ClickOptions & Pick<ReachOptions, 'atRest'>,
  deadline: Deadline,
): Promise<string> {
  const query = await nodeQueryOf(screen, target, deadline, atRest);
  if (!query) {
    const { point, what } = await reachInPixels(screen, target, deadline);
    await clickAt(screen, point, options, deadline);
    return what;
  }
  using finding = deadline.child(findWithinMs);
  const { node, point } = await reachNode(screen, query, { atRest }, finding);
  // The caller settles afterwards, which `clickNode` would do too. Only it can work a node that has no place.
  await (point ? clickAt(screen, point, options, deadline) : clickNode(screen, query, options, deadline));
  return describeNode(node);
}

export interface Entry extends Omit<Target, 'text' | 'x' | 'y' | 'picture'> {
  clear?: boolean;
  submit?: boolean;
}

export interface Entered {
  /** The field, when one was named. */
  what?: string;
  /** A value was chosen or set, not typed. */
  chosen?: boolean;
}

/** Filling a field takes several rounds of typing and reading back. */
const workWithinMs = 20_000;

async function enterInNode(
  screen: Screen,
  text: string,
  wanted: NodeQuery,
  clear: boolean,
  deadline: Deadline,
): Promise<Entered> {
  using finding = deadline.child(findWithinMs);
  const { node, tree } = await findNode(screen, wanted, finding, { prefer: isField });
  // Its name may change as it is worked.
  const query = { name: screen.refs.refFor(nodeTarget(node)) };
  const what = describeNode(node);
  using working = deadline.child(workWithinMs);
  if (/^(?:combo box|slider|spin button|check|radio|toggle|switch)/.test(node.role)) {
    await setNode(screen, query, text, working);
    return { what, chosen: true };
  }
  if (clear || node.role === 'table cell') {
    await fillNode(screen, query, text, working);
    return { what };
  }
  if (isOperable(node) && !isField(node))
    throw new ShotboxError('not-actionable', `${what} is not a field that takes text`);
  const hasKeyboard =
    focusedIn(tree.nodes) === node && tree.windows.some(({ id, focused }) => focused && id === node.windowId);
  if (!hasKeyboard) await clickNode(screen, query, {}, working);
  if (isField(node)) await pressKeys(screen, ['ctrl+End'], {}, deadline);
  await typeText(screen, text, {}, deadline);
  return { what };
}

function focusedNode(sight: ScreenState): A11yNode | undefined {
  return treeless(sight).some(({ focused }) => focused) ? undefined : focusedIn(sight.tree.nodes);
}

/** The keys that empty what has the focus. To Tk and to a shell, ctrl+a is the start of the line. */
export function clearingKeys(sight: ScreenState): string[] {
  if (sight.text !== undefined) return ['ctrl+e', 'ctrl+u'];
  return [...(focusedNode(sight) ? ['ctrl+a'] : ['End', 'shift+Home']), 'BackSpace'];
}

/** Replaces what the focused field holds. */
async function replaceFocused(screen: Screen, text: string, deadline: Deadline): Promise<void> {
  const sight = await look(screen, deadline);
  const field = focusedNode(sight);
  if (field && isField(field)) {
    using working = deadline.child(workWithinMs);
    await fillNode(screen, { name: screen.refs.refFor(nodeTarget(field)) }, text, working);
    return;
  }
  await pressKeys(screen, clearingKeys(sight), {}, deadline);
  await typeText(screen, text, {}, deadline);
}

async function enter(
  screen: Screen,
  text: string,
  { clear = false, ...target }: Entry,
  deadline: Deadline,
): Promise<Entered> {
  let what: string | undefined;
  if (isGiven(target)) {
    const query = await nodeQueryOf(screen, target, deadline);
    if (query) return enterInNode(screen, text, query, clear, deadline);
    const field = await reachInPixels(screen, { ...target, field: true }, deadline);
    await clickAt(screen, field.point, {}, deadline);
    await pressKeys(screen, ['End'], {}, deadline);
    what = field.what;
  } else if (target.window !== undefined) {
    using finding = deadline.child(findWithinMs);
    await focusWindow(screen, target.window, finding);
  }
  await (clear ? replaceFocused(screen, text, deadline) : typeText(screen, text, {}, deadline));
  return { what };
}

/** A file chooser ignores Return while it is still completing what was typed. */
const beforeSubmit = { quietMs: 200, withinMs: 1500 };

/** Types into the field that `entry` names, or else into the one with the focus. */
export async function enterText(screen: Screen, text: string, entry: Entry, deadline: Deadline): Promise<Entered> {
  // Text that cannot be typed must not cost the field what it holds.
  typeableText(text);
  const entered = await enter(screen, text, entry, deadline);
  if (!entry.submit) return entered;
  await settle(screen, beforeSubmit, deadline);
  await pressKeys(screen, ['Return'], {}, deadline);
  return entered;
}
