// What a click implies: a box toggles, a tab or a row is selected, a field takes the focus. A button promises nothing.
import {
  ancestorsOf,
  childrenOf,
  describeNode,
  focusesClickedRows,
  isLabel,
  mayBeExclusive,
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
import { doubtAboutClick, summaryOf } from './unseen-click.js';

type Nodes = readonly A11yNode[];

interface Effect {
  holds(now: A11yNode, nodes: Nodes): boolean;
  /** What did not happen, after the node's name. */
  lack: string;
  /** Whether a program shows it as a rule. Otherwise its lack means nothing. */
  isUsual: boolean;
  /** Whether the tree shows that the click went to another. */
  wentAstray?(nodes: Nodes): boolean;
  /** Whether there is a sign, besides a change of the tree, that the click arrived. */
  arrived?(now: A11yNode): boolean;
}

const has = (node: A11yNode, state: A11yNode['states'][number]): boolean => node.states.includes(state);
const toggleOf = ({ states }: A11yNode): string =>
  String(states.filter((state) => /^(?:checked|pressed|mixed|expanded)$/.test(state)));

function selection({ tree }: LocatedNode, row: A11yNode, { modifiers = [] }: PointerOptions): Effect {
  const isTab = row.role === 'page tab';
  const isChosen = (node: A11yNode): boolean => has(node, 'selected');
  const holder = ancestorsOf(tree.nodes, row).find(({ role }) =>
    /^(?:page tab list|list|list box|tree|(?:tree )?table)$/.test(role),
  );
  const chosen = (nodes: Nodes): string[] => {
    const now = nodes.find(({ id }) => id === holder?.id);
    const inside = now ? (isTab ? childrenOf(nodes, now) : nodes.slice(now.index + 1, now.end)) : [];
    return inside.filter(isChosen).map(({ id }) => id);
  };
  const before = chosen(tree.nodes);
  const wanted = modifiers.length === 0 || !isChosen(row);
  return {
    holds: (now, nodes) =>
      [now, ...ancestorsOf(nodes, now)].some((outer) => outer.id === row.id && isChosen(outer)) === wanted,
    lack: wanted ? 'did not become selected' : 'is still selected',
    isUsual: wanted && (isTab ? before.length > 0 : focusesClickedRows(row) && has(row, 'focusable')),
    wentAstray: (nodes) => wanted && (!isTab || before.length > 0) && chosen(nodes).some((id) => !before.includes(id)),
    arrived: (now) => !isTab && has(now, 'focused'),
  };
}

function effectOf(target: LocatedNode, options: ClickOptions & PointerOptions): Effect | undefined {
  const { node, tree } = target;
  const { button, clickCount } = parseClick(options);
  if (button !== 1 || clickCount !== 1 || options.state !== undefined || options.position || node.role.includes('menu'))
    return undefined;
  const parent = parentOf(tree.nodes, node);
  if (node.role === 'radio button') {
    // A palette's swatches are radio buttons, none of which ever says that it is on.
    const group = ancestorsOf(tree.nodes, node).slice(0, 2).at(-1) ?? node;
    const isUsual = tree.nodes
      .slice(group.index, group.end)
      .some((other) => other.role === node.role && has(other, 'checked'));
    return { holds: (now) => has(now, 'checked'), lack: 'did not turn on', isUsual };
  }
  const expands = (has(node, 'expanded') || has(node, 'collapsed')) && node.role.endsWith('button');
  if (expands || /^(?:check box|switch|toggle button)$/.test(node.role)) {
    // A toggle button may be one of a group, or open a menu. A page's button may never update its state.
    const isBox = /^(?:check box|switch)$/.test(node.role) && !(has(node, 'checked') && mayBeExclusive(node));
    return {
      holds: (now) => toggleOf(now) !== toggleOf(node),
      lack: expands ? 'did not open or close' : 'did not toggle',
      isUsual: isBox || (expands && node.role === 'toggle button'),
    };
  }
  const row = [node, ...(parent && isLabel(node) ? [parent] : [])].find(
    (item) =>
      item.role === 'page tab' ||
      (has(item, 'selectable') && /^(?:list item|tree item|table cell|table row)$/.test(item.role)),
  );
  if (row) return selection(target, row, options);
  return isField(node) ? { holds: hasFocus, lack: 'did not take the keyboard', isUsual: false } : undefined;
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
  const { node, doubt } = target;
  const displaced = await target.displaced;
  const effect = effectOf(target, options);
  const what = describeNode(node);
  // What was so already says nothing of who got the click.
  if (!effect || (doubt && effect.holds(node, target.tree.nodes))) {
    if (displaced) await requireAtRest(screen, target, deadline);
    const unseen = await doubtAboutClick(screen, target, windows, deadline);
    return (
      unseen ?? { outcome: 'sent', ...(!doubt && { reason: `${what} has no state that such a click must change` }) }
    );
  }
  const isDone = (now: A11yNode | undefined, nodes: Nodes): boolean => !now || effect.holds(now, nodes);
  const seen = await followFor(screen, node, effect.isUsual || doubt ? screen.timing.effectMs : 0, deadline, isDone);
  const { now, nodes } = seen;
  if (!now) return { outcome: 'sent', reason: `${what} went away` };
  if (seen.met) return { outcome: 'confirmed' };
  if (displaced) await requireAtRest(screen, target, deadline);
  const unseen = await doubtAboutClick(screen, target, windows, deadline);
  if (unseen) return unseen;
  const reason = `${what} ${effect.lack}`;
  if (await hasAsked(screen, target, windows, seen))
    return { outcome: 'sent', reason: `${reason}, and a dialog opened`, doubtful: effect.isUsual };
  const hasReacted = effect.arrived?.(now) || summaryOf(nodes, node) !== summaryOf(target.tree.nodes, node);
  const hasFailed = doubt !== undefined || effect.wentAstray?.(nodes) || (effect.isUsual && !hasReacted);
  if (now.name !== node.name || !hasFailed)
    return { outcome: 'sent', reason: `${reason}, as far as its program tells`, doubtful: effect.isUsual };
  throw new ShotboxError('check-failed', `${what} was clicked, but ${effect.lack}`, {
    details: doubt ? [`${doubt} is drawn over it`] : [],
  });
}
