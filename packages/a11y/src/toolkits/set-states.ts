import { stateBit } from '../atspi/protocol.js';
import type { RawNode } from '../atspi/raw-node.js';

/** Corrects some of a node's states. Its old set may be shared, so it gets a new one. */
export function setStates(node: RawNode, changes: Partial<Record<keyof typeof stateBit, boolean>>): void {
  const words = [node.states[0] ?? 0, node.states[1] ?? 0];
  for (const [name, on] of Object.entries(changes)) {
    const bit = stateBit[name as keyof typeof stateBit];
    const [word, mask] = [words[bit >> 5]!, 1 << (bit & 31)];
    words[bit >> 5] = (on ? word | mask : word & ~mask) >>> 0;
  }
  node.states = words;
}
