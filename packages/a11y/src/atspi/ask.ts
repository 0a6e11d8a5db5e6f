import type { Deadline } from '@shotbox/core/internal';
import type { Address } from '../bus/connection.js';
import type { A11yNode } from '../model/node.js';
import type { ProgramCalls } from './program-calls.js';
import type { Quirks } from './quirks.js';

/** Runs `work` with the object that a node stands for now. It rejects with `unreadable` if the program falls silent. */
export type Ask = <T>(
  node: A11yNode,
  deadline: Deadline,
  work: (calls: ProgramCalls, address: Address, quirks: Quirks) => Promise<T>,
) => Promise<T>;
