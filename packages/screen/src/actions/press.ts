// Sending a gesture, and seeing that a button is still under the pointer while it goes down and comes up.
import { ancestorsOf, describeNode, isInside, type A11yNode, type NodeSample } from '@shotbox/a11y/internal';
import { centreOf, contains, quote, relativeTo, ShotboxError, type Deadline, type Point } from '@shotbox/core/internal';
import { parseClick, type ClickOptions, type HoldOptions } from '@shotbox/input/internal';
import { inputHandled, type Screen } from '../screen.js';
import { settle } from '../settle/settle.js';
import { pointOf, samePlace, waitNodeActionable, type Actionable } from '../target/actionable.js';
import { freeBoxes, reachOf } from '../target/aim.js';
import { hitTest, pageOf } from '../target/hit-test.js';
import type { Located, LocatedNode } from '../target/target.js';
import { follow, followFor } from '../tree/find-node.js';
import { isOperable, matchNodes } from '../tree/query.js';
import { accessibilityOf } from '../tree/read.js';
import { beginAction, takeTurn } from '../turn.js';
import type { PointerOptions } from './steps.js';

type NodeToClick = Actionable<LocatedNode>;

/** A target as it was when it was clicked. */
export type Pressed<Kind extends Located = Located> = Actionable<Kind> & {
  /** It was no longer there just after the release, which the click may have caused, or may have come too late for. */
  displaced?: boolean;
};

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
  using _action = beginAction(screen, deadline);
  await takeTurn(screen, deadline);
  await screen.keyboard.withModifiers(options, work, deadline);
}

export function isPlain(options: ClickOptions & PointerOptions): boolean {
  const { button, clickCount } = parseClick(options);
  const { position, modifiers = [], holdMs, state } = options;
  return button === 1 && clickCount === 1 && modifiers.length === 0 && (position ?? holdMs ?? state) === undefined;
}

/** These act when the button comes up, so a press that went astray can still be taken back. */
const actsOnRelease = ({ role }: A11yNode): boolean =>
  /^(?:button|toggle button|check box|radio button|switch|link)$/.test(role);

function unlessUnreadable(error: unknown): undefined {
  if (ShotboxError.from(error).code !== 'unreadable') throw error;
}

class RenamedWhileDown extends Error {
  readonly failure: ShotboxError;

  constructor(failure: ShotboxError) {
    super(failure.message);
    this.failure = failure;
  }
}

interface Glance {
  sample: NodeSample | undefined;
  /** Another control that a page has under the pointer. It tells its browser of a move only now and then. */
  other?: A11yNode;
}

/** How the node is now. A program that is busy with the press does not say, and that is no sign of a miss. */
async function glance(screen: Screen, target: NodeToClick, deadline: Deadline): Promise<Glance> {
  const { node, tree } = target;
  const page = pageOf(target);
  const ask = async (part: Deadline): Promise<Glance> => {
    const hit = page && (await hitTest(screen, target, page, pointOf(target), part));
    const control = hit && [hit, ...ancestorsOf(tree.nodes, hit)].find(isOperable);
    const isKin = !control || control.id === node.id || isInside(control, node) || isInside(node, control);
    return { sample: await accessibilityOf(screen).sample(node, part), other: isKin ? undefined : control };
  };
  const answer = await deadline.attempt((page ? 2 : 1) * screen.timing.answerMs, ask).catch(unlessUnreadable);
  return answer ?? { sample: target.sample };
}

function controlAt(nodes: readonly A11yNode[], point: Point, { id }: A11yNode): A11yNode[] {
  const own = nodes.find((node) => node.id === id);
  const isKin = (node: A11yNode): boolean =>
    own !== undefined && (node === own || isInside(node, own) || isInside(own, node));
  return nodes.filter(
    (node) => isOperable(node) && node.visibleBounds && contains(node.visibleBounds, point) && !isKin(node),
  );
}

/** While the button is down: if the node is no longer what was pressed, lets go where no click comes of it. */
async function checkPress(screen: Screen, target: NodeToClick, deadline: Deadline): Promise<NodeSample | undefined> {
  const { node, sample: before } = target;
  const point = pointOf(target);
  if (!(await inputHandled(screen, deadline))) return before;
  const { sample, other } = await glance(screen, target, deadline);
  if (samePlace(before, sample) && !other) return sample;

  const { now, nodes } = await follow(screen, node, deadline, (now, { nodes }) => ({ found: { now, nodes } }));
  const wasThere = controlAt(target.tree.nodes, point, node).map(({ id }) => id);
  // A program may make the same control anew, or open a menu, as the button goes down.
  const intruder =
    other ??
    controlAt(nodes, point, node).find(
      ({ id, name, inPopup }) => !wasThere.includes(id) && name !== node.name && inPopup === node.inPopup,
    );
  // A name with a countdown in it was asked for by a pattern, which it still fits.
  const isNamed =
    now?.name === node.name ||
    (now &&
      target.query.name !== undefined &&
      matchNodes(nodes, { ...target.query, within: [], nth: undefined }).includes(now));
  const box = isNamed ? now?.visibleBounds : undefined;
  if (!intruder && (!now || (box && contains(reachOf(now), point)))) return sample;
  if (box && !other && sample?.focused && !before?.focused) {
    // It took the focus, so it got the press. A form that shows an error when a field is left moves it just then.
    await screen.mouse.move((target.point = centreOf(box)), deadline);
    await inputHandled(screen, deadline);
    return sample;
  }
  const taken = nodes.filter((other) => isOperable(other) && other.visibleBounds).map(reachOf);
  const [free] = freeBoxes({ x: 0, y: 0, ...screen.display.size }, taken);
  for (const _ of [1, 2]) await screen.mouse.move(free ? centreOf(free) : { x: 0, y: 0 }, deadline);
  await inputHandled(screen, deadline);
  const became = now && !box ? `became ${quote(now.name)}` : 'moved';
  const failure = new ShotboxError(
    'check-failed',
    `${describeNode(node)} ${intruder ? `gave way to ${describeNode(intruder)}` : became} as it was pressed`,
    { details: ['the button was let go elsewhere, so only what acts on a press has acted'] },
  );
  throw now && !box && !intruder ? new RenamedWhileDown(failure) : failure;
}

