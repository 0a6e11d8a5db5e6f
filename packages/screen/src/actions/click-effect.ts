// What a click implies: a box toggles, a tab or a row is selected, a field takes the focus. A button promises nothing.
import {
  ancestorsOf,
  childrenOf,
  describeNode,
  focusesClickedRows,
  isDialog,
  parentOf,
  type A11yNode,
} from '@shotbox/a11y/internal';
import { formatRect, ShotboxError, type Deadline, type DisplayWindow } from '@shotbox/core/internal';
import { parseClick, type ClickOptions } from '@shotbox/input/internal';
import type { Screen } from '../screen.js';
import type { LocatedNode } from '../target/target.js';
import { follow, followFor, type Followed } from '../tree/find-node.js';
import { hasFocus } from '../tree/focus.js';
import { isField } from '../tree/query.js';
import type { Pressed } from './press.js';
import type { PointerOptions, Verdict } from './steps.js';

type Nodes = readonly A11yNode[];

interface Effect {
  holds(now: A11yNode, nodes: Nodes): boolean;
  /** What did not happen, after the node's name. */
  lack: string;
  /** Whether its lack means that the click failed. Otherwise the program may only keep it to itself. */
  isOwed(nodes: Nodes): boolean;
}

const has = (node: A11yNode, state: A11yNode['states'][number]): boolean => node.states.includes(state);
const toggleOf = ({ states }: A11yNode): string =>
  String(states.filter((state) => /^(?:checked|pressed|mixed|expanded)$/.test(state)));

const summaryOf = (nodes: Nodes): string => JSON.stringify(nodes.map(({ name, text, states }) => [name, text, states]));

/** For a row or a tab: owed when the click went to another, or when the tree shows another as the one that is chosen. */
function selection({ node, tree }: LocatedNode, row: A11yNode, { modifiers = [] }: PointerOptions): Effect {
  const holder = ancestorsOf(tree.nodes, row).find(({ role }) =>
    /^(?:page tab list|list|list box|tree|(?:tree )?table)$/.test(role),
  );
  const chosen = (nodes: Nodes): A11yNode[] => {
    const now = nodes.find(({ id }) => id === holder?.id);
    const inside = now ? (row.role === 'page tab' ? childrenOf(nodes, now) : nodes.slice(now.index + 1, now.end)) : [];
    return inside.filter((other) => has(other, 'selected'));
  };
  const isSelected = (now: A11yNode, nodes: Nodes): boolean =>
    [now, ...ancestorsOf(nodes, now)].some((outer) => outer.id === row.id && has(outer, 'selected'));
  const before = chosen(tree.nodes).map(({ id }) => id);
  const isUntouched = (nodes: Nodes): boolean =>
    summaryOf(nodes) === summaryOf(tree.nodes.filter(({ windowId }) => windowId === node.windowId)) &&
    !has(row, 'focused');
  const wanted = modifiers.length === 0 || !has(row, 'selected');
  return {
    holds: (now, nodes) => isSelected(now, nodes) === wanted,
    lack: wanted ? 'did not become selected' : 'is still selected',
    isOwed: (nodes) =>
      wanted &&
      (chosen(nodes).some(({ id }) => node.role === 'page tab' || !before.includes(id)) ||
        (node.role !== 'page tab' && focusesClickedRows(node) && has(row, 'focusable') && isUntouched(nodes))),
  };
}

