// What filling a field and adding to one share: giving it the keyboard, and reading it back.
import { describeNode, hidesFocus, type A11yNode } from '@shotbox/a11y/internal';
import { Deadline, quote, ShotboxError } from '@shotbox/core/internal';
import { fieldText } from '../observe/node-text.js';
import type { Screen } from '../screen.js';
import { settle } from '../settle/settle.js';
import type { Actionable } from '../target/actionable.js';
import type { LocatedNode } from '../target/target.js';
import { followFor } from '../tree/find-node.js';
import { focusedIn } from '../tree/focus.js';
import { isPasswordField } from '../tree/query.js';
import { readClipboard, writeClipboard } from './clipboard.js';
import { clickAndSettle } from './press.js';

type Nodes = readonly A11yNode[];

/** Looser than `hasFocus`: a field keeps the keyboard while an item of its list of completions claims it too. */
function claimsFocus(node: A11yNode, nodes: Nodes): boolean {
  if (hidesFocus(node) && !focusedIn(nodes)) return true;
  return nodes.slice(node.index, node.end).some(({ states }) => states.includes('focused'));
}

/** Gives the keyboard to a node, which must be seen to take it: otherwise the keys would go to something else. */
export async function takeKeyboard(
  screen: Screen,
  reached: Actionable<LocatedNode>,
  deadline: Deadline,
): Promise<A11yNode> {
  const { node, tree, doubt } = reached;
  const claimants = tree.nodes.filter(({ states }) => states.includes('focused'));
  if (claimants.length === 1 && claimants[0]!.id === node.id) return node;
  await clickAndSettle(screen, reached, deadline);
  const tookIt = (now: A11yNode | undefined, nodes: Nodes): boolean =>
    now !== undefined && (claimsFocus(now, nodes) || (now.role === 'table cell' && now.states.includes('selected')));
  const { now, nodes, met } = await followFor(screen, node, 2 * screen.timing.focusMs, deadline, tookIt);
  if (now && met) return { ...now, name: node.name };
  throw notFocused(node, focusedIn(nodes)).withDetails(...(doubt ? [`${doubt} is drawn over it`] : []));
}

export function notFocused(node: A11yNode, focused: A11yNode | undefined): ShotboxError {
  const details = [`the focus is on ${focused ? describeNode(focused) : 'nothing'}, and nothing was typed`];
  return new ShotboxError('check-failed', `${describeNode(node)} was clicked, but did not take the keyboard`, {
    details,
  });
}

/** For keys that are meant for a node's program and no other. */
export async function keysFor(screen: Screen, node: A11yNode): Promise<{ receiverPid: number }> {
  // The process that tells of a node need not be the one that has its window.
  const window = (await screen.display.windows.list()).find(({ id }) => id === node.windowId);
  return { receiverPid: window?.pid ?? node.pid };
}

const isMasked = (held: string): boolean => /^[•●*∙·]+$/.test(held);

export function agrees(node: A11yNode, held: string, wanted: string): boolean {
  // A browser keeps a run of spaces in rich text as no-break spaces.
  if (held === wanted || held.replaceAll('\u00a0', ' ') === wanted) return true;
  if (isMasked(held)) return held.length === wanted.length || held.length === Array.from(wanted).length;
  const numberOf = (text: string): number => Number(text.replace(',', '.'));
  // Qt keeps a spin button's prefix and suffix round what is typed.
  const [, bare = held] = /^[^\d+-]*([+-]?\d[\d.,]*)\D*$/.exec(held) ?? [];
  return node.role === 'spin button' && wanted !== '' && numberOf(bare) === numberOf(wanted);
}

/** Whether a field's text is what it was with `typed` put in somewhere, or in place of some of it. */
export function gained(before: string, held: string, typed: string): boolean {
  if (isMasked(held))
    return held.length >= Array.from(typed).length && (held.length !== before.length || held.length === typed.length);
  const plain = held.replaceAll('\u00a0', ' ');
  return plain.includes(typed) && (held !== before || plain === typed);
}

export interface ReadBack {
  /** Undefined when the field does not tell, or has gone. */
  held: string | undefined;
  /** What has the keyboard, when the field is still there and has it no longer. */
  lostTo: A11yNode | undefined;
  nodes?: Nodes;
}

/** What a field holds once `isRight` is content with that, or when `withinMs` has passed. */
export async function readBack(
  screen: Screen,
  node: A11yNode,
  isRight: (held: string) => boolean,
  withinMs: number,
  deadline: Deadline,
): Promise<ReadBack> {
  let held: string | undefined;
  await settle(screen, 'betweenSteps', deadline);
  const { now, nodes } = await followFor(screen, node, withinMs, deadline, async (now) => {
    held = now && (await fieldText(screen, now, deadline));
    return held === undefined || isRight(held);
  });
  return { held, nodes, lostTo: now && !claimsFocus(now, nodes) ? focusedIn(nodes) : undefined };
}

/** A field's text for a message: never a password's, and only the start, or the end, of a long one. */
export function showText(node: A11yNode, text: string, part: 'start' | 'end' = 'start'): string {
  if (isPasswordField(node)) return `${text.length} characters`;
  if (text.length <= 200) return quote(text);
  return quote(part === 'start' ? `${text.slice(0, 200)}…` : `…${text.slice(-200)}`);
}

export function lostKeyboard(node: A11yNode, { held, lostTo }: ReadBack): ShotboxError {
  const details = [
    ...(held === undefined ? [] : [`it holds ${showText(node, held)}`]),
    'the rest of the text may have gone there',
  ];
  return new ShotboxError('check-failed', `${describeNode(node)} lost the keyboard to ${describeNode(lostTo!)}`, {
    details,
  });
}

/** Runs `work` with `text` on the clipboard, and puts back what was there however that ends. */
export async function withClipboard(
  screen: Screen,
  text: string,
  deadline: Deadline,
  work: () => Promise<void>,
): Promise<void> {
  const kept = await readClipboard(screen, deadline);
  try {
    await writeClipboard(screen, text, deadline);
    await work();
  } catch (error) {
    // The call's own time may be up.
    await new Deadline().attempt(screen.timing.tidyUpMs, (part) => writeClipboard(screen, kept, part)).catch(() => {});
    throw error;
  }
  await writeClipboard(screen, kept, deadline);
}
