// The parts of a window that draw what no node tells of. Each rule goes by role and shape.
import { childrenOf, descendantsOf, parentOf, type A11yNode } from '@shotbox/a11y/internal';
import { isBareSurface } from '../tree/partial.js';

type Nodes = readonly A11yNode[];

const maxHeadingsPx = 96;
const maxRulerPx = 22;
const slackPx = 2;
/** A smaller item has no room for a name. */
const minItemPx = { width: 32, height: 14 };

/** The strip along the top or the side of a sheet, which only numbers its columns or rows. */
function isHeadings(nodes: Nodes, node: A11yNode): boolean {
  const [box, parent] = [node.bounds, parentOf(nodes, node)];
  if (!box || !parent || Math.min(box.width, box.height) > maxHeadingsPx) return false;
  const same = (...pairs: [number, number][]): boolean => pairs.every(([a, b]) => Math.abs(a - b) <= slackPx);
  return childrenOf(nodes, parent).some(
    ({ role, bounds: sheet }) =>
      role === 'document spreadsheet' &&
      sheet !== undefined &&
      (same([box.y + box.height, sheet.y]) || same([box.x + box.width, sheet.x])),
  );
}

/** A thin strip that runs along the top or the side of a canvas, and is as long. */
function isRuler({ bounds: box, windowId }: A11yNode, parts: Nodes): boolean {
  if (!box || Math.min(box.width, box.height) > maxRulerPx) return false;
  const near = (...gaps: number[]): boolean => gaps.every((gap) => Math.abs(gap) <= 2 * slackPx);
  return parts.some(
    ({ bounds: canvas, windowId: otherId }) =>
      otherId === windowId &&
      canvas !== undefined &&
      Math.min(canvas.width, canvas.height) > maxHeadingsPx &&
      (near(box.y + box.height - canvas.y, box.x - canvas.x, box.width - canvas.width) ||
        near(box.x + box.width - canvas.x, box.y - canvas.y, box.height - canvas.height)),
  );
}

/** The items in view of a view that gives each a node and none a name. */
export function namelessItemsOf(nodes: Nodes, node: A11yNode): A11yNode[] {
  const isNameless = ({ role, name, text, index, end, states }: A11yNode): boolean =>
    (role === 'icon' || role === 'list item') && !name && !text && end === index + 1 && states.includes('selectable');
  if (!node.visibleBounds || node.end === node.index + 1 || !isNameless(nodes[node.index + 1]!)) return [];
  const items = descendantsOf(nodes, node);
  if (!items.every(isNameless)) return [];
  return items.filter(
    ({ visibleBounds: box }) => box && box.width >= minItemPx.width && box.height >= minItemPx.height,
  );
}

/** Whether only pixels tell what it holds. */
export function isDrawnPart(nodes: Nodes, node: A11yNode): boolean {
  return isBareSurface(nodes, node) ? !isHeadings(nodes, node) : namelessItemsOf(nodes, node).length > 0;
}

/** A tree that has not changed is the same array. */
const knownParts = new WeakMap<Nodes, ReadonlySet<A11yNode>>();

/** Those of a whole tree, less its rulers. */
export function drawnPartsOf(nodes: Nodes): ReadonlySet<A11yNode> {
  if (!knownParts.has(nodes)) {
    const parts = nodes.filter((node) => isDrawnPart(nodes, node));
    knownParts.set(nodes, new Set(parts.filter((node) => !isRuler(node, parts))));
  }
  return knownParts.get(nodes)!;
}

/** A view of items takes the keyboard, and is no canvas. */
export function isItemView({ role, states }: A11yNode): boolean {
  return states.includes('focusable') && role !== 'canvas' && role !== 'drawing area';
}

/** A compact view lays its items out in columns, and has its scroll bar along its foot. */
export function goesOnSideways(nodes: Nodes, node: A11yNode): boolean {
  const parent = parentOf(nodes, node);
  const isItsBar = ({ role, bounds, value }: A11yNode): boolean =>
    role === 'scroll bar' && Boolean(bounds && value && bounds.width > bounds.height && value.maximum > value.minimum);
  return parent !== undefined && childrenOf(nodes, parent).some(isItsBar);
}
