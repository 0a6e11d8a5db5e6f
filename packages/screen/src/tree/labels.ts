// The control that a label stands for.
import { ancestorsOf, controlRoles, isInside, isLabel, type A11yNode } from '@shotbox/a11y/internal';
import { centreOf, type Deadline, type Rect } from '@shotbox/core/internal';
import type { Screen } from '../screen.js';
import { isField, type NodeTest } from './query.js';
import { accessibilityOf } from './read.js';

type Nodes = readonly A11yNode[];

/** Words that may label something: a page's own text comes as a paragraph or a section too. */
export function isCaption(node: A11yNode): boolean {
  return isLabel(node) || /^(?:caption|paragraph|section|heading|accelerator label)$/.test(node.role);
}

const isControl = (node: A11yNode): boolean => controlRoles.has(node.role) || isField(node);
const overlap = (a: number, aLength: number, b: number, bLength: number): number =>
  Math.min(a + aLength, b + bLength) - Math.max(a, b);

/** How far `box` lies from a label, if it is on that side of it. */
const sides: Record<string, (label: Rect, box: Rect) => number | undefined> = {
  right: (label, box) =>
    overlap(label.y, label.height, box.y, box.height) >= Math.min(label.height, box.height) / 2 &&
    centreOf(box).x > label.x + label.width
      ? box.x - label.x - label.width
      : undefined,
  below: (label, box) => {
    const gap = box.y - label.y - label.height;
    return overlap(label.x, label.width, box.x, box.width) > 0 && gap > -label.height / 2 && gap <= 2 * label.height
      ? gap
      : undefined;
  },
  left: (label, box) => sides.right!(box, label),
};

/** The nearest thing on one side of `from`, be it a control or other words. */
function neighbour(from: A11yNode, side: string, things: Nodes): A11yNode | undefined {
  const distances = things.map(
    (thing) => (thing.id === from.id ? undefined : sides[side]!(from.bounds!, thing.bounds!)) ?? Infinity,
  );
  const least = distances.reduce((a, b) => Math.min(a, b), Infinity);
  return least === Infinity ? undefined : things[distances.indexOf(least)];
}

/** The control to a label's right, or else just under it. One that has a label of its own on its left is not its. */
export function controlBeside(nodes: Nodes, label: A11yNode): A11yNode | undefined {
  const window = ancestorsOf(nodes, label).at(-1);
  if (!window) return undefined;
  const inWindow = nodes
    .slice(window.index, window.end)
    .filter(({ inPopup, visibility }) => inPopup === label.inPopup && visibility !== 'hidden');
  const things = inWindow.filter(
    (node) =>
      (isControl(node) || (isLabel(node) && /[\p{L}\p{N}]/u.test(node.name))) &&
      !isInside(node, label) &&
      !isInside(label, node) &&
      !ancestorsOf(nodes, node).some((outer) => isControl(outer) && outer.role !== 'page tab'),
  );
  // GTK 3 gives no place for what is scrolled away. Its neighbour in their own small box will do.
  if (!label.bounds) {
    const together = things.filter(({ parent }) => parent === label.parent);
    return together.length === 1 && isControl(together[0]!) ? together[0] : undefined;
  }
  const placed = things.filter(({ bounds }) => bounds && bounds.width > 0);
  const [right, below] = [neighbour(label, 'right', placed), neighbour(label, 'below', placed)];
  const isAnothers = (control: A11yNode): boolean => {
    const before = neighbour(control, 'left', placed);
    return before !== undefined && isLabel(before);
  };
  const isUnder = below && isControl(below) && !isAnothers(below);
  // A button beside a label, such as Browse, may stand between it and nothing.
  if (right && isControl(right) && !(isUnder && right.role === 'button')) return right;
  return isUnder ? below : undefined;
}

/** By the relation that its program gives, or else by the layout. It is named for the label if it has no name. */
export async function controlOfLabel(
  screen: Screen,
  nodes: Nodes,
  label: A11yNode,
  wanted: NodeTest,
  deadline: Deadline,
): Promise<A11yNode | undefined> {
  const holder = ancestorsOf(nodes, label).find(({ role }) => role === 'label') ?? label;
  const [related] = await accessibilityOf(screen).labelledBy(holder, nodes, deadline);
  const control = related ?? controlBeside(nodes, label);
  const fitting = control ? nodes.slice(control.index, control.end).filter(wanted) : [];
  const found = fitting[0] === control || fitting.length === 1 ? fitting[0] : undefined;
  return found && (found.name ? found : { ...found, name: label.name });
}
