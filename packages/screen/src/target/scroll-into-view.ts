// Scroll bars are moved by their values. The wheel comes last, as it turns any slider or combo box that passes under it.
import { ancestorsOf, childrenOf, descendantsOf, describeNode, type A11yNode } from '@shotbox/a11y/internal';
import { centreOf, enclose, intersect, ShotboxError, type Deadline } from '@shotbox/core/internal';
import { inputHandled, pause, type Screen } from '../screen.js';
import { settle } from '../settle/settle.js';
import { fixedTiming } from '../timing.js';
import { follow, followFor, type Found } from '../tree/find-node.js';
import { accessibilityOf } from '../tree/read.js';
import { pageOf } from './hit-test.js';
import { uncover } from './point.js';
import { scrollTabs } from './scroll-tabs.js';

type Nodes = readonly A11yNode[];

const axes = [
  { start: 'y', length: 'height' },
  { start: 'x', length: 'width' },
] as const;

/** Enough halvings for any scroll bar. */
const maxSteps = 24;
const minShownPx = 16;

/** Whether enough of it shows to be clicked with confidence. */
export function isWellInView({ visibility, bounds, visibleBounds }: A11yNode): boolean {
  if (visibility !== 'in-view' || !bounds || !visibleBounds) return visibility === 'in-view';
  return axes.every(({ length }) => visibleBounds[length] >= Math.min(minShownPx, bounds[length] / 2));
}

/** Toolkits put them beside what they scroll, or each in a box of its own there. */
function scrollBarsOf(nodes: Nodes, pane: A11yNode): A11yNode[] {
  const unboxed = childrenOf(nodes, pane).map((child) =>
    child.end === child.index + 2 && child.role !== 'scroll bar' ? nodes[child.index + 1]! : child,
  );
  return unboxed.filter(({ role, value }) => role === 'scroll bar' && value && value.maximum > value.minimum);
}

/** How far `pane` must scroll down, or else right. Infinite when only the direction is known. */
function distanceTo(nodes: Nodes, node: A11yNode, pane: A11yNode, upright: boolean): number {
  const { start, length } = axes[upright ? 0 : 1];
  const outer = pane.visibleBounds ?? pane.bounds;
  const viewport = node.parent === pane.index && outer && node.viewport && intersect(node.viewport, outer);
  const [box, view] = [node.bounds, viewport || outer];
  if (box && view) {
    const margin = Math.min(box[length], view[length] / 2, 2 * minShownPx);
    const centre = centreOf(box)[start];
    const shows = box[start] + box[length] - margin >= view[start] && box[start] + margin <= view[start] + view[length];
    return shows ? 0 : centre - centreOf(view)[start];
  }
  // GTK 3 gives no place for what is scrolled away, but it lies on one side of what shows.
  const shown = contentOf(nodes, pane);
  const { cell } = node;
  const order = (other: A11yNode): number =>
    cell && other.cell
      ? upright
        ? other.cell.row - cell.row
        : other.cell.column - cell.column
      : other.index - node.index;
  if (shown.every((other) => order(other) < 0)) return Infinity;
  return shown.every((other) => order(other) > 0) ? -Infinity : 0;
}

export interface ScrollOptions {
  /** What must come into view, when that is not all of the node. */
  part: (node: A11yNode) => A11yNode;
  /** A button is down, and toolkits then keep the wheel from their lists. */
  dragging?: boolean;
}

/** Undefined once the node has gone. */
type LookAgain = () => Promise<Found | undefined>;

/** The list or pane that a node scrolls in. */
export function paneOf({ node, tree }: { node: A11yNode; tree: { nodes: Nodes } }): A11yNode | undefined {
  return ancestorsOf(tree.nodes, node).find(({ role }) =>
    /^(?:table|tree|list|scroll pane)\b(?! (?:cell|row|item))/.test(role),
  );
}

/** A menu that is taller than the screen scrolls too. Its node may be the item that opened it, so its items tell where it is. */
function menuOf({ node, tree }: Found): A11yNode | undefined {
  const menu = node.inPopup && node.role.includes('menu') ? tree.nodes[node.parent!] : undefined;
  const boxes = menu?.role.endsWith('menu')
    ? childrenOf(tree.nodes, menu).flatMap((item) => item.visibleBounds ?? [])
    : [];
  return menu && boxes.length > 0 ? { ...menu, visibleBounds: boxes.reduce(enclose) } : undefined;
}

/** What a pane shows, less its headers and scroll bars. */
function contentOf(nodes: Nodes, pane: A11yNode): A11yNode[] {
  return descendantsOf(nodes, pane).filter(
    (other) =>
      other.visibility === 'in-view' &&
      other.end === other.index + 1 &&
      other.role !== 'scroll bar' &&
      !other.role.endsWith('header'),
  );
}

