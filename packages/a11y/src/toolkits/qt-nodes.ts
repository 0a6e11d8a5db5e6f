// What the Qt modules share to correct a node that is kept, and so may not be altered.
import { stateBit } from '../atspi/protocol.js';
import type { RawNode } from '../atspi/raw-node.js';

/** A copy with these states set or cleared. */
export function withStates(node: RawNode, changes: Partial<Record<keyof typeof stateBit, boolean>>): RawNode {
  const states = [node.states[0] ?? 0, node.states[1] ?? 0];
  for (const [name, on] of Object.entries(changes)) {
    const bit = stateBit[name as keyof typeof stateBit];
    const [word, mask] = [states[bit >> 5]!, 1 << (bit & 31)];
    states[bit >> 5] = (on ? word | mask : word & ~mask) >>> 0;
  }
  return { ...node, states };
}

/** Gives the same result for the same node, so that a part of a tree that has not changed keeps its objects. */
export function remembered(correct: (node: RawNode) => RawNode): (node: RawNode) => RawNode {
  const results = new WeakMap<RawNode, RawNode>();
  return (node) => results.get(node) ?? results.set(node, correct(node)).get(node)!;
}

/** `&File` is drawn as File, and `&&` as one ampersand. */
export const withoutMnemonic = (name: string): string => name.replaceAll(/&(&|(?=[\p{L}\p{N}]))/gu, '$1');
