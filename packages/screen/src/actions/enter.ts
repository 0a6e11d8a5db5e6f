// Putting text wherever it is meant to go: in a field of any kind, or in whatever has the keyboard.
import { describeNode, nodeTarget } from '@shotbox/a11y/internal';
import { ShotboxError, type Deadline } from '@shotbox/core/internal';
import { typeableText } from '@shotbox/input/internal';
import { look } from '../observe/screen-state.js';
import type { Screen } from '../screen.js';
import { settle } from '../settle/settle.js';
import { waitActionable, waitNodeActionable } from '../target/actionable.js';
import { locatedNode, preparing, resolve } from '../target/resolve.js';
import type { Located, LocatedNode, Target } from '../target/target.js';
import { focusedIn } from '../tree/focus.js';
import { treeless } from '../tree/optional.js';
import { isField, isOperable } from '../tree/query.js';
import { findWindow, portableWindow } from '../windows/find-window.js';
import { focusWindow } from '../windows/focus-window.js';
import { fillNode } from './fill.js';
import { pressKeys, typeText } from './keyboard.js';
import { clickAndSettle, pointerResult, sendClick } from './pointer.js';
import { setNode } from './set-value.js';
import { pointPlace, type ActionResult } from './steps.js';

export interface EnterOptions {
  /** Replaces what is there. Otherwise the text goes at its end. */
  clear?: boolean;
  /** Then presses Return. */
  submit?: boolean;
}

export interface Entered extends ActionResult {
  /** The field, when one was named. */
  field?: Located;
  /** A value was chosen or set, not typed. */
  chosen?: boolean;
  /** The field was read back, and did not tell that it holds the text. */
  unconfirmed?: boolean;
}

/** Several actions as one, whose outcome is that of the last. */
function inTurn(...results: ActionResult[]): ActionResult {
  return { ...results.at(-1)!, steps: results.flatMap(({ steps }) => steps) };
}

async function enterInNode(
  screen: Screen,
  field: LocatedNode,
  text: string,
  clear: boolean,
  deadline: Deadline,
): Promise<Entered> {
  const { node, tree } = field;
  using working = deadline.child(screen.timing.enterMs);
  if (/^(?:combo box|slider|spin button|check|radio|toggle|switch)/.test(node.role))
    return { ...(await setNode(screen, field, text, working)), chosen: true };
  if (clear || node.role === 'table cell') return await fillNode(screen, field, text, working);
  if (isOperable(node) && !isField(node))
    throw new ShotboxError('not-actionable', `${describeNode(node)} is not a field that takes text`);
  const hasKeyboard =
    focusedIn(tree.nodes) === node && tree.windows.some(({ id, focused }) => focused && id === node.windowId);
  const target = await waitNodeActionable(screen, field, { inPlace: hasKeyboard }, working);
  if (!hasKeyboard) await clickAndSettle(screen, target, working);
  const toField: ActionResult = {
    steps: [{ verb: hasKeyboard ? 'focus' : 'click', target: target.portable }],
    outcome: 'sent',
  };
  const toEnd = isField(node) ? [await pressKeys(screen, ['ctrl+End'], {}, deadline)] : [];
  return { ...inTurn(toField, ...toEnd, await typeText(screen, text, {}, deadline)), node };
}

/** Replaces what the focused field holds. */
async function replaceFocused(screen: Screen, text: string, deadline: Deadline): Promise<ActionResult> {
  const state = await look(screen, deadline);
  const node = treeless(state).some(({ focused }) => focused) ? undefined : focusedIn(state.tree.nodes);
  if (node && isField(node)) {
    using working = deadline.child(screen.timing.enterMs);
    const query = { name: screen.refs.refFor(nodeTarget(node)) };
    return await fillNode(
      screen,
      locatedNode({ node, tree: { ...state.tree, windows: state.windows } }, query, {}),
      text,
      working,
    );
  }
  // To Tk and to a shell, ctrl+a is the start of the line.
  const clearing =
    state.text === undefined ? [...(node ? ['ctrl+a'] : ['End', 'shift+Home']), 'BackSpace'] : ['ctrl+e', 'ctrl+u'];
  return inTurn(await pressKeys(screen, clearing, {}, deadline), await typeText(screen, text, {}, deadline));
}

async function enter(
  screen: Screen,
  target: Target | undefined,
  text: string,
  clear: boolean,
  deadline: Deadline,
): Promise<Entered> {
  const before: ActionResult[] = [];
  let field: Located | undefined;
  if (target?.kind === 'window') {
    using finding = preparing(deadline, target.withinMs);
    const window = await findWindow(screen, target.window, finding);
    await focusWindow(screen, window.id, finding);
    before.push({
      steps: [{ verb: 'focus-window', window: portableWindow(target.window ?? window.id, window) }],
      outcome: 'sent',
    });
  } else if (target) {
    field = await resolve(screen, target, { prefer: isField, field: true }, deadline);
    if (field.kind === 'node') return { ...(await enterInNode(screen, field, text, clear, deadline)), field };
    const drawn = await waitActionable(screen, field, {}, deadline);
    await sendClick(screen, drawn, {}, deadline);
    before.push(
      pointerResult(drawn, { verb: 'click', ...pointPlace(drawn) }),
      await pressKeys(screen, ['End'], {}, deadline),
    );
  }
  return {
    ...inTurn(...before, await (clear ? replaceFocused(screen, text, deadline) : typeText(screen, text, {}, deadline))),
    field,
  };
}

/** Types into the target, or with none, into what has the keyboard. Of a control with a value, it sets that. */
export async function enterText(
  screen: Screen,
  target: Target | undefined,
  text: string,
  { clear = false, submit }: EnterOptions,
  deadline: Deadline,
): Promise<Entered> {
  // Text that cannot be typed must not cost the field what it holds.
  typeableText(text);
  const result = await enter(screen, target, text, clear, deadline);
  const wasRead = result.steps.some(({ verb }) => verb === 'fill' || verb === 'set' || verb === 'select');
  const entered = { ...result, unconfirmed: wasRead && result.outcome === 'sent' };
  if (!submit) return entered;
  await settle(screen, 'beforeSubmit', deadline);
  const paused: ActionResult = { steps: [{ verb: 'settle' }], outcome: 'sent' };
  return { ...entered, ...inTurn(entered, paused, await pressKeys(screen, ['Return'], {}, deadline)) };
}
