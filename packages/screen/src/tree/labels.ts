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

const isTick = ({ role }: A11yNode): boolean => /^(?:check box|radio button|switch|toggle button)$/.test(role);

/** The control beside a label, unless that shows words of its own, as a button or a named check box does. */
function nextTo(label: A11yNode, side: 'left' | 'right', things: Nodes): A11yNode | undefined {
  const next = neighbour(label, side, things);
  if (!next || !isControl(next)) return undefined;
  const hasWords = next.spokenName !== '' && (side === 'left' || isTick(next) || /^(?:button|link)$/.test(next.role));
  return hasWords || (side === 'left' && next.role === 'button') ? undefined : next;
}

/** Whether the labels and controls that alternate from here to one side end in a label. */
function endsInLabel(from: A11yNode, side: 'left' | 'right', things: Nodes): boolean {
  const next = isControl(from) ? neighbour(from, side, things) : nextTo(from, side, things);
  return next && isControl(next) !== isControl(from) ? endsInLabel(next, side, things) : !isControl(from);
}

/** Between two controls, a label goes with the one that its line pairs it with, or else with a much nearer one. */
function nearerOrAlternating(
  label: A11yNode,
  { leading, trailing }: Record<'leading' | 'trailing', A11yNode>,
  things: Nodes,
): A11yNode | undefined {
  const [startsWithLabel, endsWithLabel] = [endsInLabel(label, 'left', things), endsInLabel(label, 'right', things)];
  if (startsWithLabel !== endsWithLabel) return startsWithLabel ? leading : trailing;
  const [toLeading, toTrailing] = [
    sides.right!(label.bounds!, leading.bounds!)!,
    sides.left!(label.bounds!, trailing.bounds!)!,
  ];
  if (Math.abs(toLeading - toTrailing) < label.bounds!.height) return undefined;
  return toLeading < toTrailing ? leading : trailing;
}

/** The control on a label's line that it names, or else the one just under it. Undefined when the layout leaves doubt. */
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
  const [leading, trailing] = [nextTo(label, 'right', placed), nextTo(label, 'left', placed)];
  if (leading && trailing) return nearerOrAlternating(label, { leading, trailing }, placed);
  const below = neighbour(label, 'below', placed);
  const before = below && neighbour(below, 'left', placed);
  if (!leading && below && isControl(below) && !isTick(below) && !(before && isLabel(before))) return below;
  // Words after a field are its unit or a hint, unless nothing else names it.
  return leading ?? (trailing && (isTick(trailing) || !endsInLabel(trailing, 'left', placed)) ? trailing : undefined);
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
