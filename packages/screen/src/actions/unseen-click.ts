// A click on a control whose toolkit does not tell when it is disabled, or clipped away.
import { describeNode, isInside, type A11yNode } from '@shotbox/a11y/internal';
import { intersect, ShotboxError, type Deadline, type DisplayWindow } from '@shotbox/core/internal';
import type { Screen } from '../screen.js';
import type { LocatedNode } from '../target/target.js';
import { followFor } from '../tree/find-node.js';
import { isOperable } from '../tree/query.js';
import type { Verdict } from './steps.js';

type Nodes = readonly A11yNode[];

/** All that a window shows, but for where the focus is. */
export function summaryOf(nodes: Nodes, { windowId }: A11yNode): string {
  const own = nodes.filter((node) => node.windowId === windowId);
  return JSON.stringify(
    own.map(({ name, text, value, states }) => [
      name,
      text,
      value,
      states.filter((state) => !/^(?:focused|active)$/.test(state)),
    ]),
  );
}

const isFocused = ({ states }: A11yNode): boolean => states.includes('focused');

/** Undefined if there is a sign that it arrived. `windows` are those from before the click. */
export async function doubtAboutClick(
  screen: Screen,
  { node, tree }: LocatedNode,
  windows: readonly DisplayWindow[],
  deadline: Deadline,
): Promise<Verdict | undefined> {
  if (!node.hidesDisabled) return undefined;
  const before = summaryOf(tree.nodes, node);
  const hasArrived = async (now: A11yNode | undefined, nodes: Nodes): Promise<boolean> =>
    !now ||
    // An item of a menu has the focus from the pointer alone.
    (isFocused(now) && !now.inPopup) ||
    summaryOf(nodes, node) !== before ||
    (await screen.display.windows.list()).some(({ id }) => !windows.some((old) => old.id === id));
  const { now, nodes, met } = await followFor(screen, node, screen.timing.briefLagMs, deadline, hasArrived);
  if (met || !now) return undefined;
  const what = describeNode(node);
  const taker = nodes.find(
    (other) =>
      isFocused(other) &&
      isOperable(other) &&
      !tree.nodes.some((old) => old.id === other.id && isFocused(old)) &&
      other.id !== now.id &&
      !isInside(now, other) &&
      !isInside(other, now) &&
      other.bounds &&
      now.bounds &&
      intersect(other.bounds, now.bounds),
  );
  if (taker)
    throw new ShotboxError('check-failed', `the click on ${what} went to ${describeNode(taker)}, in its place`);
  const why = node.role === 'list item' ? 'disabled or scrolled out of its list' : 'disabled';
  return {
    outcome: 'sent',
    reason: `nothing changed, and its toolkit does not say if ${what} is ${why}`,
    doubtful: true,
  };
}
