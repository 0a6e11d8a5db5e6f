import { grow, intersect, rectOf, type Frame, type Rect } from '@shotbox/core/internal';
import { edgeContrast, imageContrast, inkContrast, type Contrast, type Reading } from '@shotbox/pixels/internal';
import type { A11yNode, A11yTree } from '../model/node.js';
import { ancestorsOf, descendantsOf } from '../model/relatives.js';
import { controlRoles, type Role } from '../model/roles.js';
import { isField, wordsOf } from '../snapshot/item.js';
import { withoutIgnored, type Finding, type Verdict } from './finding.js';
import { controlsAround, isControl, unreportedPadding } from './parts.js';

export interface ContrastOptions {
  /** The least ratio for text, and for buttons, links and tabs: 4.5 unless given. */
  text?: number;
  /** The least ratio for images: 3 unless given. */
  graphics?: number;
  /** The least ratio for the edge of a button or field. Without it, edges are not measured. */
  edges?: number;
  /** Patterns. A finding is left out when one is found in its line. */
  ignore?: readonly string[];
}

/** A picture of one window, and the menus and popovers that are open over it. */
export interface WindowPicture extends Frame {
  windowId: number;
  popups?: readonly Rect[];
}

export interface Measurement extends Finding, Contrast {
  least: number;
}

export interface ContrastVerdict extends Verdict {
  problems: Measurement[];
  /** Every measurement, passed or failed. */
  measured: Measurement[];
}

type Kind = 'text' | 'image' | 'edge';

/** What to measure, and the node to name for it: a label's is the button that it is in. */
interface Subject {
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

const isImage = ({ role }: A11yNode): boolean => role === 'image' || role === 'icon';

function hasWords(node: A11yNode): boolean {
  return node.text === undefined ? wordRoles.has(node.role) && node.rawName.trim() !== '' : wordsOf(node) !== '';
}

function subjectsOf(nodes: readonly A11yNode[], node: A11yNode): Subject[] {
  if (node.parent === undefined || !node.visibleBounds || indicatorRoles.has(node.role)) return [];
  if (!isImage(node) && !hasWords(node) && !controlRoles.has(node.role) && !isField(node)) return [];
  if ([node, ...ancestorsOf(nodes, node)].some(({ states }) => states.includes('disabled'))) return [];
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
  const hasEdge = node.role.endsWith('button') || (isField(node) && !node.states.includes('multi-line'));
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

function isUnder(popup: Rect, nodes: readonly A11yNode[], node: A11yNode): boolean {
  if (!intersect(popup, node.visibleBounds!)) return false;
  const area = (box: Rect | undefined): number => (box ? box.width * box.height : 0);
  const fillsPopup = ({ bounds }: A11yNode): boolean =>
    bounds !== undefined &&
    area(intersect(bounds, grow(popup, 2))) === area(bounds) &&
    area(bounds) >= area(popup) * 0.4;
  const inMenu = node.role.endsWith('menu item') || node.role === 'menu';
  return !inMenu && ![node, ...ancestorsOf(nodes, node)].some(fillsPopup);
}

/** A measurement, nothing when there is nothing to measure, or why there can be none. */
function read(
  { kind, drawn }: Subject,
  nodes: readonly A11yNode[],
  picture: WindowPicture,
): Contrast | string | undefined {
  if (picture.popups?.some((popup) => isUnder(popup, nodes, drawn))) return 'a menu or popover covers it';
  const { x, y, width, height } = drawn.visibleBounds!;
  const box = intersect({ x: x - picture.bounds.x, y: y - picture.bounds.y, width, height }, rectOf(picture.bitmap));
  if (!box) return 'it lies outside the picture of its window';
  const measure: Record<Kind, () => Reading> = {
    text: () => inkContrast(picture.bitmap, box, { framed: isControl(drawn) && drawn.role !== 'link' }),
    image: () => imageContrast(picture.bitmap, box),
    edge: () => edgeContrast(picture.bitmap, box, unreportedPadding(drawn)),
  };
  const reading = measure[kind]();
  if (reading === 'busy') return 'its background is not one colour';
  if (reading !== 'blank') return reading;
  return hasWords(drawn) ? 'nothing stands out from its background' : undefined;
}

function describe(kind: Kind, { ratio, foreground, background }: Contrast, least: number): string {
  // A ratio that fails must not be rounded up to one that would pass.
  const shown = ratio < least && Number(ratio.toFixed(2)) >= least ? Math.floor(ratio * 100) / 100 : ratio;
  return `${kind} ${shown.toFixed(2)}:1, ${foreground} on ${background} (at least ${least})`;
}

/** Measures what each node in view draws, on the pictures of their windows. */
export function contrast(
  { nodes }: A11yTree,
  pictures: readonly WindowPicture[],
  options: ContrastOptions = {},
): ContrastVerdict {
  const leasts = { text: options.text ?? 4.5, image: options.graphics ?? 3, edge: options.edges };
  const measured: Measurement[] = [];
  const unmeasured: Finding[] = [];
  for (const node of nodes) {
    if (node.visibility === 'hidden') continue;
    const picture = pictures.find(({ windowId }) => windowId === node.windowId);
    if (!picture) {
      const problem = 'not measured: its window was not found on the display';
      if (node.parent === undefined) unmeasured.push({ ...node, rule: 'text-contrast', problem });
      continue;
    }
    for (const subject of subjectsOf(nodes, node)) {
      const { kind, named } = subject;
      const [least, rule] = [leasts[kind], `${kind}-contrast` as const];
      const reading = least === undefined || barelyShown(nodes, node) ? undefined : read(subject, nodes, picture);
      if (typeof reading === 'string') unmeasured.push({ ...named, rule, problem: `${kind} not measured: ${reading}` });
      else if (reading && least)
        measured.push({ ...named, ...reading, least, rule, problem: describe(kind, reading, least) });
    }
  }
  const failed = measured.filter(({ ratio, least }) => ratio < least);
  return {
    measured,
    problems: withoutIgnored(failed, options.ignore),
    unmeasured: withoutIgnored(unmeasured, options.ignore),
  };
}
