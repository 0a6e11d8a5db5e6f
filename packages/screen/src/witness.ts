import type { A11yNode } from '@shotbox/a11y/internal';
import type { Point } from '@shotbox/core/internal';
import type { ScreenState } from './observe/screen-state.js';

/** Where input is about to go, and if that was found by name, the node and the tree that it is in. */
export interface Aimed {
  point: Point | undefined;
  node?: A11yNode;
  nodes?: readonly A11yNode[];
}

/** Someone, such as a trace, who wants to know what is learned in passing. */
export interface Witness {
  aimed(aim: Aimed): void;
  /** `atMs` is when the look began, by `performance.now`. */
  looked(sight: ScreenState, atMs: number): void;
}
