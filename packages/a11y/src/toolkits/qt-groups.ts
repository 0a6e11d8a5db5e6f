// Qt's group box labels all that is in it, and lends its title to what has no words of its own. Even a group inside it is
// given that title in place of its own.
import { enclose } from '@shotbox/core/internal';
import { hasState } from '../atspi/protocol.js';
import { shownChildren, type RawNode } from '../atspi/raw-node.js';
import { remembered, withStates } from './qt-nodes.js';

/** One that can be ticked is a check box. */
const isGroup = ({ role, children }: RawNode): boolean =>
  role === 'panel' || (role === 'check box' && children.length > 0);
const takesTitle = (node: RawNode): boolean =>
  isGroup(node) || !/^(?:combo box|label|button|check box|radio button)$/.test(node.role);

/** A group's real title, as it lent it. One field's name may be that field's own, or its label's. */
function titleLentBy(group: RawNode): string {
  const inner = shownChildren(group);
  const labels = new Set(inner.flatMap(({ role, name }) => (role === 'label' ? name : [])));
  const takers = inner.filter((child) => takesTitle(child) && child.name !== '' && !labels.has(child.name));
  const isLent = (one: RawNode): boolean =>
    one.role === 'filler' || isGroup(one) || takers.some((other) => other !== one && other.name === one.name);
  return takers.find(isLent)?.name ?? '';
}

/** `said` is the name that the group gives itself. */
function withoutLent(child: RawNode, title: string, said: string): RawNode {
  const name = child.name === title && takesTitle(child) ? '' : child.name;
  const label = ` ${child.label}`.endsWith(` ${said}`) ? child.label?.slice(0, -said.length).trim() : child.label;
  return name === child.name && label === child.label ? child : { ...child, name, label };
}

const isFillerAlone = (node: RawNode): boolean => node.role === 'filler' && shownChildren(node).every(isFillerAlone);

/**
 * A widget that is made in a group which is not ticked is described before it has its class, and stays a mere filler with no
 * words or value. Together they become one part, which is read from its pixels.
 */
function withFillersAsOne(group: RawNode): RawNode {
  const inner = shownChildren(group);
  const [first] = inner;
  if (!first || !inner.every(isFillerAlone) || !inner.some((one) => hasState(one, 'focusable'))) return group;
  const extents = inner.map((one) => one.extents!).reduce(enclose);
  const part = withStates(first, { focusable: false, focused: false });
  return {
    ...group,
    children: [{ ...part, role: 'grouping', name: '', description: '', label: '', extents, children: [] }],
  };
}

function titled(node: RawNode, title: string): RawNode {
  const lends = isGroup(node) && node.name !== '';
  // A field that is alone in a group may well go by its title.
  const isShared = lends && (title !== node.name || shownChildren(node).length > 1);
  const children = node.children.map((child) => {
    if (!child) return child;
    const inner = lends && isGroup(child) && child.name === title ? asInnerGroup(child) : withOwnTitles(child);
    return isShared ? withoutLent(inner, title, node.name) : inner;
  });
  const isSame = title === node.name && children.every((child, place) => child === node.children[place]);
  const whole = isSame ? node : { ...node, name: title, children };
  return node.role === 'check box' ? withFillersAsOne(whole) : whole;
}

const asInnerGroup = remembered((group) => titled(group, titleLentBy(group)));

export const withOwnTitles = remembered((node): RawNode => titled(node, node.name));
