import { centreOf, contains } from '@shotbox/core/internal';
import type { A11yNode } from '../model/node.js';
import { ancestorsOf } from '../model/relatives.js';
import { controlRoles } from '../model/roles.js';

/** GTK and Qt call an entry `text`, as they do a whole editor. */
export function isControl({ role, states }: A11yNode): boolean {
  return controlRoles.has(role) || (role === 'text' && states.includes('editable') && !states.includes('multi-line'));
}

/**
 * The controls that a node is drawn as a part of, the nearest first. Being a descendant is not enough: in GTK 3 a whole
 * page is the child of its tab, and a combo box's open menu is the child of the box.
 */
export function controlsAround(nodes: readonly A11yNode[], node: A11yNode): A11yNode[] {
  const drawnIn = ({ bounds, role }: A11yNode): boolean =>
    bounds && node.bounds ? contains(bounds, centreOf(node.bounds)) : role !== 'page tab';
  return ancestorsOf(nodes, node).filter((ancestor) => isControl(ancestor) && drawnIn(ancestor));
}
