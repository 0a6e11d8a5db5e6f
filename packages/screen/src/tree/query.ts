// Which nodes a name, a role or some text stands for.
import {
  ancestorsOf,
  controlRoles,
  isInside,
  isLabel,
  rolesMatching,
  type A11yNode,
  type Role,
} from '@shotbox/a11y/internal';
import { Pattern, quote } from '@shotbox/core/internal';
import type { WindowQuery } from '../windows/find-window.js';
import { describeStates, hasStates, type StateFilter } from './state-filter.js';

/** Each field is a pattern, and a node must meet all that are given. */
export interface NodeFilter extends StateFilter {
  /** Its tidy or its raw name, in full. */
  name?: string;
  role?: string;
  /** Its name or text in full, or failing that, found anywhere in its text. */
  text?: string;
  /** The name of something that is not itself a label. */
  label?: string;
  /** Its name, text and label are literal, and no regular expression. */
  exact?: boolean;
  /** Which of the matches, from 0; -1 is the last. */
  nth?: number;
  /** It stands for nothing, as the second of one match does. */
  none?: boolean;
}

export interface NodeQuery extends NodeFilter {
  window?: WindowQuery;
  /** What it must be inside, the outermost first. */
  within?: readonly NodeFilter[];
}

export type NodeTest = (node: A11yNode) => boolean;

const itemRoles = new Set<Role>(['list item', 'table cell', 'tree item', 'table column header', 'menu']);

/** Whether it is something that one works, and not a label or a container. */
export function isOperable(node: A11yNode): boolean {
  if (node.role === 'menu') return node.name !== '';
  return (
    controlRoles.has(node.role) || itemRoles.has(node.role) || node.role === 'text' || node.states.includes('editable')
  );
}

export function isField({ role, states }: A11yNode): boolean {
  return states.includes('editable') || (role === 'spin button' && !states.includes('read-only'));
}

export function isPasswordField({ role, text = '' }: A11yNode): boolean {
  return role === 'password text' || /^[•●∙]+$/.test(text);
}

export function namesOf({ name, rawName, spokenName }: A11yNode): string[] {
  return rawName === name && spokenName === name ? [name] : [name, rawName, spokenName];
}

/** The pattern for what it says, if it has one. */
export function wordsOf({ name, label, text }: NodeFilter): string | undefined {
  return name ?? label ?? text;
}

/** `button named "Save"`. */
export function describeFilter(filter: NodeFilter): string {
  const { name, role, text, label } = filter;
  const traits = [
    name === undefined ? [] : `named ${quote(name)}`,
    label === undefined ? [] : `labelled ${quote(label)}`,
    text === undefined ? [] : `with the name or text ${quote(text)}`,
    describeStates(filter),
  ];
  return [
    role === undefined ? 'node' : /^[\w ]+$/.test(role) ? role : `node of role ${quote(role)}`,
    ...traits.flat(),
  ].join(' ');
}

/** A control and the label in it are one thing, the control. A window and a button of its name are one too: the button. */
function withoutRepeats(nodes: readonly A11yNode[], matches: A11yNode[]): A11yNode[] {
  const dropped = new Set<A11yNode>();
  const all = new Set(matches);
  for (const inner of matches) {
    for (const outer of ancestorsOf(nodes, inner)) {
      if (!all.has(outer) || outer.inPopup !== inner.inPopup) continue;
      // A tab may hold its page, whose controls are no part of it.
      if (outer.role === 'page tab' && !isLabel(inner)) continue;
      dropped.add(isOperable(outer) || (outer.depth > 0 && !isOperable(inner) && !isLabel(inner)) ? inner : outer);
    }
  }
  return matches.filter((node) => !dropped.has(node));
}

function byText(pool: readonly A11yNode[], pattern: Pattern, partly: boolean): A11yNode[] {
  const whole = pattern.select(pool, (node) => [...namesOf(node), node.text ?? ''].filter(Boolean));
  return whole.length > 0 || !partly ? whole : pattern.searchWords(pool, (node) => node.text ?? []);
}

/** By its role and words alone, with no regard to the tree round a node. `partly` lets text be found within a node's. */
export function matchAlone(pool: readonly A11yNode[], filter: NodeFilter, partly: boolean): A11yNode[] {
  const { name, role, text, label, exact } = filter;
  const roles = role === undefined ? undefined : rolesMatching(new Pattern(role));
  // To ARIA, a button that can be pressed in is still a button.
  if (filter.pressed !== undefined && roles?.has('button')) roles.add('toggle button');
  let matches = pool.filter((node) => (roles?.has(node.role) ?? true) && (label === undefined || !isLabel(node)));
  for (const source of [name, label])
    if (source !== undefined) matches = new Pattern(source, { exact }).select(matches, namesOf);
  return text === undefined ? matches : byText(matches, new Pattern(text, { exact }), partly);
}

/** In document order, whatever `nth` is. */
export function filterNodes(nodes: readonly A11yNode[], pool: readonly A11yNode[], filter: NodeFilter): A11yNode[] {
  const matches = filter.none ? [] : matchAlone(pool, filter, true);
  return (wordsOf(filter) === undefined ? matches : withoutRepeats(nodes, matches)).filter((node) =>
    hasStates(node, filter),
  );
}

function pickNth(matches: A11yNode[], nth: number | undefined): A11yNode[] {
  return nth === undefined ? matches : matches.slice(nth, nth === -1 ? undefined : nth + 1);
}

/** The nodes among which the query's own filter chooses. */
export function poolOf(nodes: readonly A11yNode[], within: readonly NodeFilter[] = [], only?: NodeTest): A11yNode[] {
  let pool = nodes.filter(({ visibility }) => visibility !== 'hidden');
  for (const filter of within) {
    const outers = pickNth(filterNodes(nodes, pool, filter), filter.nth);
    pool = pool.filter((node) => outers.some((outer) => isInside(node, outer)));
  }
  return only ? pool.filter(only) : pool;
}

export function matchNodes(nodes: readonly A11yNode[], query: NodeQuery, only?: NodeTest): A11yNode[] {
  return pickNth(filterNodes(nodes, poolOf(nodes, query.within, only), query), query.nth);
}
