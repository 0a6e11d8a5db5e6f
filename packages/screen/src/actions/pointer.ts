import { quote, ShotboxError, type Deadline, type DisplayWindow, type Point } from '@shotbox/core/internal';
import { parseClick, parseModifier, type ClickOptions, type HoldOptions } from '@shotbox/input/internal';
import { inputHandled, type Screen } from '../screen.js';
import { settle } from '../settle/settle.js';
import { pointOf, waitActionable, type Actionable } from '../target/actionable.js';
import { resolve } from '../target/resolve.js';
import { describeLocated, type Located, type Target } from '../target/target.js';
import { fixedTiming } from '../timing.js';
import { accessibilityOf } from '../tree/read.js';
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
  return { target, node: target.kind === 'node' ? target.node : undefined, steps: [step], outcome: 'sent' };
}

/** Makes a gesture with keys held. They stay down until it is handled, since some programs ask for them only then. */
export async function gesture(
  screen: Screen,
  options: PointerOptions & HoldOptions,
  send: () => Promise<void>,
  deadline: Deadline,
): Promise<void> {
  const work = async (): Promise<void> => {
    await send();
    await inputHandled(screen, deadline);
  };
  // The pointer first, or the keys would be down through the gesture of whoever has it.
  using _turn = await screen.mouse.reserve(deadline);
  await screen.keyboard.withModifiers(options, work, deadline);
}

export async function sendClick(
  screen: Screen,
  target: Actionable,
  options: ClickActionOptions,
  deadline: Deadline,
): Promise<void> {
  if (target.kind === 'node' && !target.point && isPlain(options)) {
    if (await accessibilityOf(screen).doAction(target.node, 0, deadline)) return deadline.markSent();
  }
  const point = pointOf(target);
  // Two clicks by name are two clicks. Together they would open a row or select a word, but a button takes each alone.
  if (
    target.kind === 'node' &&
    options.state !== 'up' &&
    !/button|check|switch|menu|combo box|tab$|link/.test(target.node.role)
  )
    await screen.mouse.outlastDoubleClick(point, deadline);
  await gesture(screen, options, () => screen.mouse.click(point, options, deadline), deadline);
}

function isPlain(options: ClickActionOptions): boolean {
  const { button, clickCount } = parseClick(options);
  const { position, modifiers = [], holdMs, state } = options;
  return button === 1 && clickCount === 1 && modifiers.length === 0 && (position ?? holdMs ?? state) === undefined;
}

/** A click within a longer action. The next look sees its result. */
export async function clickAndSettle(screen: Screen, target: Actionable, deadline: Deadline): Promise<void> {
  await sendClick(screen, target, {}, deadline);
  await settle(screen, 'betweenSteps', deadline);
}

async function doAction(screen: Screen, target: Located, name: string, deadline: Deadline): Promise<void> {
  const what = describeLocated(target);
  if (target.kind !== 'node')
    throw new ShotboxError('not-actionable', `${what} is no node of a tree, so it has no accessible action`);
  const actions = await accessibilityOf(screen).actionsOf(target.node, deadline);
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

  const located = await resolve(screen, given, {}, deadline);
  const inPlace = action !== undefined || (state === 'up' && located.kind === 'point');
  const target = await waitActionable(screen, located, { position, inPlace }, deadline);
  const windows = await screen.display.windows.list();
  await (action === undefined
    ? sendClick(screen, target, options, deadline)
    : doAction(screen, target, action, deadline));

  const place =
    target.kind === 'text' && target.portable ? { target: target.portable, position } : placeOf(target, position);
  const press = { button: button === 1 ? undefined : button, clickCount: clickCount === 1 ? undefined : clickCount };
  return { ...pointerResult(target, { verb: 'click', ...place, ...press, modifiers, action, holdMs, state }), windows };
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
    { position, evenIfDisabled: true, inPlace: isHolding && located.kind === 'point', dragging: isHolding },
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
