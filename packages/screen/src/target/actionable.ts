// Before input goes to a node, it is enabled, in view, uncovered and still, and the pointer is on it.
import { describeNode, movesWhenHovered, type A11yNode } from '@shotbox/a11y/internal';
import {
  centreOf,
  formatRect,
  intersect,
  sameRect,
  ShotboxError,
  type Deadline,
  type DisplayWindow,
  type Point,
  type PollResult,
} from '@shotbox/core/internal';
import { inputHandled, type Screen } from '../screen.js';
import { fixedTiming } from '../timing.js';
import { untilNode, type Found, type MatchPreference } from '../tree/find-node.js';
import { describeModal, modalOver, popupInTheWay } from '../tree/obstacles.js';
import type { NodeQuery } from '../tree/query.js';
import { accessibilityOf } from '../tree/read.js';
import { hiddenModalOver } from './hidden-modal.js';
import { pointAt, requireInWindow, requireOnScreen, uncover } from './point.js';
import { locatedNode, preparing, resolveNode } from './resolve.js';
import { isWellInView, scrollIntoView } from './scroll-into-view.js';
import { describeLocated, type Located, type LocatedNode, type Target } from './target.js';

/** A target that is ready for input. `point` is undefined for a node in a popover that the display cannot see. */
export type Actionable<Kind extends Located = Located> = Kind & { point: Point | undefined };

export interface ActionableOptions {
  /** Where on it to aim, from its top left corner. */
  position?: Point;
  /** For a hover or a scroll, which a disabled node takes too. */
  evenIfDisabled?: boolean;
  /** Only waits until nothing blocks it. No window is raised, nothing is scrolled, and the pointer stays. */
  inPlace?: boolean;
  /** It is where a drag that is under way is to end. */
  dragging?: boolean;
}

/** A drop target accepts a drag on the moves after the one that enters it. */
const dropApproachPx = 3;

/** The middle, but for a combo box, whose arrow is at its end, and a spin button, whose own buttons are. */
function pointOn({ role, visibleBounds: box }: A11yNode): Point | undefined {
  if (!box) return undefined;
  const centre = centreOf(box);
  if (role === 'combo box') return { ...centre, x: Math.max(centre.x, box.x + box.width - 12) };
  return role === 'spin button' ? { ...centre, x: box.x + Math.min(box.width >> 2, 16) } : centre;
}

/** The node, cut down to the pixel that is aimed at, which is then what must be in view. */
function partOf(node: A11yNode, position: Point | undefined): A11yNode {
  if (!position || !node.bounds) return node;
  const bounds = { ...pointAt(node.bounds, position, describeNode(node)), width: 1, height: 1 };
  const visibleBounds = node.visibleBounds && intersect(bounds, node.visibleBounds);
  return { ...node, bounds, visibleBounds, visibility: visibleBounds ? 'in-view' : 'out-of-view' };
}

/** The title of a dialog that keeps input from a node's window. */
async function dialogOver(
  screen: Screen,
  { node, tree }: Found,
  shown: DisplayWindow[],
  deadline: Deadline,
): Promise<string | undefined> {
  // Its own window may be all that was read, and the dialog over it is another.
  const windowIds = shown
    .filter(({ parentId, id }) => parentId !== undefined && !tree.windows.some((read) => read.id === id))
    .map(({ id }) => id);
  const more = windowIds.length > 0 ? (await accessibilityOf(screen).read({ windowIds }, deadline)).nodes : [];
  const modal = modalOver(tree.nodes, node, shown) ?? modalOver(more, node, shown);
  return modal?.window ?? (await hiddenModalOver(screen, node, shown, deadline))?.title;
}