/** A scroll bar's units are its program's own: pixels are tried first, and the range is halved from there. */
async function seek(
  screen: Screen,
  start: Found,
  ids: { pane: string; bar: string },
  lookAgain: LookAgain,
  deadline: Deadline,
): Promise<Found | undefined> {
  let [low, high] = [-Infinity, Infinity];
  let found: Found | undefined = start;
  for (let step = 0; found && step < maxSteps && !isWellInView(found.node); step++) {
    const { nodes } = found.tree;
    const [pane, bar] = [ids.pane, ids.bar].map((id) => nodes.find((node) => node.id === id));
    const upright = !bar?.bounds || bar.bounds.height >= bar.bounds.width;
    const distance = pane && bar ? distanceTo(nodes, found.node, pane, upright) : 0;
    if (distance === 0 || !bar?.value) break;
    const { current, minimum, maximum } = bar.value;
    if (distance > 0) low = current;
    else high = current;
    const guess = Math.max(minimum, Math.min(maximum, current + distance));
    const usable = step < 2 && Number.isFinite(distance) && guess > low && guess < high;
    const middle = (Math.max(low, minimum) + Math.min(high, maximum)) / 2;
    const next = usable ? guess : distance > 0 ? Math.ceil(middle) : Math.floor(middle);
    if (next <= low || next >= high || !(await accessibilityOf(screen).setValue(bar, next, deadline))) break;
    found = await lookAgain();
  }
  return found;
}

/** A grid of GTK 3 lists its children in any order, so one with no place is looked for a page at a time. */
async function sweep(
  screen: Screen,
  start: Found,
  barId: string,
  lookAgain: LookAgain,
  deadline: Deadline,
): Promise<Found | undefined> {
  const bar = start.tree.nodes.find(({ id }) => id === barId);
  if (start.node.bounds || start.node.cell || !bar?.value || !bar.bounds) return start;
  const { minimum, maximum } = bar.value;
  const page = 0.8 * Math.max(bar.bounds.height, bar.bounds.width);
  let found: Found | undefined = start;
  for (let step = 0; found && !found.node.bounds && step < 4 * maxSteps; step++) {
    const next = Math.min(maximum, minimum + step * page);
    if (!(await accessibilityOf(screen).setValue(bar, next, deadline))) break;
    found = await lookAgain();
    if (next === maximum) break;
  }
  return found;
}

/** How many nodes lie between a node and the middle of what its pane shows. */
function itemsAway(found: Found): number {
  const shown = contentOf(found.tree.nodes, paneOf(found) ?? found.node).filter(({ bounds }) => bounds);
  return found.node.index - (shown[shown.length >> 1] ?? found.node).index;
}

/** For a list whose scroll bars are not in the tree, as in Qt. One click of the wheel shows how many more it takes. */
async function wheel(
  screen: Screen,
  start: Found,
  upright: boolean,
  lookAgain: LookAgain,
  deadline: Deadline,
): Promise<Found | undefined> {
  const along = upright ? 'y' : 'x';
  let found: Found | undefined = start;
  let perClick = 0;
  for (let step = 0; found && step < maxSteps && !isWellInView(found.node); step++) {
    const { node, tree }: Found = found;
    const pane = menuOf(found) ?? paneOf(found);
    const distance = pane ? distanceTo(tree.nodes, node, pane, upright) : 0;
    if (!pane?.visibleBounds || distance === 0) break;
    const point = centreOf(pane.visibleBounds);
    const window = (await screen.display.windows.list()).find(({ id }) => id === node.windowId);
    if (window && !node.inPopup) await uncover(screen, window, point, deadline);
    // Java gives no place for an item that is scrolled away, so its distance is counted in items.
    const offsetIn = (now: Found): number => (node.bounds ? (now.node.bounds ?? node.bounds)[along] : itemsAway(now));
    const [offset, away] = [offsetIn(found), node.bounds ? distance : itemsAway(found)];
    const clicks = Math.sign(distance) * (perClick ? Math.max(1, Math.round(Math.abs(away) / perClick)) : 1);
    await screen.mouse.scroll(point, upright ? { dy: clicks } : { dx: clicks }, deadline);
    found = await lookAgain();
    // A program may be slow to take a turn of the wheel, as Swing is.
    if (found && offsetIn(found) === offset) {
      const { tree: last } = found;
      const hasMoved = (now: A11yNode | undefined, nodes: Nodes): boolean =>
        !now || offsetIn({ node: now, tree: { ...last, nodes: [...nodes] } }) !== offset;
      await followFor(screen, node, screen.timing.briefLagMs, deadline, hasMoved);
      found = await lookAgain();
    }
    // Once it has a place, it is measured anew.
    if (!node.bounds && found?.node.bounds) perClick = 0;
    else if (!found || (perClick = Math.abs((offsetIn(found) - offset) / clicks)) === 0) break;
  }
  return found;
}

/** How far inside a list's edge a drag rests to scroll it. Qt scrolls within 16 pixels. */
const edgePx = 6;

