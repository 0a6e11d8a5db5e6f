import type { A11yNode } from '@shotbox/a11y/internal';
import {
  centreOf,
  checkLimit,
  contains,
  Deadline,
  limits,
  rectOf,
  relativeTo,
  shifted,
  ShotboxError,
  type Point,
} from '@shotbox/core/internal';
import { parseButton, parseModifier, type DragOptions } from '@shotbox/input/internal';
import type { Screen } from '../screen.js';
import { pointOf, waitActionable, type Actionable } from '../target/actionable.js';
import { requireOnScreen } from '../target/point.js';
import { portableNode, resolve } from '../target/resolve.js';
import type { Located, Target } from '../target/target.js';
import { pointerResult, type PointerResult } from './pointer.js';
import { gesture, steady } from './press.js';
import { placeOf, pointPlace, type PointerOptions, type Step } from './steps.js';

/** `via` is measured as the first target is, when that is a point. Otherwise it is on the screen. */
export interface DragActionOptions extends DragOptions, PointerOptions {
  /** Where on the second target to let go, from its top left corner. */
  toPosition?: Point;
}

export interface Dragged extends PointerResult {
  end: Actionable;
}

/** Further than any toolkit needs to take it for a drag. */
const leadPx = 20;

/** A first stretch towards the end. Once a drag has begun, a program may move things to make room for it. */
function leadFrom(from: Point, { bounds }: A11yNode, screen: Screen): Point[] {
  const towards = relativeTo(centreOf(bounds ?? rectOf(screen.display.size)), from);
  const length = Math.hypot(towards.x, towards.y);
  if (bounds && length < 2 * leadPx) return [];
  const [x, y] = length === 0 ? [1, 0] : [towards.x / length, towards.y / length];
  return [shifted({ x: Math.round(x * leadPx), y: Math.round(y * leadPx) }, from)];
}

/** Escape makes every toolkit drop nothing. Letting go would drop on whatever is under the pointer. */
async function cancelDrag(screen: Screen): Promise<void> {
  const cancel = (deadline: Deadline) =>
    screen.keyboard.press(['Escape'], { holdMs: 0 }, deadline).then(() => screen.display.drain(deadline));
  await new Deadline().attempt(screen.timing.tidyUpMs, cancel).catch(() => {});
}

async function stillInView(screen: Screen, from: Target, deadline: Deadline): Promise<Located> {
  try {
    return await resolve(screen, from, { inView: true }, deadline);
  } catch (thrown) {
    const error = ShotboxError.from(thrown);
    if (error.code !== 'timeout' && error.code !== 'stale-ref') throw error;
    throw new ShotboxError('not-actionable', 'the start of the drag went out of view as its end was scrolled to', {
      details: ['both ends must show together when they are read from pixels: enlarge the window, or cut and paste'],
    });
  }
}

/** The end is brought into view while the button is down, so the two need never show together. */
export async function drag(
  screen: Screen,
  from: Target,
  to: Target,
  options: DragActionOptions,
  deadline: Deadline,
): Promise<Dragged> {
  const { position, toPosition, modifiers, via: given = [] } = options;
  const button = parseButton(options.button ?? 1);
  modifiers?.forEach(parseModifier);
  checkLimit('the drag', given.length, limits.dragPoints, 'points');
  let first = await resolve(screen, from, {}, deadline);
  let last = await resolve(screen, to, {}, deadline);
  // Finding the end may have scrolled the view, and words do not move with it as a node does.
  if (first.kind === 'text' && last.kind === 'text') first = await stillInView(screen, from, deadline);
  if (last.kind === 'text' && last.icon && !toPosition) last = { ...last, box: last.icon };
  const corner = (first.kind === 'point' && from.kind === 'point' && !from.onScreen && first.window) || { x: 0, y: 0 };
  const via = given.map((point) => requireOnScreen(screen, shifted(point, corner)));

  const ending = { position: toPosition, evenIfDisabled: true };
  let end = await waitActionable(screen, last, { ...ending, inPlace: true, drop: 'soon' }, deadline);
  const ready = await waitActionable(
    screen,
    first.kind === 'node' ? { ...first, fresh: false } : first,
    { position },
    deadline,
  );
  const start = ready.kind === 'node' ? await steady(screen, ready, { position, double: true }, deadline) : ready;
  const findEnd = async (): Promise<Point> => {
    try {
      return pointOf((end = await waitActionable(screen, last, { ...ending, drop: 'now' }, deadline)));
    } catch (error) {
      await cancelDrag(screen);
      throw error;
    }
  };
  // A point may lie outside the window that it is measured from, and then that window is not what must be there.
  const isFixed =
    last.kind !== 'node' &&
    (!last.window ||
      ('window' in first && last.window.id === first.window?.id) ||
      !contains(last.window, pointOf(end)));
  const route = via.length === 0 && last.kind === 'node' ? leadFrom(pointOf(start), last.node, screen) : via;
  await gesture(
    screen,
    options,
    () => screen.mouse.drag(pointOf(start), isFixed ? pointOf(end) : findEnd, { button, via: route }, deadline),
    deadline,
  );

  const inOneWindow = start.kind === 'point' && end.kind === 'point' && start.window?.id === end.window?.id;
  const [place, endPlace] = [start, end].map((target, at) =>
    target.kind === 'node' || inOneWindow ? placeOf(target, at === 0 ? position : toPosition) : pointPlace(target),
  );
  // A step's end is looked for in the window of its start, unless it names its own.
  if (end.kind === 'node' && place!.target.window !== undefined && end.portable.window === undefined)
    endPlace!.target = portableNode(end, end.node.windowId);
  const origin = (inOneWindow && start.window) || { x: 0, y: 0 };
  const step: Step = {
    verb: 'drag',
    ...place!,
    to: endPlace!.target,
    toPosition: endPlace!.position,
    via: via.length > 0 ? via.map((point) => relativeTo(point, origin)) : undefined,
    button: button === 1 ? undefined : button,
    modifiers,
  };
  return { ...pointerResult(start, step), end };
}
