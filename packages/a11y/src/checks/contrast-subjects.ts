// Which nodes have a contrast to measure, and of what.
import { intersect } from '@shotbox/core/internal';
import type { A11yNode } from '../model/node.js';
import { ancestorsOf, descendantsOf } from '../model/relatives.js';
import { controlRoles, isImage, type Role } from '../model/roles.js';
import { holdsText, wordsOf } from '../snapshot/item.js';
import { controlsAround } from './parts.js';

export type Kind = 'text' | 'image' | 'edge';

/** What to measure, and the node to name for it: a label's is the button that it is in. */
export interface Subject {
  kind: Kind;
  drawn: A11yNode;
  named: A11yNode;
}

const pressedRoles: ReadonlySet<Role> = new Set(['button', 'link', 'menu button', 'page tab', 'toggle button']);
/** Their own drawing is an indicator, whose states a ratio cannot judge. */
const indicatorRoles: ReadonlySet<Role> = new Set(['check box', 'radio button', 'scroll bar', 'slider', 'switch']);
const wordRoles: ReadonlySet<Role> = new Set([
  'check menu item',
  'column header',
  'heading',
  'label',
  'menu',
  'menu item',
  'radio menu item',
  'static',
  'table cell',
  'table column header',
]);

export function hasWords(node: A11yNode): boolean {
  return node.text === undefined ? wordRoles.has(node.role) && node.rawName.trim() !== '' : wordsOf(node) !== '';
}

export function subjectsOf(nodes: readonly A11yNode[], node: A11yNode): Subject[] {
  if (node.parent === undefined || !node.visibleBounds || indicatorRoles.has(node.role)) return [];
  if (!isImage(node) && !hasWords(node) && !controlRoles.has(node.role) && !holdsText(node)) return [];
  if ([node, ...ancestorsOf(nodes, node)].some(({ states }) => states.includes('disabled'))) return [];
  if (barelyShown(nodes, node)) return [];
  const [control] = controlsAround(nodes, node);
  const parts = (whole: A11yNode): A11yNode[] =>
    descendantsOf(nodes, whole).filter(
      (part) => part.visibleBounds && intersect(part.visibleBounds, whole.visibleBounds!),
    );
  if (isImage(node)) {
    // A button with only an icon is measured itself.
    const measuredWhole = control?.visibleBounds && pressedRoles.has(control.role) && !parts(control).some(hasWords);
    const isIndicator = control && indicatorRoles.has(control.role);
    return measuredWhole || isIndicator ? [] : [{ kind: 'image', drawn: node, named: node }];
  }
  const subjects: Subject[] = [];
  const inner = parts(node);
  const drawsItself = !inner.some((part) => hasWords(part) || pressedRoles.has(part.role));
  if (drawsItself && (hasWords(node) || pressedRoles.has(node.role))) {
    subjects.push({ kind: 'text', drawn: node, named: controlRoles.has(node.role) ? node : (control ?? node) });
  }
  const hasEdge = node.role.endsWith('button') || (holdsText(node) && !node.states.includes('multi-line'));
  if (hasEdge && !control && node.role !== 'terminal') subjects.push({ kind: 'edge', drawn: node, named: node });
  return subjects;
}

/** Mostly scrolled away, or shrunk to a speck so that only a screen reader finds it. */
function barelyShown(nodes: readonly A11yNode[], node: A11yNode): boolean {
  if (ancestorsOf(nodes, node).some(({ bounds }) => bounds?.width === 1 && bounds.height === 1)) return true;
  const { bounds, visibleBounds } = node;
  const { width, height } = visibleBounds!;
  return (
    Math.min(width, height) < 3 ||
    height < Math.min(bounds!.height * 0.75, 40) ||
    width < Math.min(bounds!.width * 0.75, 40)
  );
}
