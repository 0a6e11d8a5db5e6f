import type { Address } from '../bus/connection.js';
import type { Role } from '../model/roles.js';

/** One of the nodes that a text is spread over. */
export interface Block {
  address: Address;
  role: Role;
  /** How it is set off from its neighbours. */
  layout: 'inline' | 'cell' | 'block';
  /** With a placeholder for each of `children`. Undefined for a mere container. */
  text?: string;
  /** One that was not read leaves a gap. */
  children: (Block | undefined)[];
  parent?: Block;
  /** Of a paragraph in the body of a document that has only those in view as children: which it is. */
  place?: number;
  /** Places in `text`. */
  selected?: [start: number, end: number];
  caret?: number;
}
