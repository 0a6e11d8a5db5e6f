// Moving about a flat tree. `nodes` is always the whole array that the node came in.
import type { A11yNode } from './node.js';

type Nodes = readonly A11yNode[];

export function parentOf(nodes: Nodes, node: A11yNode): A11yNode | undefined {
  return node.parent === undefined ? undefined : nodes[node.parent];
}

/** The nearest first, and its window last. */
export function ancestorsOf(nodes: Nodes, node: A11yNode): A11yNode[] {
  const ancestors: A11yNode[] = [];
  for (let at = parentOf(nodes, node); at; at = parentOf(nodes, at)) ancestors.push(at);
  return ancestors;
}

/** With no node, the windows. */
export function childrenOf(nodes: Nodes, node?: A11yNode): A11yNode[] {
  const children: A11yNode[] = [];
  const end = node?.end ?? nodes.length;
  for (let index = node ? node.index + 1 : 0; index < end; index = nodes[index]!.end) children.push(nodes[index]!);
  return children;
}

export function descendantsOf(nodes: Nodes, node: A11yNode): A11yNode[] {
  return nodes.slice(node.index + 1, node.end);
}

export function isInside(node: A11yNode, ancestor: A11yNode): boolean {
  return node.index > ancestor.index && node.index < ancestor.end;
}
