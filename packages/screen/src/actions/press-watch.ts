// Seeing that a button is still under the pointer while the mouse button goes down and comes up.
import { ancestorsOf, describeNode, isInside, type A11yNode, type NodeSample } from '@shotbox/a11y/internal';
import { centreOf, contains, quote, relativeTo, ShotboxError, type Deadline, type Point } from '@shotbox/core/internal';
import { inputHandled, type Screen } from '../screen.js';
import { pointOf, samePlace, waitNodeActionable, type Actionable } from '../target/actionable.js';
import { freeBoxes, reachOf } from '../target/aim.js';
import { hitTest, pageOf } from '../target/hit-test.js';
import type { LocatedNode } from '../target/target.js';
import { follow, followFor } from '../tree/find-node.js';
import { isOperable, matchNodes } from '../tree/query.js';
import { accessibilityOf } from '../tree/read.js';

export type NodeToClick = Actionable<LocatedNode>;

/** These act when the button comes up, so a press that went astray can still be taken back. */
export const actsOnRelease = ({ role }: A11yNode): boolean =>
  /^(?:button|toggle button|check box|radio button|switch|link)$/.test(role);

export function unlessUnreadable(error: unknown): undefined {
  if (ShotboxError.from(error).code !== 'unreadable') throw error;
}

export class RenamedWhileDown extends Error {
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
export async function glance(screen: Screen, target: NodeToClick, deadline: Deadline): Promise<Glance> {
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
export async function checkPress(
  screen: Screen,
  target: NodeToClick,
  deadline: Deadline,
): Promise<NodeSample | undefined> {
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
export async function namedAsBefore(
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
export function hasLeft(before: NodeSample, now: NodeSample | undefined): boolean {
  if (!now?.extents || !before.extents || now.rawName !== before.rawName) return !samePlace(before, now);
  const { x, y } = relativeTo(centreOf(now.extents), centreOf(before.extents));
  return Math.max(Math.abs(x), Math.abs(y)) > 3;
}
