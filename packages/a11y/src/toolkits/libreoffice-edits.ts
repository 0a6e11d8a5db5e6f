// What has been read is kept, so a correction is made to a copy.
import { stateBit, type StateSet } from '../atspi/protocol.js';
import { shownChildren, type RawNode } from '../atspi/raw-node.js';

/** The states of a node, with these turned on or off. */
export function withStates({ states }: RawNode, changes: Partial<Record<keyof typeof stateBit, boolean>>): StateSet {
  const words = [states[0] ?? 0, states[1] ?? 0];
  for (const [name, on] of Object.entries(changes)) {
    const bit = stateBit[name as keyof typeof stateBit];
    const [word, mask] = [words[bit >> 5]!, 1 << (bit & 31)];
    words[bit >> 5] = (on ? word | mask : word & ~mask) >>> 0;
  }
  return words;
}

/** The children of `node`, with copies in place of the descendants that `changes` has an entry for. */
export function withChanges(node: RawNode, changes: ReadonlyMap<RawNode, Partial<RawNode>>): RawNode['children'] {
  const children = node.children.map((child) => {
    if (!child || changes.has(child)) return child && { ...child, ...changes.get(child) };
    const inner = withChanges(child, changes);
    return inner === child.children ? child : { ...child, children: inner };
  });
  return children.every((child, place) => child === node.children[place]) ? node.children : children;
}

/** All that shows in a node, at any depth. */
export function shownWithin(node: RawNode): RawNode[] {
  return shownChildren(node).flatMap((child) => [child, ...shownWithin(child)]);
}