/** A button whose name comes back, and stays under a resting pointer, has that other name only while it is down. */
async function namedAsBefore(
  screen: Screen,
  target: NodeToClick,
  deadline: Deadline,
): Promise<NodeToClick | undefined> {
  const { briefLagMs } = screen.timing;
  const again = await deadline.attempt(2 * briefLagMs, (part) => waitNodeActionable(screen, target, {}, part));
  if (again?.node.id !== target.node.id) return undefined;
  const renamed = await followFor(screen, again.node, briefLagMs, deadline, (now) => now?.name !== again.node.name);
  return renamed.met ? undefined : again;
}

/** More than the shrinking or the nudge with which a button shows that it is pressed. */
function hasLeft(before: NodeSample, now: NodeSample | undefined): boolean {
  if (!now?.extents || !before.extents || now.rawName !== before.rawName) return !samePlace(before, now);
  const { x, y } = relativeTo(centreOf(now.extents), centreOf(before.extents));
  return Math.max(Math.abs(x), Math.abs(y)) > 3;
}

/** Waits until the node is as it was judged, with the pointer on it, and until a click would not be a double one. */
export async function steady(
  screen: Screen,
  start: NodeToClick,
  options: ClickOptions & PointerOptions,
  deadline: Deadline,
): Promise<NodeToClick> {
  for (
    let target = start;
    ;
    target = await waitNodeActionable(screen, target, { position: options.position }, deadline)
  ) {
    const point = pointOf(target);
    // Two clicks by name are two clicks. Together they would open a row or select a word, but a button takes each alone.
    if (parseClick(options).clickCount > 1 || !/button|check|switch|menu|combo box|tab$|link/.test(target.node.role))
      await screen.mouse.outlastDoubleClick(point, deadline);
    if (!target.sample) return target;
    await screen.mouse.move(point, deadline);
    const sample = await accessibilityOf(screen).sample(target.node, deadline).catch(unlessUnreadable);
    if (samePlace(target.sample, sample)) return { ...target, sample };
  }
}

export async function sendClick(
  screen: Screen,
  given: Actionable,
  options: ClickOptions & PointerOptions,
  deadline: Deadline,
): Promise<Pressed> {
  if (given.kind === 'node' && !given.point && isPlain(options)) {
    if (await accessibilityOf(screen).doAction(given.node, 0, deadline)) return (deadline.markSent(), given);
  }
  const { button, clickCount } = parseClick(options);
  const target =
    given.kind === 'node' && options.state !== 'up' ? await steady(screen, given, options, deadline) : given;
  const isTap = clickCount === 1 && (options.holdMs ?? options.state) === undefined;
  const watched = target.kind === 'node' && target.sample && isTap && actsOnRelease(target.node) ? target : undefined;
  let pressed: NodeSample | undefined;
  const whileDown = watched && (async () => void (pressed = await checkPress(screen, watched, deadline)));
  // A click that has begun is seen through: a timeout now would report a failure of what had been done.
  deadline.extend(Math.max(0, screen.timing.catchUpMs - deadline.remainingMs));
  const send = async (): Promise<void> => {
    if (options.state === undefined && screen.mouse.held.includes(button))
      throw new ShotboxError('not-actionable', `button ${button} is held down, so it cannot click: let go of it first`);
    await screen.mouse.click(pointOf(target), { ...options, whileDown }, deadline);
  };
  try {
    await gesture(screen, options, send, deadline);
  } catch (error) {
    const again = watched && error instanceof RenamedWhileDown && (await namedAsBefore(screen, watched, deadline));
    if (!again) throw error instanceof RenamedWhileDown ? error.failure : error;
    return sendClick(
      screen,
      { ...(await steady(screen, again, options, deadline)), sample: undefined },
      options,
      deadline,
    );
  }
  if (!watched || !pressed) return target;
  const { sample, other } = await glance(screen, watched, deadline);
  return { ...target, displaced: other !== undefined || hasLeft(pressed, sample) };
}

/** A click within a longer action. The next look sees its result. */
export async function clickAndSettle(screen: Screen, target: Actionable, deadline: Deadline): Promise<void> {
  await sendClick(screen, target, {}, deadline);
  await settle(screen, 'betweenSteps', deadline);
}
