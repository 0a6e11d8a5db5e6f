import { contains, counted, grow, intersect, quote, rectOf, sameRect, type Frame } from '@shotbox/core/internal';
import { changedPixels } from '@shotbox/pixels/internal';
import type { A11yNode } from '../model/node.js';
import { isInside } from '../model/relatives.js';
import type { Finding, Verdict } from './finding.js';

/** How things stand before or after a press. With pictures, whether the focus shows is judged too. */
export interface FocusView {
  nodes: readonly A11yNode[];
  focused: A11yNode | undefined;
  picture?: Frame;
}

export interface TabVerdict extends Verdict {
  /** Where the focus landed, in order, each once. */
  stops: A11yNode[];
}

/** How far outside a node its focus ring may be drawn. */
const ringReach = 5;

/** `button "Save"`, or the role alone for a node with no name. */
export function roleAndName({ role, name }: A11yNode): string {
  return name ? `${role} ${quote(name)}` : role;
}

function couldTakeFocus({ nodes }: FocusView, holder: A11yNode): boolean {
  return nodes.some(
    (node) =>
      node.id !== holder.id &&
      node.windowId === holder.windowId &&
      node.visibility !== 'hidden' &&
      node.states.includes('focusable') &&
      !node.states.includes('disabled') &&
      !isInside(holder, node) &&
      !isInside(node, holder) &&
      // These say that they can take the focus, but Tab is not what gives it to them.
      !/^(menu|.*menu item|menu bar|scroll bar|label)$/.test(node.role),
  );
}

/** Follows a walk press by press. Whoever presses the key tells it what came of each. */
export class TabJudge {
  readonly verdict: TabVerdict = { stops: [], problems: [], unmeasured: [] };
  readonly #key: string;
  readonly #most: number;
  readonly #startId: string | undefined;
  #last: FocusView;
  #presses = 0;

  constructor(start: FocusView, { key, most }: { key: string; most: number }) {
    this.#last = start;
    this.#startId = start.focused?.id;
    this.#key = key;
    this.#most = most;
  }

  /** Takes the outcome of a press, and says whether to press again. */
  pressed(view: FocusView): boolean {
    const before = this.#last;
    this.#last = view;
    this.#presses++;
    const { stops, problems } = this.verdict;
    const { focused } = view;
    if (!focused) {
      // The focus may pass through one place that the tree does not show, such as the window itself.
      if (!before.focused && (this.#presses > 1 || stops.length > 0)) return this.#lost(view);
    } else if (focused.id === before.focused?.id) {
      if (!stops.some(({ id }) => id === focused.id)) stops.push(focused);
      const problem = `${roleAndName(focused)} keeps the focus when ${this.#key} is pressed (a trap)`;
      if (couldTakeFocus(view, focused)) problems.push({ ...focused, rule: 'focus-trap', problem });
      return false;
    } else {
      if (stops.some(({ id }) => id === focused.id)) return false;
      stops.push(focused);
      if (before.picture && view.picture) this.#judgeLook(before, before.picture, focused, view.picture);
      if (focused.id === this.#startId) return false;
    }
    if (this.#presses < this.#most) return true;
    const last = stops.at(-1);
    if (!last) return this.#lost(view);
    const problem = `the focus had not come round after ${counted(this.#most, 'press', 'presses')} of ${this.#key}`;
    problems.push({ ...last, rule: 'focus-endless', problem });
    return false;
  }

  #lost({ nodes }: FocusView): false {
    const window = nodes.find(({ states }) => states.includes('active')) ?? nodes[0];
    if (window && couldTakeFocusIn(nodes, window)) {
      const problem = `not measured: after ${this.#key}, no node says that it has the focus`;
      this.verdict.unmeasured.push({ ...window, rule: 'focus-trap', problem });
    }
    return false;
  }

  #judgeLook(view: FocusView, before: Frame, node: A11yNode, after: Frame): void {
    const fail = (list: Finding[], problem: string): void =>
      void list.push({ ...node, rule: 'focus-invisible', problem });
    const { visibleBounds: own, bounds } = node;
    if (!own || !bounds) return fail(this.verdict.problems, `${roleAndName(node)} takes the focus out of view`);
    const earlier = view.nodes.find(({ id }) => id === node.id)?.bounds;
    const area = intersect(grow(own, ringReach), after.bounds);
    if (!area || !sameRect(before.bounds, after.bounds) || (earlier && !sameRect(earlier, bounds))) {
      return fail(this.verdict.unmeasured, `focus not measured: ${roleAndName(node)} moved as it took the focus`);
    }
    // The ring that a neighbour has just lost is no sign of this node's focus.
    const lostRing = view.focused?.visibleBounds && grow(view.focused.visibleBounds, 2 * ringReach);
    const { x: left, y: top } = after.bounds;
    const neighbours = (x: number, y: number): boolean => {
      const point = { x: x + left, y: y + top };
      return (
        lostRing !== undefined &&
        contains(lostRing, point) &&
        !contains(own, point) &&
        !contains(view.focused!.visibleBounds!, own)
      );
    };
    const changed = changedPixels(
      before.bitmap,
      after.bitmap,
      rectOf({ ...area, x: area.x - left, y: area.y - top }),
      neighbours,
    );
    const halfOutline = own.width + own.height;
    if (changed >= halfOutline) return;
    const count = `${counted(changed, 'pixel')} changed (at least ${halfOutline})`;
    fail(this.verdict.problems, `the focus does not show on ${roleAndName(node)}: ${count}`);
  }
}

function couldTakeFocusIn(nodes: readonly A11yNode[], window: A11yNode): boolean {
  return nodes.some(
    (node) => isInside(node, window) && node.states.includes('focusable') && !node.states.includes('disabled'),
  );
}
