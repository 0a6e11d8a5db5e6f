import { describeNode, type A11yNode } from '@shotbox/a11y/internal';
import { centreOf, Deadline, quote, ShotboxError } from '@shotbox/core/internal';
import { typeableText } from '@shotbox/input/internal';
import { fieldText } from '../observe/node-text.js';
import type { Screen } from '../screen.js';
import { settle } from '../settle/settle.js';
import { waitNodeActionable, type Actionable } from '../target/actionable.js';
import { resolveNode } from '../target/resolve.js';
import type { LocatedNode } from '../target/target.js';
import { follow } from '../tree/find-node.js';
import { isField, type NodeQuery } from '../tree/query.js';
import { readClipboard, writeClipboard } from './clipboard.js';
import { pressKeys, typeText } from './keyboard.js';
import { clickAndSettle } from './pointer.js';
import type { ActionResult } from './steps.js';

export interface Filled {
  node: A11yNode;
  /** False when the field does not tell what it holds, or closed as it was filled. */
  verified: boolean;
}

function agrees(node: A11yNode, held: string, wanted: string): boolean {
  // A browser keeps a run of spaces in rich text as no-break spaces.
  if (held === wanted || held.replaceAll('\u00a0', ' ') === wanted) return true;
  if (/^[•●*∙·]+$/.test(held)) return held.length === wanted.length || held.length === Array.from(wanted).length;
  return node.role === 'spin button' && wanted !== '' && Number(held) === Number(wanted);
}

/** Gives the keyboard to a field, which must be seen to take it: otherwise the keys would go to something else. */
async function takeKeyboard(screen: Screen, reached: Actionable<LocatedNode>, deadline: Deadline): Promise<A11yNode> {
  const { node, tree } = reached;
  const claimants = tree.nodes.filter(({ states }) => states.includes('focused'));
  if (claimants.length === 1 && claimants[0] === node) return node;
  await clickAndSettle(screen, reached, deadline);
  return follow<A11yNode>(screen, node, deadline, (now, { nodes }) =>
    now && nodes.slice(now.index, now.end).some(({ states }) => states.includes('focused'))
      ? { found: now }
      : { notYet: `${describeNode(node)} did not take the keyboard` },
  );
}

/** What the field holds once that agrees with `wanted`, or when `withinMs` has passed. */
async function readBack(screen: Screen, node: A11yNode, wanted: string, withinMs: number, deadline: Deadline) {
  let held: string | undefined;
  let looked = false;
  const look = (part: Deadline) =>
    follow(screen, node, part, async (now) => {
      held = now && (await fieldText(screen, now, part));
      looked = true;
      return held === undefined || agrees(node, held, wanted)
        ? { found: true }
        : { notYet: `${describeNode(node)} did not take the text` };
    });
  await settle(screen, 'betweenSteps', deadline);
  // The time allowed is for the program's lag, and must not run out before one look has been had.
  for (let ms = withinMs; !looked; ms *= 2) await deadline.attempt(ms, look);
  return held;
}

/** Runs `work` with `text` on the clipboard, and puts back what was there however that ends. */
async function withClipboard(screen: Screen, text: string, deadline: Deadline, work: () => Promise<void>) {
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

/** A spreadsheet's cell is replaced by typing on it, and shows what it has made of that: `=6*7` reads `42`. */
async function fillCell(
  screen: Screen,
  reached: Actionable<LocatedNode>,
  text: string,
  deadline: Deadline,
): Promise<Filled> {
  const { node } = reached;
  await clickAndSettle(screen, reached, deadline);
  if (text === '') await pressKeys(screen, ['Delete'], {}, deadline);
  // Delete drops what the program has offered to complete it with.
  else await typeText(screen, text, {}, deadline).then(() => pressKeys(screen, ['Delete', 'Return'], {}, deadline));
  const held = await readBack(screen, node, text, screen.timing.briefLagMs, deadline);
  if (held === '' && text !== '') throw new ShotboxError('check-failed', `${describeNode(node)} is still empty`);
  return { node, verified: held === text };
}

async function replaceText(
  screen: Screen,
  reached: Actionable<LocatedNode>,
  text: string,
  deadline: Deadline,
): Promise<Filled> {
  const inner = reached.tree.nodes.slice(reached.node.index, reached.node.end).filter(isField);
  const field = isField(reached.node) ? reached.node : inner.length === 1 ? inner[0] : undefined;
  if (!field) throw new ShotboxError('not-actionable', `${describeNode(reached.node)} is not a field that takes text`);
  if (/[\n\t]/.test(text) && !field.states.includes('multi-line')) {
    throw new ShotboxError(
      'bad-input',
      `${describeNode(field)} takes one line, and the text has a line break or a tab`,
    );
  }
  if (field.role === 'table cell') return fillCell(screen, reached, text, deadline);
  const box = field.visibleBounds;
  const point = field.role === 'spin button' || !box ? reached.point : centreOf(box);
  const node = await takeKeyboard(screen, { ...reached, node: field, point }, deadline);

  await pressKeys(screen, text === '' ? ['ctrl+a', 'BackSpace'] : ['ctrl+a'], {}, deadline);
  // In most fields Tab would move on to the next, so text with one is pasted.
  const typed = !text.includes('\t');
  if (typed) await typeText(screen, text, {}, deadline);
  let held = typed ? await readBack(screen, node, text, screen.timing.briefLagMs, deadline) : '';
  const wrong = (): boolean => held !== undefined && !agrees(node, held, text);
  // A field that completes or indents as one types leaves what is pasted alone.
  if (wrong() && text !== '') {
    await withClipboard(screen, text, deadline, async () => {
      await pressKeys(screen, ['ctrl+a', 'ctrl+v'], {}, deadline);
      held = await readBack(screen, node, text, screen.timing.briefLagMs, deadline);
      if (wrong() && held?.startsWith(text)) await pressKeys(screen, ['Delete'], {}, deadline);
      if (wrong())
        held = await readBack(
          screen,
          node,
          text,
          Math.min(screen.timing.longestLagMs, deadline.remainingMs / 2),
          deadline,
        );
    });
  }
  if (!wrong()) return { node, verified: held !== undefined };
  const shown = (value: string): string =>
    node.role === 'password text' ? `${value.length} characters` : quote(value.slice(0, 200));
  throw new ShotboxError('check-failed', `${describeNode(node)} holds ${shown(held ?? '')}, not ${shown(text)}`);
}

/** Replaces what a field holds by typing, and reads it back. */
export async function fillNode(
  screen: Screen,
  located: LocatedNode,
  text: string,
  deadline: Deadline,
): Promise<ActionResult & Filled> {
  const typeable = typeableText(text);
  const target = await waitNodeActionable(screen, located, {}, deadline);
  const filled = await replaceText(screen, target, typeable, deadline);
  return {
    ...filled,
    steps: [{ verb: 'fill', target: target.portable, text }],
    outcome: filled.verified ? 'confirmed' : 'sent',
    reaction: 'afterWait',
  };
}

export async function fill(
  screen: Screen,
  query: NodeQuery,
  text: string,
  deadline: Deadline,
): Promise<ActionResult & Filled> {
  typeableText(text);
  return fillNode(screen, await resolveNode(screen, query, { prefer: isField }, deadline), text, deadline);
}
