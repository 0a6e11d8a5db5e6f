// Widgets that are drawn over a node in its own window: aiming round them, and telling whether they take the pointer.
import {
  ancestorsOf,
  descendantsOf,
  describeNode,
  drawnOver,
  innerDialogsOf,
  isDialog,
  isImage,
  isInside,
  liesUnderList,
  parentOf,
  type A11yNode,
} from '@shotbox/a11y/internal';
import {
  centreOf,
  contains,
  formatPoint,
  intersect,
  type Deadline,
  type Point,
  type Rect,
} from '@shotbox/core/internal';
import type { Screen } from '../screen.js';
import type { Found } from '../tree/find-node.js';
import { controlsIn } from '../tree/obstacles.js';
import { isField, isOperable } from '../tree/query.js';
import { aimAt, freeBoxes, reachOf } from './aim.js';
import { highlights, mayHighlight } from './highlight.js';
import { hitTest, hitTestRoot, needsNoScrolling, pageOf } from './hit-test.js';

type Nodes = readonly A11yNode[];

/** `doubt` names what lies over the point, when it could not be told whether that lets the pointer through. */
export type Aim = { point: Point; doubt?: string } | { covered: string };

/** How many points of one node a program is asked about. */
const maxHitTests = 5;

/** It surely takes the pointer. A plain box, a label or a picture may let it through. */
function isSolid(nodes: Nodes, cover: A11yNode, node: A11yNode): boolean {
  const layers = [cover, ...ancestorsOf(nodes, cover).filter((outer) => !isInside(node, outer))];
  return (
    !isInside(node, cover) &&
    layers.some((layer) => isOperable(layer) || isDialog(layer) || layer.role === 'scroll bar')
  );
}

/** What a page keeps in place while the rest scrolls under it. */
function isBanner(nodes: Nodes, cover: A11yNode, node: A11yNode): boolean {
  return [cover, ...ancestorsOf(nodes, cover)].some(
    (layer) => /^(?:heading|(?:column )?header|footer|landmark)$/.test(layer.role) && !isInside(node, layer),
  );
}

/** A click that misses it shows afterwards: it is not toggled, selected or focused. */
function showsMiss(node: A11yNode): boolean {
  return (
    isField(node) ||
    node.states.includes('selectable') ||
    /^(?:check box|radio button|switch|combo box)$/.test(node.role)
  );
}

/** The other controls that a cover lies over, and is no part of. */
function controlsUnder(nodes: Nodes, cover: A11yNode, node: A11yNode): A11yNode[] {
  const window = ancestorsOf(nodes, node).at(-1)!;
  return nodes
    .slice(window.index, cover.index > node.index ? cover.index : window.end)
    .filter(
      (other) =>
        isOperable(other) && other.visibleBounds && contains(cover.visibleBounds!, centreOf(other.visibleBounds)),
    )
    .filter(
      (other) =>
        other.id !== node.id &&
        !other.inPopup &&
        ![node, cover].some((own) => isInside(other, own) || isInside(own, other)),
    );
}

function describeCover(nodes: Nodes, cover: A11yNode, node: A11yNode): string {
  const layers = [cover, ...ancestorsOf(nodes, cover).filter((outer) => !isInside(node, outer))];
  const named = layers.find(isDialog) ?? layers.find(isOperable) ?? layers.find(({ name }) => name);
  if (isInside(node, cover)) return 'something with no node';
  return named ? describeNode(named) : `an unnamed ${cover.role}`;
}

function covered({ node, tree: { nodes } }: Found, cover: A11yNode, point?: Point): Aim {
  const layer = ancestorsOf(nodes, cover).findLast((outer) => !isInside(node, outer)) ?? cover;
  // A dialog with no role is often a backdrop, and then a card beside it in the tree.
  const over = isInside(node, cover)
    ? []
    : nodes.slice(layer.index, (layer.index > node.index ? parentOf(nodes, layer)! : layer).end);
  const controls = isOperable(cover)
    ? ''
    : controlsIn(
        over.filter(
          (other) => other.visibleBounds && layer.visibleBounds && intersect(other.visibleBounds, layer.visibleBounds),
        ),
      );
  const lines = [
    `${describeCover(nodes, cover, node)} is drawn over it`,
    controls && `in front are ${controls}`,
    point && `if that lets the pointer through, use the point ${formatPoint(point)}`,
  ];
  return { covered: lines.filter(Boolean).join('\n') };
}

