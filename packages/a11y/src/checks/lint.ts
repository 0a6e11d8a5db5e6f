import type { A11yNode, A11yTree } from '../model/node.js';
import { descendantsOf } from '../model/relatives.js';
import { controlRoles } from '../model/roles.js';
import { withoutIgnored, type Finding, type Rule } from './finding.js';
import { controlsAround } from './parts.js';

export interface LintOptions {
  /** Patterns. A finding is left out when one is found in its line. */
  ignore?: readonly string[];
}

const isNamed = (node: A11yNode): boolean => node.spokenName.trim() !== '';
const takesFocus = (node: A11yNode): boolean => node.states.includes('focusable');

function brokenRule(nodes: readonly A11yNode[], node: A11yNode): Rule | undefined {
  const isImage = node.role === 'image' || node.role === 'icon';
  if (!isImage && !controlRoles.has(node.role) && !takesFocus(node)) return undefined;
  // A part of a named control, such as its icon or its arrow, is said by that name.
  if (controlsAround(nodes, node).some((control) => isNamed(control) && (isImage || control.role !== 'page tab'))) {
    return undefined;
  }
  if (isImage) return 'unnamed-image';
  if (controlRoles.has(node.role)) return 'unnamed-control';
  // An empty cell is said to be blank, which is true.
  if (node.role === 'table cell') return undefined;
  const inside = descendantsOf(nodes, node).filter(({ visibility }) => visibility !== 'hidden');
  return inside.some((part) => isNamed(part) || takesFocus(part)) ? undefined : 'unnamed-focusable';
}

/** The nodes that a screen reader has no name to say for. */
export function lint({ nodes }: A11yTree, { ignore }: LintOptions = {}): Finding[] {
  const findings = nodes.flatMap((node) => {
    const rule = node.visibility === 'hidden' || isNamed(node) ? undefined : brokenRule(nodes, node);
    const fault = rule === 'unnamed-focusable' ? 'takes the focus but has no name' : 'has no name';
    return rule ? [{ ...node, rule, problem: `${node.role} ${fault}` }] : [];
  });
  return withoutIgnored(findings, ignore);
}
