// Before input goes to a node, it is the only match, enabled, in view, uncovered and still, and the pointer is on it.
import { describeNode, movesWhenHovered, type A11yNode } from '@shotbox/a11y/internal';
import {
  centreOf,
  formatRect,
  sameRect,
  ShotboxError,
  type Deadline,
  type Point,
  type PollResult,
} from '@shotbox/core/internal';
import type { Screen } from '../screen.js';
import { inputHandled } from '../settle/stillness.js';
import type { NodeQuery } from '../tree/query.js';
import { accessibilityOf } from '../tree/read.js';
import { untilNode, type Found, type MatchPreference } from './find-node.js';
import { hiddenModalOver } from './hidden-modal.js';
import { describeModal, modalOver, popupInTheWay } from './obstacles.js';
import { uncover } from './point.js';
import { isWellInView, scrollIntoView } from './scroll-into-view.js';

export interface Reached extends Found {
  /** Undefined for a node in a popover that the display cannot see. */
  point: Point | undefined;
}

export interface ReachOptions extends MatchPreference {
  /** For a hover or a scroll, which a disabled node takes too. */
  evenIfDisabled?: boolean;
  /** The nodes when the screen last came to rest. One that is where it was then need not be watched for movement. */
  atRest?: readonly A11yNode[];
}

/** Two frames, in which anything that is sliding will have moved. */
const stillForMs = 34;

/** The middle, but for a combo box, whose arrow is at its end, and a spin button, whose own buttons are. */
function pointOn({ role, visibleBounds: box }: A11yNode): Point | undefined {
  if (!box) return undefined;
  const centre = centreOf(box);
  if (role === 'combo box') return { ...centre, x: Math.max(centre.x, box.x + box.width - 12) };
  return role === 'spin button' ? { ...centre, x: box.x + Math.min(box.width >> 2, 16) } : centre;
}

export async function reachNode(
  screen: Screen,
  query: NodeQuery,
  options: ReachOptions,
  deadline: Deadline,
): Promise<Reached> {
  const { windows } = screen.display;
  let aimedAt = '';
  let scrolled = '';

  /** Undefined when something was done, after which it must look again. */
  async function approach({ node, tree }: Found): Promise<PollResult<Reached | undefined>> {
    const notYet = (why: string) => ({ notYet: `${describeNode(node)} did not become ready\n${why}` });
    if (node.states.includes('disabled') && !options.evenIfDisabled) return notYet('it is disabled');
    const shown = await windows.list();
    const window = shown.find(({ id }) => id === node.windowId);
    // Its own window may be all that was read, and the dialog over it is another.
    const dialogs = shown.filter(
      ({ parentId, id }) => parentId !== undefined && !tree.windows.some((read) => read.id === id),
    );
    const more =
      dialogs.length > 0
        ? await accessibilityOf(screen).read({ windowIds: dialogs.map(({ id }) => id) }, deadline)
        : undefined;
    const modal = modalOver(tree.nodes, node, shown) ?? (more && modalOver(more.nodes, node, shown));
    if (modal) return notYet(describeModal(modal.window));
    const hidden = await hiddenModalOver(screen, node, shown, deadline);
    if (hidden) return notYet(describeModal(hidden.title));
    const point = pointOn(node);
    const popup = popupInTheWay(tree.nodes, node, point);
    if (popup) return notYet(`${popup}: close it first, as with Escape`);

    const place = `${node.id} ${node.visibility} ${node.bounds ? formatRect(node.bounds) : ''}`;
    if (!isWellInView(node) && scrolled !== place) {
      scrolled = place;
      await scrollIntoView(screen, { node, tree }, deadline);
      return { found: undefined };
    }
    if (node.visibility !== 'in-view') return notYet('it is out of view');
    if (!point && (node.bounds || !node.inPopup)) return notYet('it has no place on the screen');
    if (aimedAt === place) return { found: { node, tree, point } };
    aimedAt = place;
    if (point && window && !node.inPopup) await uncover(screen, window, point, deadline);
    const was = options.atRest?.find(({ id }) => id === node.id)?.bounds;
    const stayed = was && node.bounds && sameRect(was, node.bounds) && window?.focused && !movesWhenHovered(node);
    if (stayed) return { found: { node, tree, point } };
    // Some programs, such as Calc, correct the places that they report once the pointer has been over them.
    if (point) await screen.mouse.move(point, deadline);
    await inputHandled(screen, deadline);
    deadline.note(`${describeNode(node)} did not hold still`);
    await deadline.race(new Promise((resolve) => setTimeout(resolve, stillForMs)));
    return { found: undefined };
  }

  for (;;) {
    const reached = await untilNode(screen, query, options, deadline, approach);
    if (!reached) continue;
    screen.witness?.aimed({ point: reached.point, node: reached.node, nodes: reached.tree.nodes });
    return reached;
  }
}

/** Where to aim at a node, for a hover, a scroll or a drag. */
export async function aimAtNode(
  screen: Screen,
  query: NodeQuery,
  deadline: Deadline,
): Promise<{ node: A11yNode; point: Point }> {
  const { node, point } = await reachNode(screen, query, { evenIfDisabled: true }, deadline);
  if (point) return { node, point };
  throw unplaced(node);
}

export function unplaced(node: A11yNode): ShotboxError {
  return new ShotboxError(
    'not-actionable',
    `${describeNode(node)} is in a popover whose place this display cannot tell`,
    {
      details: ['use the keyboard, or an X11 session'],
    },
  );
}