/** Rests a drag at the edge of a list, as a person does, for as long as that brings the node nearer. */
async function dragAtEdge(
  screen: Screen,
  start: Found,
  upright: boolean,
  lookNow: LookAgain,
  deadline: Deadline,
): Promise<Found | undefined> {
  const { start: along, length } = axes[upright ? 0 : 1];
  let found: Found | undefined = start;
  let [last, movedAtMs, restingFor] = ['', 0, 0];
  while (found && !isWellInView(found.node)) {
    const pane = paneOf(found);
    const direction = pane ? Math.sign(distanceTo(found.tree.nodes, found.node, pane, upright)) : 0;
    const content = pane ? contentOf(found.tree.nodes, pane).filter(({ visibleBounds }) => visibleBounds) : [];
    if (direction === 0 || content.length === 0) break;
    const now = JSON.stringify([found.node.bounds, content[0]!.name]);
    if (now !== last) [last, movedAtMs] = [now, performance.now()];
    if (performance.now() - movedAtMs > screen.timing.edgeScrollMs) break;
    const view = content.map(({ visibleBounds }) => visibleBounds!).reduce(enclose);
    const edge = view[along] + (direction > 0 ? view[length] - edgePx : edgePx);
    // One move begins the drag or enters the list, and the next starts its timer, which any further one would put back.
    for (const offset of direction === restingFor ? [] : [2, 1, 0]) {
      await screen.mouse.move({ ...centreOf(view), [along]: edge - direction * offset }, deadline);
      await inputHandled(screen, deadline);
    }
    restingFor = direction;
    await pause(fixedTiming.twoFramesMs, deadline);
    found = await lookNow();
    if (found && isWellInView(found.node)) await screen.mouse.move(centreOf(view), deadline);
  }
  return found;
}

/** Brings a node into view, or fails. It may also be gone by the end, as a row of a list that reuses them is. */
export async function scrollIntoView(
  screen: Screen,
  start: Found,
  { part, dragging }: ScrollOptions,
  deadline: Deadline,
): Promise<void> {
  const { node, tree } = start;
  const notYet = `${describeNode(node)} did not come into view`;
  const lookNow: LookAgain = () =>
    follow(screen, node, deadline, (now, tree) => ({ found: now && { node: part(now), tree } }));
  const lookAgain: LookAgain = () => settle(screen, 'scrolled', deadline, { window: node.windowId }).then(lookNow);
  deadline.note(notYet);
  const panes = ancestorsOf(tree.nodes, node).flatMap((pane) =>
    scrollBarsOf(tree.nodes, pane).map((bar) => ({ pane: pane.id, bar: bar.id })),
  );
  let found: Found | undefined = { node: part(node), tree };
  // The outermost first, for an inner one cannot say what it shows while it is out of view itself; then once more.
  for (const ids of [...panes.toReversed(), ...panes]) found &&= await seek(screen, found, ids, lookAgain, deadline);
  for (const ids of panes.toReversed()) {
    if (!found || found.node.bounds) break;
    found = await sweep(screen, found, ids.bar, lookAgain, deadline);
    found &&= await seek(screen, found, ids, lookAgain, deadline);
  }
  if (found && !dragging) found = await scrollTabs(screen, found, isWellInView, lookAgain, deadline);
  if (!found || isWellInView(found.node)) return;
  // That shows some of the node, which may not be the part that is wanted.
  if (node.visibility !== 'in-view' || found.node.visibility === 'in-view') {
    if (await accessibilityOf(screen).scrollTo(node, deadline))
      return follow(screen, node, deadline, (now) =>
        !now || now.visibility === 'in-view' ? { found: undefined } : { notYet },
      );
  }
  for (const upright of [true, false]) {
    found &&= await (dragging
      ? dragAtEdge(screen, found, upright, lookNow, deadline)
      : wheel(screen, found, upright, lookAgain, deadline));
  }
  if (!found || found.node.visibility === 'in-view') return;
  const details = ['it is cut off by its window or by the screen: resize the window, or use a larger screen'];
  throw new ShotboxError('not-actionable', `${describeNode(node)} is out of view, and nothing scrolls to it`, {
    details,
  });
}

/**
 * Asks a page to scroll a node clear of a header or banner, and says whether it took the request. The far edge works
 * in boxes within boxes. The middle is for a page with something at both edges, and may hide a node in a small box.
 */
export async function scrollClear(
  screen: Screen,
  found: Found,
  to: 'far edge' | 'middle',
  deadline: Deadline,
): Promise<boolean> {
  const [view, { node }] = [pageOf(found)?.visibleBounds, found];
  if (!view || !node.bounds) return false;
  const down = (centreOf(view).y - centreOf(node.bounds).y) / node.bounds.height;
  const a11y = accessibilityOf(screen);
  const took = await (to === 'middle'
    ? a11y.scrollBy(node, down, deadline)
    : a11y.scrollTo(node, deadline, down > 0 ? 'bottom' : 'top'));
  if (took) await settle(screen, 'scrolled', deadline, { window: node.windowId });
  return took;
}
