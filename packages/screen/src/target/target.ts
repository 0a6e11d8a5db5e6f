// The four ways in which an agent says where: a ref, a node's name, drawn text, or a point of a picture.
import { describeNode, isRef, type A11yNode } from '@shotbox/a11y/internal';
import { centreOf, findTool, Pattern, quote, ShotboxError, type Deadline, type Point } from '@shotbox/core/internal';
import { tesseract } from '@shotbox/detect/internal';
import { findWithinMs, treeless } from '../observe/screen-state.js';
import { picturesOf } from '../picture-shelf.js';
import type { Screen } from '../screen.js';
import type { NodeQuery } from '../tree/query.js';
import { treeOf } from '../tree/senses.js';
import { findWindow, type WindowQuery } from '../windows/find-window.js';
import { aimAtNode } from './actionable.js';
import { reachDrawn } from './drawn.js';
import { requireOnScreen, takeAim } from './point.js';

export interface Target {
  ref?: string;
  name?: string;
  role?: string;
  text?: string;
  nth?: number;
  window?: WindowQuery;
  x?: number;
  y?: number;
  picture?: string;
}

export interface Reached {
  /** On the screen. */
  point: Point;
  /** What is there, for a sentence. */
  what: string;
}

export function isGiven({ ref, name, role, text, x, y }: Target): boolean {
  return [ref, name, role, text, x, y].some((part) => part !== undefined);
}

function checkTarget({ ref, name, role, text, x, y, picture }: Target): void {
  const ways = [ref, name ?? role, text, x ?? y].filter((way) => way !== undefined);
  if (ways.length !== 1)
    throw new ShotboxError('bad-input', 'give one target: ref, or name (and role), or text, or x and y');
  if ((x === undefined) !== (y === undefined)) throw new ShotboxError('bad-input', 'give both x and y');
  if (picture !== undefined && x === undefined) throw new ShotboxError('bad-input', 'picture goes with x and y');
}

/** The ref that a target gives, spelled `@e7`. Models also write `e7`, and put it in `name`. */
function refOf({ ref, name }: Target): string | undefined {
  if (ref === undefined) return name !== undefined && isRef(name) ? name : undefined;
  const spelled = `@${ref.trim().replace(/^@/, '')}`;
  if (isRef(spelled)) return spelled;
  throw new ShotboxError(
    'bad-input',
    `${quote(ref)} is not a ref: give one from a snapshot, such as @e7, or give name`,
  );
}

/**
 * How to find the target in the tree; undefined when only pixels can tell where it is. A window that has nodes among
 * `lastSeen` need not be read to learn that it has a tree.
 */
export async function nodeQueryOf(
  screen: Screen,
  target: Target,
  deadline: Deadline,
  lastSeen: readonly A11yNode[] = [],
): Promise<NodeQuery | undefined> {
  checkTarget(target);
  const { name, role, nth, window } = target;
  const ref = refOf(target);
  if (ref) return screen.refs.targetOf(ref).kind === 'node' ? { name: ref } : undefined;
  // With nothing to read pixels by, a tree may still know where the text is.
  const unreadable = target.text !== undefined && screen.a11y !== undefined && !findTool(tesseract);
  if (name === undefined && role === undefined && !unreadable) return undefined;
  using finding = deadline.child(findWithinMs);
  const front = await findWindow(screen, window, finding);
  const tellOfFront = (nodes: readonly A11yNode[]): boolean =>
    treeless({ windows: [front], tree: { nodes } }).length === 0;
  const hasTree = tellOfFront(lastSeen) || tellOfFront((await treeOf(screen, deadline, front.id)).nodes);
  if (unreadable) return hasTree ? { text: target.text, nth, window } : undefined;
  if (hasTree || name === undefined) return { name, role, nth, window };
  // The name may be in another window's tree.
  const elsewhere =
    window === undefined && new Pattern(name).select((await treeOf(screen, deadline)).nodes, (node) => node.name);
  return elsewhere && elsewhere.length > 0 ? { name, role, nth } : undefined;
}

async function reachPoint(
  screen: Screen,
  { x, y, picture, window }: Target & Point,
  deadline: Deadline,
): Promise<Point> {
  const point = picturesOf(screen).viewOf(picture).pointOnScreen({ x, y });
  if (window === undefined) return requireOnScreen(screen, point);
  const found = await findWindow(screen, window, deadline);
  const corner = picture === undefined ? { x: 0, y: 0 } : found;
  return takeAim(screen, { x: point.x - corner.x, y: point.y - corner.y, window: found.id }, deadline);
}

/** Finds a target that has no node. With `field`, drawn text is the label of what is wanted. */
export async function reachInPixels(
  screen: Screen,
  target: Target & { field?: boolean },
  deadline: Deadline,
): Promise<Reached> {
  const { x, y, window, nth, field } = target;
  // Reading a full screen for the first time takes a busy machine a while.
  using finding = deadline.child(x === undefined ? 2 * findWithinMs : findWithinMs);
  if (x !== undefined && y !== undefined)
    return { point: await reachPoint(screen, { ...target, x, y }, finding), what: `${x},${y}` };
  const ref = refOf(target);
  const drawn = await reachDrawn(screen, { text: ref ?? target.text ?? target.name!, window, nth, field }, finding);
  return { point: requireOnScreen(screen, centreOf(drawn)), what: drawn.text ? quote(drawn.text) : `box ${ref}` };
}

/** Waits for the target to be there, in view and uncovered. */
export async function reach(screen: Screen, target: Target, deadline: Deadline): Promise<Reached> {
  const name = await nodeQueryOf(screen, target, deadline);
  if (!name) return reachInPixels(screen, target, deadline);
  using finding = deadline.child(findWithinMs);
  const { node, point } = await aimAtNode(screen, name, finding);
  return { point, what: describeNode(node) };
}
