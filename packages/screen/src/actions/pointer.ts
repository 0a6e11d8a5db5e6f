import { withOwnName, type A11yNode } from '@shotbox/a11y/internal';
import { quote, ShotboxError, type Deadline, type DisplayWindow, type Point } from '@shotbox/core/internal';
import { parseClick, parseModifier, type ClickOptions } from '@shotbox/input/internal';
import type { Screen } from '../screen.js';
import { pointOf, waitActionable, type Actionable } from '../target/actionable.js';
import { resolve } from '../target/resolve.js';
import { describeLocated, type Located, type Target } from '../target/target.js';
import { fixedTiming } from '../timing.js';
import { isField } from '../tree/query.js';
import { accessibilityOf } from '../tree/read.js';
import { checkClick } from './click-effect.js';
import { rowVerbsOf, workRow } from './item-parts.js';
import { gesture, isPlain, sendClick, type Pressed } from './press.js';
import { revealCell } from './reveal-cell.js';
import { placeOf, type ActionResult, type PointerOptions, type Step } from './steps.js';

export interface ClickActionOptions extends ClickOptions, PointerOptions {
  /** The name of an accessible action, to ask the program for in place of using the pointer. */
  action?: string;
}

export interface PointerResult extends ActionResult {
  target: Actionable;
}

export interface Clicked extends PointerResult {
  /** The display's windows just before. */
  windows: DisplayWindow[];
}

export function pointerResult(target: Actionable, step: Step): PointerResult {
  const doubt = target.doubt && {
    reason: `${target.doubt} is drawn over it, and may have got the input`,
    doubtful: true,
  };
  if (target.kind === 'text') {
    const { standIn: node, caveat: reason } = target;
    return { target, node, steps: [step], outcome: 'sent', ...(reason && { reason, doubtful: true }) };
  }
  const found = target.kind === 'node' ? target : undefined;
  return { target, node: found?.node, nodes: found?.tree.nodes, steps: [step], outcome: 'sent', ...doubt };
}

/** A click on words beside one of these is meant for it. A button's neighbour may be anything. */
function needsLabel(node: A11yNode): boolean {
  return (
    withOwnName(node).name === '' && (isField(node) || /^(?:check box|radio button|switch|combo box)$/.test(node.role))
  );
}

async function doAction(screen: Screen, target: Located, name: string, deadline: Deadline): Promise<void> {
  const what = describeLocated(target);
  if (target.kind !== 'node')
    throw new ShotboxError('not-actionable', `${what} is no node of a tree, so it has no accessible action`);
  const verbs = rowVerbsOf(target.node);
  const verb = verbs.find((one) => one === name.toLowerCase());
  if (verb) return void (await workRow(screen, target, verb, deadline));
  const actions = [...(await accessibilityOf(screen).actionsOf(target.node, deadline)), ...verbs];
  const index = actions.findIndex((action) => action.toLowerCase() === name.toLowerCase());
  if (index < 0) {
    const details = [actions.length > 0 ? `it has ${actions.map(quote).join(', ')}` : 'it has none'];
    throw new ShotboxError('not-actionable', `${what} has no action ${quote(name)}`, { details });
  }
  deadline.markSent();
  if (!(await accessibilityOf(screen).doAction(target.node, index, deadline)))
    throw new ShotboxError('not-actionable', `${what} refused the action ${quote(name)}`);
}

export async function click(
  screen: Screen,
  given: Target,
  options: ClickActionOptions,
  deadline: Deadline,
): Promise<Clicked> {
  const { position, modifiers, action, holdMs, state } = options;
  const { button, clickCount } = parseClick(options);
  modifiers?.forEach(parseModifier);
  if (action !== undefined && !isPlain(options))
    throw new ShotboxError(
      'bad-input',
      'an accessible action uses no pointer: give no button, clicks, modifiers, position or hold with it',
    );

  const labelled = isPlain(options) && action === undefined ? needsLabel : undefined;
  if (!modifiers?.length && button === 1) await revealCell(screen, given, deadline);
  const located = await resolve(screen, given, { labelled }, deadline);
  const inPlace = action !== undefined || (state === 'up' && located.kind === 'point');
  let target: Pressed = await waitActionable(
    screen,
    located,
    { position, inPlace, evenIfHeld: state === 'up' },
    deadline,
  );
  const windows = await screen.display.windows.list();
  if (action === undefined) target = await sendClick(screen, target, options, deadline);
  else await doAction(screen, target, action, deadline);
  const clicked = target.kind === 'node' && action === undefined ? target : undefined;
  const check = clicked && ((checking: Deadline) => checkClick(screen, clicked, options, windows, checking));

  const place =
    target.kind === 'text' && target.portable ? { target: target.portable, position } : placeOf(target, position);
  const press = { button: button === 1 ? undefined : button, clickCount: clickCount === 1 ? undefined : clickCount };
  return {
    ...pointerResult(target, { verb: 'click', ...place, ...press, modifiers, action, holdMs, state }),
    windows,
    check,
  };
}

export async function hover(
  screen: Screen,
  given: Target,
  { position }: Pick<PointerOptions, 'position'>,
  deadline: Deadline,
): Promise<PointerResult> {
  const hadPopup = (await screen.display.windows.popups()).length > 0;
  const located = await resolve(screen, given, {}, deadline);
  // While a button is down, the pointer may leave its window, and nothing must be raised under it.
  const isHolding = screen.mouse.held.length > 0;
  const target = await waitActionable(
    screen,
    located,
    {
      position,
      evenIfDisabled: true,
      inPlace: isHolding && located.kind === 'point',
      drop: isHolding ? 'now' : undefined,
    },
    deadline,
  );
  const point = pointOf(target);
  const move = () => gesture(screen, {}, () => screen.mouse.move(point, deadline), deadline);
  // Twice, since GTK 3 keeps a motion that crosses from one widget to another queued until the next event comes.
  await move();
  await move();
  const mayLoseTooltip = hadPopup || performance.now() - screen.windowsChangedAtMs < fixedTiming.tooltipBrowseMs;
  if (mayLoseTooltip && !isHolding) await deadline.sleep(fixedTiming.tremorMs);
  await move();
  return { ...pointerResult(target, { verb: 'hover', ...placeOf(target, position) }), reaction: 'afterHover' };
}

/** Relative motion. `point` is where the pointer ended, unless a program has locked it. */
export async function moveBy(screen: Screen, by: Point, deadline: Deadline): Promise<ActionResult & { point: Point }> {
  await gesture(screen, {}, () => screen.mouse.moveBy(by.x, by.y, deadline), deadline);
  return { steps: [{ verb: 'move-by', by }], outcome: 'sent', point: await screen.display.pointer.position() };
}