export async function waitNodeActionable(
  screen: Screen,
  located: LocatedNode,
  options: ActionableOptions,
  deadline: Deadline,
): Promise<Actionable<LocatedNode>> {
  const { position, inPlace, dragging } = options;
  using waiting = preparing(deadline, located.withinMs);
  let aimedAt = '';
  let scrolled = '';

  /** Finds undefined when something was done, after which it must look again. */
  async function approach(found: Found): Promise<PollResult<(Found & { point: Point | undefined }) | undefined>> {
    const { tree } = found;
    const node = partOf(found.node, position);
    const notYet = (why: string) => ({ notYet: `${describeNode(node)} did not become ready\n${why}` });
    if (node.states.includes('disabled') && !options.evenIfDisabled) return notYet('it is disabled');
    const shown = await screen.display.windows.list();
    const window = shown.find(({ id }) => id === node.windowId);
    const point = pointOn(node);
    const ready = { found: { ...found, point } };
    // A drag has had these checks, and its own icon is a popup.
    const dialog = dragging ? undefined : await dialogOver(screen, found, shown, waiting);
    if (dialog !== undefined) return notYet(describeModal(dialog));
    const popup = !dragging && popupInTheWay(tree.nodes, node, point);
    if (popup) return notYet(`${popup}: close it first, as with Escape`);
    if (inPlace) return ready;

    const place = `${node.id} ${node.visibility} ${node.bounds ? formatRect(node.bounds) : ''}`;
    if (!isWellInView(node) && scrolled !== place) {
      scrolled = place;
      await scrollIntoView(screen, found, { part: (whole) => partOf(whole, position), dragging }, waiting);
      return { found: undefined };
    }
    if (node.visibility !== 'in-view') return notYet('it is out of view');
    if (!point && (node.bounds || !node.inPopup)) return notYet('it has no place on the screen');
    if (aimedAt === place) return ready;
    aimedAt = place;
    if (point && window && !node.inPopup) await uncover(screen, window, point, waiting);
    const was = screen.restingNodes.find(({ id }) => id === node.id)?.bounds;
    const stayed =
      was && found.node.bounds && sameRect(was, found.node.bounds) && window?.focused && !movesWhenHovered(node);
    // A list that makes room for what is dragged over it would run from the pointer, so only a scrolled one is watched.
    if (dragging ? !scrolled : stayed) return ready;
    // Some programs, such as Calc, correct the places that they report once the pointer has been over them.
    if (point)
      await screen.mouse.move(dragging ? { ...point, x: Math.max(0, point.x - dropApproachPx) } : point, waiting);
    await inputHandled(screen, waiting);
    waiting.note(`${describeNode(node)} did not hold still`);
    await waiting.race(new Promise((resolve) => setTimeout(resolve, fixedTiming.twoFramesMs)));
    return { found: undefined };
  }

  const first = located.fresh ? await approach(located) : undefined;
  located.fresh = false;
  let ready = first && 'found' in first ? first.found : undefined;
  while (!ready) ready = await untilNode(screen, located.query, located.preference, waiting, approach);
  const { node, tree, point } = ready;
  screen.actionObserver?.aimed({ point, node, nodes: tree.nodes });
  // A dialog may have opened meanwhile, whose control of that name is the one that is meant.
  const same = (['name', 'role', 'windowId'] as const).every((key) => node[key] === located.node[key]);
  return {
    ...(same ? located : locatedNode(ready, located.query, located.preference, located.withinMs)),
    node,
    tree,
    point,
    fresh: false,
  };
}

/** Waits until input at the target would reach it, scrolling it into view and raising its window if need be. */
export async function waitActionable(
  screen: Screen,
  located: Located,
  options: ActionableOptions,
  deadline: Deadline,
): Promise<Actionable> {
  if (located.kind === 'node') return waitNodeActionable(screen, located, options, deadline);
  const { position, inPlace, dragging } = options;
  if (position && located.kind === 'point')
    throw new ShotboxError('bad-input', 'a position is measured from a named target, and a point needs none');
  const point =
    located.kind === 'point'
      ? located.point
      : requireOnScreen(
          screen,
          position ? pointAt(located.box, position, describeLocated(located)) : centreOf(located.box),
        );
  screen.actionObserver?.aimed({ point });
  if (located.window && !inPlace) {
    if (!dragging) await requireInWindow(screen, located.window, point);
    await uncover(screen, located.window, point, deadline);
  }
  return { ...located, point };
}

/** Finds a node, and waits until it is ready for input. */
export async function actionableNode(
  screen: Screen,
  query: NodeQuery & Pick<Target, 'withinMs'>,
  preference: MatchPreference,
  deadline: Deadline,
): Promise<Actionable<LocatedNode>> {
  return waitNodeActionable(screen, await resolveNode(screen, query, preference, deadline), {}, deadline);
}

/** For input that needs a place. */
export function pointOf(target: Actionable): Point {
  if (target.point) return target.point;
  throw new ShotboxError(
    'not-actionable',
    `${describeLocated(target)} is in a popover whose place this display cannot tell`,
    {
      details: ['use the keyboard, or an X11 session'],
    },
  );
}
