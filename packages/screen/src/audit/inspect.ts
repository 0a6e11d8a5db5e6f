// What every check starts with: a tree that is whole and current, or an error that says why there is none.
import { shortcomingsOf, withOwnName, type A11yTree, type WindowPicture } from '@shotbox/a11y/internal';
import { ShotboxError, type Deadline, type DisplayWindow } from '@shotbox/core/internal';
import type { Screen } from '../screen.js';
import { settle } from '../settle/settle.js';
import { frameOf } from '../settle/stillness.js';
import { readTree } from '../tree/read.js';
import { showWindow, type WindowQuery } from '../windows/find-window.js';

export interface Inspection {
  tree: A11yTree;
  /** The display's windows that the tree is of, front first. */
  windows: DisplayWindow[];
  /** What could not be read, a line each. While there is one, no check can pass. */
  incomplete: string[];
}

export async function inspect(
  screen: Screen,
  window: WindowQuery | undefined,
  deadline: Deadline,
): Promise<Inspection> {
  if (window !== undefined) await readTree(screen, { window }, deadline);
  await settle(screen, 'beforeAudit', deadline, { window });
  const read = await readTree(screen, { window, thorough: true }, deadline);
  const tree = { ...read, nodes: read.nodes.map(withOwnName) };
  const shown = await screen.display.windows.list();
  const inTree = new Set(tree.nodes.map(({ windowId }) => windowId));
  const isMute = ({ id, pid }: DisplayWindow): boolean =>
    window === undefined && !inTree.has(id) && !tree.unread.some((program) => program.pid === pid);
  const incomplete = [
    ...shortcomingsOf(tree),
    ...shown.filter(isMute).map((mute) => `the window ${showWindow(mute)} has no accessible tree`),
  ];
  if (tree.nodes.length > 0) return { tree, windows: shown.filter(({ id }) => inTree.has(id)), incomplete };
  if (incomplete.length > 0) throw new ShotboxError('unreadable', 'no tree could be read', { details: incomplete });
  throw nothingToCheck();
}

export function nothingToCheck(): ShotboxError {
  return new ShotboxError('unreadable', 'there is no window to check', {
    details: ['name one with --window, which waits for it'],
  });
}

/** Refuses to give a verdict on part of what was asked about. What was found in the rest goes in the details. */
export function requireComplete([first, ...others]: readonly string[], findings: readonly string[]): void {
  if (first === undefined) return;
  const found = findings.length > 0 ? ['found in the rest:', ...findings.map((line) => `  ${line}`)] : [];
  throw new ShotboxError('unreadable', `not everything could be checked: ${first}`, { details: [...others, ...found] });
}

export async function windowPicture(screen: Screen, windowId: number, deadline: Deadline): Promise<WindowPicture> {
  const popups = (await screen.display.windows.popups()).filter(({ ownerId }) => ownerId === windowId);
  return { ...(await frameOf(screen, windowId, deadline)), windowId, popups };
}
