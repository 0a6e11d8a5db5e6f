// Where a query could have a match that a tree lacks.
import {
  descendantsOf,
  describeNode,
  describeUnread,
  hasUnreadRows,
  isInside,
  recyclesRows,
  rolesMatching,
  shortcomingsOf,
  type A11yNode,
  type Role,
} from '@shotbox/a11y/internal';
import { formatRect, Pattern, quote, type DisplayWindow, type Popup, type Rect } from '@shotbox/core/internal';
import { hasNodes } from '../drawn/areas.js';
import { drawnPartsOf } from '../drawn/parts.js';
import { matchNodes, wordsOf, type NodeFilter, type NodeQuery } from '../tree/query.js';
import type { WindowTree } from '../tree/read.js';
import { sentencesOf } from '../tree/sentences.js';
import { showWindow } from '../windows/find-window.js';

export interface BlindSpot {
  /** An `unread` program or end of a tree may hold anything. The last three are drawn, and pixels may tell of them. */
  kind: 'unread' | 'text' | 'sentence' | 'rows' | 'panel' | 'popup' | 'window';
  /** What was not seen, as a line of a message. */
  why: string;
  /** What it is in, if that has a node. */
  node?: A11yNode;
  windowId?: number;
  pid?: number;
  /** Where it is drawn. */
  box?: Rect;
  /** Whether it could hold a node of this role. `named` says that words are asked for too, which will narrow it further. */
  holds(role: Role, named: boolean): boolean;
}

/** A blind spot, and the part of a query that could have its match there. */
export interface Doubt extends BlindSpot {
  filter: NodeFilter;
  /** It stands only if the words are read in its pixels. */
  onlyIfRead?: boolean;
}

const itemRoles = new Set<Role>(['icon', 'list item', 'table cell', 'table row', 'tree item']);
const headerRoles = new Set<Role>(['column header', 'row header', 'table column header', 'table row header']);
const tipRoles = new Set<Role>(['tool tip', 'window']);
const windowRoles = new Set<Role>(['frame', 'window', 'dialog', 'alert', 'file chooser']);
const count = (number: number): string => number.toLocaleString('en');

function rowsSpot(nodes: readonly A11yNode[], node: A11yNode): Pick<BlindSpot, 'kind' | 'why' | 'holds'> {
  // The rows that were not read are taken to be like those that were.
  const roles = new Set(descendantsOf(nodes, node).map(({ role }) => role));
  // A table that is read by what is in view gives its cells, and none of its headers.
  const lacksHeaders = node.totalChildren !== undefined && node.role.endsWith('table');
  const has = recyclesRows(nodes, node) ? 'more rows' : `${count(node.totalChildren!)} children`;
  return {
    kind: 'rows',
    why: `${describeNode(node)} in ${quote(node.window)} has ${has}, and only those in view were read`,
    holds: (role) =>
      roles.has(role) || (roles.size === 0 && itemRoles.has(role)) || (lacksHeaders && headerRoles.has(role)),
  };
}

function nodeSpots({ nodes }: WindowTree): BlindSpot[] {
  return nodes.flatMap((node): BlindSpot[] => {
    const { windowId, pid, textLength } = node;
    const place = { node, windowId, pid };
    if (hasUnreadRows(nodes, node)) return [{ ...place, ...rowsSpot(nodes, node) }];
    if (textLength !== undefined && node.visibility !== 'hidden') {
      const why = `${describeNode(node)} has ${count(textLength)} characters, and only the first were read`;
      return [{ ...place, kind: 'text', why, holds: (role) => role === node.role }];
    }
    if (!drawnPartsOf(nodes).has(node)) return [];
    const why = `${describeNode(node)} at ${formatRect(node.visibleBounds!)} in ${quote(node.window)} has no nodes for what it draws`;
    const takesKeys = node.states.includes('focusable') && node.end === node.index + 1;
    const holds = (role: Role, named: boolean): boolean =>
      named ? !windowRoles.has(role) : takesKeys && itemRoles.has(role);
    return [{ ...place, kind: 'panel', why, box: node.visibleBounds, holds }];
  });
}

function windowSpot(window: DisplayWindow): BlindSpot {
  const isOwnRole = (role: Role): boolean => (window.parentId !== undefined) === (role !== 'frame');
  return {
    kind: 'window',
    why: `${showWindow(window)} has no accessible tree`,
    windowId: window.id,
    pid: window.pid,
    box: window,
    holds: (role) => !windowRoles.has(role) || isOwnRole(role),
  };
}

