import type { A11yNode } from '@shotbox/a11y/internal';
import {
  contains,
  Deadline,
  intersect,
  Pattern,
  rectOf,
  requireTool,
  ShotboxError,
  type Frame,
  type Point,
} from '@shotbox/core/internal';
import { findText, tesseract } from '@shotbox/detect/internal';
import { parseModifier } from '@shotbox/input/internal';
import { samePixels } from '@shotbox/pixels/internal';
import { detectIn } from '../drawn/detection.js';
import type { Screen } from '../screen.js';
import { Activity } from '../settle/activity.js';
import { settle } from '../settle/settle.js';
import { pointOf, waitActionable } from '../target/actionable.js';
import { resolve } from '../target/resolve.js';
import { isWellInView } from '../target/scroll-into-view.js';
import type { Target } from '../target/target.js';
import { treeOf } from '../tree/optional.js';
import { gesture, pointerResult, type PointerResult } from './pointer.js';
import { placeOf, type PointerOptions, type Step } from './steps.js';

export interface ScrollActionOptions extends PointerOptions {
  /** Wheel clicks; positive is right and down. With neither, three down. */
  dx?: number;
  dy?: number;
  /** Turns the wheel by that much again and again, until this text shows. */
  until?: string;
  exact?: boolean;
}

/** A node's text goes on out of view, so that its being in view says nothing of a part of that text. */
function holdsMoreThanShows({ states, bounds, visibleBounds }: A11yNode): boolean {
  return states.includes('multi-line') || (bounds?.height ?? 0) > 2 * (visibleBounds?.height ?? 0);
}

/** Whether the text can be seen in the window under `point`, and a summary of what can, to tell whether it moves. */
async function lookFor(
  screen: Screen,
  wanted: Pattern,
  point: Point,
  deadline: Deadline,
): Promise<{ shown: boolean; places: string }> {
  const { terminal, windows } = screen.display;
  if (terminal)
    return { shown: wanted.searchWholeNumbers(await terminal.searchableTexts(), String).length > 0, places: '' };
  const popup = (await windows.popups()).find((box) => contains(box, point));
  const window = (await windows.list()).find((box) => (popup ? box.id === popup.ownerId : contains(box, point)));
  const inView = (await treeOf(screen, deadline, window?.id)).nodes.filter(
    (node) => node.depth > 0 && node.visibility === 'in-view',
  );
  const places = JSON.stringify(inView.map(({ name, bounds, value }) => [name, bounds, value]));
  const plain = inView.filter((node) => isWellInView(node) && !holdsMoreThanShows(node));
  if (wanted.searchWholeNumbers(plain, ({ name, text = '' }) => [name, text]).length > 0)
    return { shown: true, places };

  // Only pixels tell what shows of a long text, of a canvas, or of a window with no tree.
  const under = inView.findLast(({ visibleBounds }) => visibleBounds && contains(visibleBounds, point));
  const isOpaque =
    !under || (under.end === under.index + 1 && (holdsMoreThanShows(under) || !(under.name || under.text)));
  if (!isOpaque) return { shown: false, places };
  requireTool(tesseract);
  const { phrases } = await detectIn(screen, window, deadline);
  // Words may be misread a little, which `findText` allows for. Numbers must be right.
  const found = /\d/.test(wanted.source)
    ? wanted.searchWholeNumbers(phrases, ({ text }) => text)
    : findText(phrases, wanted);
  return { shown: found.length > 0, places };
}

async function scrollUntil(
  screen: Screen,
  wanted: Pattern,
  point: Point,
  turn: () => Promise<void>,
  deadline: Deadline,
): Promise<void> {
  // Only the window under the pointer, since another may never hold still.
  const window = (await screen.display.windows.list()).find((box) => contains(box, point));
  const area = window && intersect(window, rectOf(screen.display.size));
  let before: { places: string; frame: Frame } | undefined;
  for (;;) {
    const [{ shown, places }, frame] = await deadline.race(
      Promise.all([lookFor(screen, wanted, point, deadline), screen.display.capture(area)]),
    );
    if (shown) return;
    if (before?.places === places && samePixels(before.frame.bitmap, frame.bitmap, {}))
      throw new ShotboxError('not-found', `${wanted.toString()} did not show, and nothing scrolls any further`);
    before = { places, frame };
    using activity = await Activity.watch(screen);
    await turn();
    deadline.note(`${wanted.toString()} did not show\nit was still scrolling`);
    // It keeps its notes to itself: a timeout should name the text.
    using turning = new Deadline({ signal: deadline.signal });
    await settle(screen, 'afterInput', turning, { activity, window: window?.id });
  }
}

export async function scroll(
  screen: Screen,
  given: Target,
  options: ScrollActionOptions,
  deadline: Deadline,
): Promise<PointerResult & { dx: number; dy: number }> {
  const { position, modifiers, until, exact, dx = 0, dy = dx === 0 ? 3 : 0 } = options;
  modifiers?.forEach(parseModifier);
  const wanted = until === undefined ? undefined : new Pattern(until, { exact });
  const located = await resolve(screen, given, {}, deadline);
  const target = await waitActionable(screen, located, { position, evenIfDisabled: true }, deadline);
  const point = pointOf(target);
  const turn = () => gesture(screen, options, () => screen.mouse.scroll(point, { dx, dy }, deadline), deadline);
  await (wanted ? scrollUntil(screen, wanted, point, turn, deadline) : turn());
  const step: Step = { verb: 'scroll', ...placeOf(target, position), dx, dy, modifiers, until, exact: wanted && exact };
  return { ...pointerResult(target, step), dx, dy, ...(wanted && { outcome: 'confirmed', reaction: 'afterWait' }) };
}
