// What a screen tells besides its pixels. One with no accessibility client tells nothing.
import type { A11yNode, A11yTree } from '@shotbox/a11y/internal';
import { anyOf, unsupported, type Changes, type Point, type Progress } from '@shotbox/core/internal';
import type { WindowQuery } from '../find-window.js';
import type { Screen } from '../screen.js';

export interface NodeName {
  name?: string;
  role?: string;
  nth?: number;
  window?: WindowQuery;
}

export function treeOf(_screen: Screen, _progress: Progress, _windowId?: number): Promise<A11yTree> {
  return Promise.resolve({ nodes: [], truncated: false, unread: [], warnings: [] });
}

export function treeChanges(_screen: Screen): Changes {
  return anyOf();
}

export function announcementsOf(_screen: Screen): readonly { text: string }[] {
  return [];
}

export function reachNode(
  screen: Screen,
  _name: NodeName,
  _progress: Progress,
): Promise<{ node: A11yNode; point: Point }> {
  throw unsupported(screen.display.backend, 'find a node without a tree');
}