/** In a program with a tree, menus have nodes, and what pops up without any is a tooltip. */
function popupSpot({ nodes }: WindowTree, popup: Popup): BlindSpot[] {
  const own = nodes.filter(({ pid, windowId }) => pid === popup.pid || (windowId ?? -1) === popup.ownerId);
  if (hasNodes(nodes, popup)) return [];
  const holds = (role: Role, named: boolean): boolean =>
    tipRoles.has(role) || (!windowRoles.has(role) && (own.length === 0 || (named && /^(label|static)$/.test(role))));
  const why = `the popup at ${formatRect(popup)}, such as a tooltip, has no nodes`;
  return [{ kind: 'popup', why, windowId: popup.ownerId, pid: popup.pid, box: popup, holds }];
}

/** All that a look did not see, whatever is asked. `popups` are those of the tree's windows. */
export function blindSpotsOf(tree: WindowTree, popups: readonly Popup[]): BlindSpot[] {
  const { nodes, unread, windows, truncated } = tree;
  const isUnread = (pid: number | undefined): boolean => unread.some((program) => program.pid === pid);
  const bare = windows.filter(({ id, pid }) => !isUnread(pid) && !nodes.some(({ windowId }) => windowId === id));
  const anything = { kind: 'unread', holds: () => true } as const;
  return [
    ...unread.map((program) => ({ ...anything, why: describeUnread(program), pid: program.pid })),
    ...shortcomingsOf({ truncated, unread: [], warnings: [] }).map((why) => ({ ...anything, why })),
    ...bare.map(windowSpot),
    ...popups.flatMap((popup) => popupSpot(tree, popup)),
    ...nodeSpots(tree),
  ];
}

/** Where the text that a query asks for runs across several nodes, so that none of them matches. */
export function sentenceSpots(nodes: readonly A11yNode[], { text, exact }: NodeFilter): BlindSpot[] {
  if (text === undefined) return [];
  const pattern = new Pattern(text, { exact });
  return pattern
    .searchWords(sentencesOf(nodes), (sentence) => sentence.text, true)
    .filter(({ pieces }) => pattern.searchWords(pieces, String).length === 0)
    .map(({ node }) => ({
      kind: 'sentence',
      why: `${describeNode(node)} in ${quote(node.window)} has those words, spread over several nodes: ask for those of one`,
      node,
      windowId: node.windowId,
      pid: node.pid,
      holds: (role) => role === node.role,
    }));
}

/** Whether it could be one of the items that a view draws, or the words of one. */
export function mayBeItem({ role }: NodeFilter): boolean {
  const isOfItem = (each: Role): boolean => itemRoles.has(each) || /^(label|static|text|image)$/.test(each);
  return role === undefined || [...rolesMatching(new Pattern(role))].some(isOfItem);
}

const cellAddress = /^[A-Z]{1,3}\d+$/;

/** A spreadsheet's cells are named for their places, so it has no other name, and none twice. */
function mayNameCell(nodes: readonly A11yNode[], table: A11yNode, name: string): boolean {
  const names = descendantsOf(nodes, table).flatMap((node) => (node.cell && node.text !== node.name ? node.name : []));
  if (names.length === 0 || !names.every((each) => cellAddress.test(each))) return true;
  return !names.includes(name) && (cellAddress.test(name) || /[*+?[{|\\(]/.test(name));
}

function couldHold(nodes: readonly A11yNode[], spot: BlindSpot, filter: NodeFilter): boolean {
  const { role, text, name = filter.label } = filter;
  if (spot.kind === 'text' && text === undefined) return false;
  if (spot.kind === 'rows' && name !== undefined && !mayNameCell(nodes, spot.node!, name)) return false;
  const named = wordsOf(filter) !== undefined;
  return role === undefined || [...rolesMatching(new Pattern(role))].some((each) => spot.holds(each, named));
}

/** The blind spots in which a query could have a match, by its role and by what it must be within. */
export function doubtsAbout(nodes: readonly A11yNode[], spots: readonly BlindSpot[], query: NodeQuery): Doubt[] {
  const { within = [] } = query;
  const outers = within.map((filter, level) => matchNodes(nodes, { ...filter, within: within.slice(0, level) }));
  const isIn = (spot: BlindSpot, outer: A11yNode): boolean => {
    if (spot.node) return isInside(spot.node, outer) || (spot.node === outer && spot.kind !== 'text');
    return spot.kind === 'unread' ? spot.pid === undefined : outer.depth === 0 && outer.windowId === spot.windowId;
  };
  return spots.flatMap((spot) => {
    const level = outers.findIndex((found) => !found.some((outer) => isIn(spot, outer)));
    // What it must be within has been found, somewhere else.
    if (
      level >= 0 &&
      outers[level]!.length > 0 &&
      !outers[level]!.some((outer) => spot.node && isInside(outer, spot.node))
    )
      return [];
    const filter = within[level] ?? query;
    const isPicked = level >= 0 && filter.nth !== undefined && filter.nth >= 0 && outers[level]!.length > 0;
    return !isPicked && couldHold(nodes, spot, filter) ? [{ ...spot, filter }] : [];
  });
}