function effectOf(target: LocatedNode, options: ClickOptions & PointerOptions): Effect | undefined {
  const { node, tree } = target;
  const { button, clickCount } = parseClick(options);
  if (button !== 1 || clickCount !== 1 || options.state !== undefined || options.position || node.role.includes('menu'))
    return undefined;
  if (node.role === 'radio button')
    return { holds: (now) => has(now, 'checked'), lack: 'did not turn on', isOwed: () => true };
  const expands = (has(node, 'expanded') || has(node, 'collapsed')) && node.role.endsWith('button');
  if (expands || /^(?:check box|switch|toggle button)$/.test(node.role)) {
    // A toggle button may be one of a group, or open a menu. A page's button may never update its state.
    const isOwed = (): boolean =>
      /^(?:check box|switch)$/.test(node.role) || (expands && node.role === 'toggle button');
    return {
      holds: (now) => toggleOf(now) !== toggleOf(node),
      lack: expands ? 'did not open or close' : 'did not toggle',
      isOwed,
    };
  }
  const parent = parentOf(tree.nodes, node);
  const row = [node, ...(parent && /^(?:label|static)$/.test(node.role) ? [parent] : [])].find(
    (item) =>
      item.role === 'page tab' ||
      (has(item, 'selectable') && /^(?:list item|tree item|table cell|table row)$/.test(item.role)),
  );
  if (row) return selection(target, row, options);
  return isField(node) ? { holds: hasFocus, lack: 'did not take the keyboard', isOwed: () => false } : undefined;
}

/** A button that moved just as it was let go was either moved by the click or missed by it. Only a restless one moves again. */
async function requireAtRest(screen: Screen, { node }: LocatedNode, deadline: Deadline): Promise<void> {
  const placeIn = (nodes: Nodes): string =>
    String(
      nodes.flatMap(({ role, name, bounds }) =>
        role === node.role && name === node.name && bounds ? formatRect(bounds) : [],
      ),
    );
  const first = await follow(screen, node, deadline, (_, { nodes }) => ({ found: placeIn(nodes) }));
  if (first === '') return;
  const { met } = await followFor(
    screen,
    node,
    screen.timing.restlessMs,
    deadline,
    (_, nodes) => ![first, ''].includes(placeIn(nodes)),
  );
  if (met)
    throw new ShotboxError('check-failed', `${describeNode(node)} keeps moving, and the click may have missed it`);
}

/** Whether the program asked something in place of acting. */
async function hasAsked(
  screen: Screen,
  target: LocatedNode,
  windows: readonly DisplayWindow[],
  { nodes }: Followed,
): Promise<boolean> {
  const isNew = ({ id }: A11yNode): boolean => !target.tree.nodes.some((old) => old.id === id);
  const shown = await screen.display.windows.list();
  return (
    shown.some(({ id }) => !windows.some((old) => old.id === id)) || nodes.some((node) => isDialog(node) && isNew(node))
  );
}

/** Run once the program has settled. `windows` are those from before the click. */
export async function checkClick(
  screen: Screen,
  target: Pressed<LocatedNode>,
  options: ClickOptions & PointerOptions,
  windows: readonly DisplayWindow[],
  deadline: Deadline,
): Promise<Verdict> {
  const { node, doubt, displaced } = target;
  const effect = effectOf(target, options);
  const what = describeNode(node);
  if (!effect) {
    if (displaced) await requireAtRest(screen, target, deadline);
    return { outcome: 'sent', ...(!doubt && { reason: `${what} has no state that such a click must change` }) };
  }
  const isDone = (now: A11yNode | undefined, nodes: Nodes): boolean => !now || effect.holds(now, nodes);
  let seen = await followFor(screen, node, 0, deadline, isDone);
  const isOwed = ({ now, nodes }: Followed): boolean =>
    now?.name === node.name && (doubt !== undefined || effect.isOwed(nodes));
  if (!seen.met && isOwed(seen)) seen = await followFor(screen, node, screen.timing.longestLagMs, deadline, isDone);
  if (!seen.now) return { outcome: 'sent', reason: `${what} went away` };
  if (seen.met) return { outcome: 'confirmed' };
  if (displaced) await requireAtRest(screen, target, deadline);
  if (!isOwed(seen)) return { outcome: 'sent', reason: `${what} ${effect.lack}, as far as its program tells` };
  if (await hasAsked(screen, target, windows, seen))
    return { outcome: 'sent', reason: `${what} ${effect.lack}, and a dialog opened`, doubtful: true };
  throw new ShotboxError('check-failed', `${what} was clicked, but ${effect.lack}`, {
    details: doubt ? [`${doubt} is drawn over it`] : [],
  });
}
