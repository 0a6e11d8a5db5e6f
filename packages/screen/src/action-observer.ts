import type { A11yNode, A11yTree } from '@shotbox/a11y/internal';
import type { DisplayWindow, Frame, Point, Popup } from '@shotbox/core/internal';

/** The selected text, or else the caret, where the keyboard is. */
export interface TextMarks {
  /** Of the field or document that has it, and of the node in that which has the keyboard. */
  id: string;
  focusedId: string;
  line: string;
  isSelection: boolean;
  /** A snapshot has its line. */
  isNotable: boolean;
}

export interface ScreenState {
  /** Front first. */
  windows: DisplayWindow[];
  popups: Popup[];
  /** Empty in a session with no accessibility bus. */
  tree: A11yTree;
  frame: Frame;
  /** What a terminal shows. */
  text: string | undefined;
  marks?: TextMarks;
}

/** Where input is about to go, and if that was found by name, the node and the tree that it is in. */
export interface Aimed {
  point: Point | undefined;
  node?: A11yNode;
  nodes?: readonly A11yNode[];
}

/** Someone, such as a trace, who wants to know what is learned in passing. */
export interface ActionObserver {
  aimed(aim: Aimed): void;
  /** `atMs` is when the look began, by `performance.now`. */
  looked(state: ScreenState, atMs: number): void;
}
