import type { A11yNode, A11yTree, Role } from '../../src/index.js';

export type Sketch = Partial<A11yNode> & { role: Role; children: Sketch[] };

/** A node to be, for trees that no program is needed for. Its id is its role and name, unless given. */
export function n(role: Role, name = '', rest: Partial<A11yNode> | Sketch[] = {}, children: Sketch[] = []): Sketch {
  return Array.isArray(rest) ? { role, name, children: rest } : { role, name, ...rest, children };
}

export function sketchTree(...windows: Sketch[]): A11yTree {
  const nodes: A11yNode[] = [];
  const add = ({ children, ...own }: Sketch, parent: A11yNode | undefined, place: number) => {
    const name = own.name ?? '';
    const path = parent ? `${parent.path}/${own.role}[${place}]` : own.role;
    const node: A11yNode = {
      id: name ? `${own.role} ${name}` : path,
      index: nodes.length,
      end: 0,
      parent: parent?.index,
      depth: parent ? parent.depth + 1 : 0,
      path,
      name,
      rawName: name,
      spokenName: name,
      description: '',
      states: [],
      visibility: 'in-view',
      visibleBounds: own.bounds,
      window: parent?.window ?? name,
      windowId: 1,
      pid: 1,
      toolkit: 'other',
      ...own,
    };
    nodes.push(node);
    children.forEach((child, at) => add(child, node, at));
    node.end = nodes.length;
  };
  windows.forEach((window, at) => add(window, undefined, at));
  return { nodes, truncated: false, unread: [], warnings: [] };
}