/** Where the program says that the pointer would reach the node. Undefined if it does not say. */
async function aimByHitTest(
  screen: Screen,
  found: Found,
  root: A11yNode,
  first: Point,
  deadline: Deadline,
): Promise<Aim | undefined> {
  const {
    node,
    tree: { nodes },
  } = found;
  const avoided: Rect[] = [];
  let miss: { cover: A11yNode; point: Point } | undefined;
  for (
    let point: Point | undefined = first;
    point && avoided.length < maxHitTests;
    point = aimAt(nodes, node, avoided)
  ) {
    const hit = await hitTest(screen, found, root, point, deadline);
    if (!hit?.visibleBounds) break;
    const holdsIt = isInside(node, hit);
    // Words leave the pointer to their element, and a picture may to its control.
    const isItsHolder = holdsIt && (isOperable(hit) || (hit.index === node.parent && (!isImage(node) || hit !== root)));
    if (hit.id === node.id || isInside(hit, node) || (isItsHolder && !isOperable(node))) return { point };
    if (!miss && liesUnderList(nodes, node, hit) && (await needsNoScrolling(screen, node, deadline))) return { point };
    miss ??= { cover: hit, point };
    // What holds it is hit between the lines of a link that wraps, and through a cover that has no node.
    const { width, height } = node.visibleBounds!;
    const near = {
      x: point.x - (width >> 2),
      y: point.y - (height >> 2),
      width: 1 + (width >> 1),
      height: 1 + (height >> 1),
    };
    avoided.push(holdsIt ? near : reachOf(hit));
  }
  if (!miss) return undefined;
  // A page styles a check box or a field by drawing over it, and hands the click on.
  const { cover, point } = miss;
  const isOwnLook = isInside(node, cover)
    ? cover !== root && descendantsOf(nodes, cover).filter(isOperable).length === 1
    : !isSolid(nodes, cover, node) && !isBanner(nodes, cover, node) && controlsUnder(nodes, cover, node).length === 0;
  return isOwnLook && showsMiss(node) ? { point, doubt: describeCover(nodes, cover, node) } : covered(found, cover);
}

/** Whether a button under the cover shows that the pointer gets through. Undefined when there is none to try. */
async function letsPointerThrough(
  screen: Screen,
  { node, tree: { nodes } }: Found,
  cover: A11yNode,
  deadline: Deadline,
): Promise<boolean | undefined> {
  const others = controlsUnder(nodes, cover, node);
  const window = ancestorsOf(nodes, node).at(-1)!.visibleBounds;
  let verdict: boolean | undefined;
  for (const button of [node, ...others].filter(mayHighlight).slice(0, 2)) {
    const solid = drawnOver(nodes, button).filter((other) => isSolid(nodes, other, button));
    const on = aimAt(nodes, button, solid.map(reachOf));
    // Within the cover if there is room, so that its own highlight does not change.
    const [away] = [cover.visibleBounds, window].flatMap((box) => (box ? freeBoxes(box, [reachOf(button)]) : []));
    if (!on || !contains(cover.visibleBounds!, on)) continue;
    const { width, height } = screen.display.size;
    verdict = await highlights(
      screen,
      button,
      { on, away: away ? centreOf(away) : { x: width - 1, y: height - 1 } },
      deadline,
    );
    if (verdict) break;
  }
  return verdict;
}

/** A dialog that is drawn in the window may have a backdrop with no node, so it is taken to be as large as the window. */
function backdropOf(nodes: Nodes, node: A11yNode): A11yNode | undefined {
  const dialog = innerDialogsOf(nodes, node).find(({ role, index }) => role === 'dialog' && index >= node.end);
  const visibleBounds = ancestorsOf(nodes, node).at(-1)?.visibleBounds;
  return dialog && visibleBounds && !node.inPopup ? { ...dialog, visibleBounds } : undefined;
}

/** The point to aim at, by the tree alone. It is under a cover only when there is no other. */
export function firstAim({ node, tree: { nodes } }: Found): Point | undefined {
  const covers = drawnOver(nodes, node);
  const solid = covers.filter((cover) => isSolid(nodes, cover, node));
  return aimAt(nodes, node, covers.map(reachOf)) ?? aimAt(nodes, node, solid.map(reachOf)) ?? aimAt(nodes, node, []);
}

/** Whether the pointer would reach a node at `point`, or at another of its points. Finding out may move the pointer. */
export async function checkAim(screen: Screen, found: Found, point: Point, deadline: Deadline): Promise<Aim> {
  const {
    node,
    tree: { nodes },
  } = found;
  const [root, page] = [await hitTestRoot(screen, found, deadline), pageOf(found)];
  const at = drawnOver(nodes, node).filter(({ visibleBounds }) => contains(visibleBounds!, point));
  const solid = at.findLast((cover) => isSolid(nodes, cover, node));
  // A page knows nothing of what its browser draws over it.
  if (solid && page && !isInside(solid, page)) return covered(found, solid);
  const tested = root && (await aimByHitTest(screen, found, root, point, deadline));
  if (tested) return tested;
  if (solid) return covered(found, solid);
  const cover = page ? undefined : (at[0] ?? backdropOf(nodes, node));
  if (!cover) return { point };
  const through = await letsPointerThrough(screen, found, cover, deadline);
  if (through) return { point };
  return through === undefined && (showsMiss(node) || !isOperable(node))
    ? { point, doubt: describeCover(nodes, cover, node) }
    : covered(found, cover, point);
}
