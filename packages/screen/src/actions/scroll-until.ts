// Turning the wheel until some text shows.
import { ancestorsOf, isInside, isLabel, type A11yNode } from '@shotbox/a11y/internal';
import {
  centreOf,
  contains,
  Deadline,
  enclose,
  grow,
  intersect,
  rectOf,
  requireTool,
  ShotboxError,
  type DisplayWindow,
  type Pattern,
  type Point,
  type Rect,
} from '@shotbox/core/internal';
import { findName, findText, tesseract, type Drawn, type Phrase } from '@shotbox/detect/internal';
import { samePixels } from '@shotbox/pixels/internal';
import { detectIn } from '../drawn/detection.js';
import { isDrawnPart } from '../drawn/parts.js';
import { pause, type Screen } from '../screen.js';
import { Activity } from '../settle/activity.js';
import { settle } from '../settle/settle.js';
import { pointOf, type Actionable } from '../target/actionable.js';
import { isWellInView, paneOf } from '../target/scroll-into-view.js';
import { fixedTiming } from '../timing.js';
import { treeOf } from '../tree/optional.js';
import { isOperable } from '../tree/query.js';
import type { Verdict } from './steps.js';

/** A node's text goes on out of view, so that its being in view says nothing of a part of that text. */
function holdsMoreThanShows({ states, bounds, visibleBounds }: A11yNode): boolean {
  return states.includes('multi-line') || (bounds?.height ?? 0) > 2 * (visibleBounds?.height ?? 0);
}

const isAddress = (text: string): boolean => /^[A-Z]{0,3}\d+$/i.test(text);

/** A spreadsheet names its cells by their addresses, and scrolls on for a million rows past what it holds. */
function isEmptySheet(inView: readonly A11yNode[]): boolean {
  const cells = inView.filter(({ role }) => role === 'table cell');
  return cells.length > 0 && cells.every(({ name, text }) => !text && /^[A-Z]+\d+$/.test(name));
}

/** What can be seen in the window that is being scrolled. */
interface View {
  /** The things that have the text. */
  matches: string[];
  /** Where each thing is that can be told from all others. */
  places: Map<string, Rect>;
}

function viewOfPhrases(phrases: readonly Phrase[], matches: readonly Drawn[]): View {
  const once = phrases.filter(({ text }) => phrases.filter((other) => other.text === text).length === 1);
  return { matches: matches.map(({ text }) => text), places: new Map(once.map((phrase) => [phrase.text, phrase])) };
}

/** `outside` says which matches are no part of what is being scrolled. */
async function viewOf(
  screen: Screen,
  wanted: Pattern,
  target: Actionable,
  window: DisplayWindow | undefined,
  deadline: Deadline,
): Promise<View & { outside?: string[]; isPage?: boolean; isEmptySheet?: boolean }> {
  const { terminal } = screen.display;
  if (terminal) {
    const { places } = viewOfPhrases((await detectIn(screen, window, deadline)).phrases, []);
    return { matches: wanted.searchWholeNumbers(await terminal.searchableTexts(), String), places };
  }
  const { nodes } = await treeOf(screen, deadline, window?.id);
  const inView = nodes.filter((node) => node.depth > 0 && node.visibility === 'in-view');
  const plain = inView.filter((node) => isWellInView(node) && !holdsMoreThanShows(node));
  const found = wanted.searchWholeNumbers(plain, ({ name, text = '' }) => [name, text]);
  // Lists reuse a node for another row.
  const keyOf = ({ id, name }: A11yNode): string => `${id} ${name}`;
  const named = target.kind === 'node' ? nodes.find(({ id }) => id === target.node.id) : undefined;
  const pane =
    named &&
    (holdsMoreThanShows(named) || (!isOperable(named) && !isLabel(named))
      ? named
      : paneOf({ node: named, tree: { nodes } }));
  const outside = pane ? found.filter((node) => !isInside(node, pane)).map(keyOf) : [];
  const view = {
    matches: found.map(keyOf),
    outside,
    isPage: nodes.some(({ role }) => role === 'document web'),
    isEmptySheet: isEmptySheet(inView) && !isAddress(wanted.source),
    places: new Map(
      plain.flatMap((node) =>
        node.bounds && node.end === node.index + 1 ? [[keyOf(node), node.bounds] as const] : [],
      ),
    ),
  };

  // Only pixels tell what shows of a long text, of a canvas, or of a window with no tree.
  const under = inView.findLast(({ visibleBounds }) => visibleBounds && contains(visibleBounds, pointOf(target)));
  const part = under && [under, ...ancestorsOf(nodes, under)].find((node) => isDrawnPart(nodes, node));
  const isOpaque =
    !under || part || (under.end === under.index + 1 && (holdsMoreThanShows(under) || !(under.name || under.text)));
  if (!isOpaque || found.length > outside.length) return view;
  requireTool(tesseract);
  const all = (await detectIn(screen, window, deadline)).phrases;
  const box = (part ?? pane)?.visibleBounds;
  const phrases = all.filter((phrase) => !box || contains(box, centreOf(phrase)));
  // Words may be misread a little, which `findText` allows for. Numbers must be right.
  const texts = /\d/.test(wanted.source)
    ? wanted.searchWholeNumbers(phrases, ({ text }) => text)
    : findText(phrases, wanted);
  const read = viewOfPhrases(phrases, texts.length > 0 ? texts : findName(phrases, wanted));
  return { ...view, matches: [...view.matches, ...read.matches], places: new Map([...view.places, ...read.places]) };
}

/** What share of the view the last turn scrolled by, if anything that moved shows both before and after it. */
function shareScrolled(before: View, after: View, upright: boolean): number | undefined {
  const [start, length] = upright ? (['y', 'height'] as const) : (['x', 'width'] as const);
  const moved = [...after.places].flatMap(([key, box]) => {
    const shift = Math.abs((before.places.get(key) ?? box)[start] - box[start]);
    return shift > 2 ? [{ box, shift }] : [];
  });
  if (moved.length === 0) return undefined;
  const shift = Math.max(...moved.map((each) => each.shift));
  return shift / (shift + moved.map(({ box }) => box).reduce(enclose)[length]);
}

const shownIn = ({ places }: View): string => String([...places.keys()]);

/** Each turn leaves this much of the view still showing, so that no line goes by unseen. */
const overlap = 0.3;

/**
 * It begins with one click of the wheel, and goes up to `most` when it has seen that this skips nothing. It returns a
 * check for later, since a busy program may go on scrolling.
 */
export async function scrollUntil(
  screen: Screen,
  wanted: Pattern,
  target: Actionable,
  most: Point,
  turn: (clicks: Point) => Promise<void>,
  deadline: Deadline,
): Promise<(checking: Deadline) => Promise<Verdict>> {
  const point = pointOf(target);
  const popup = (await screen.display.windows.popups()).find((box) => contains(box, point));
  const window = (await screen.display.windows.list()).find((box) =>
    popup ? box.id === popup.ownerId : contains(box, point),
  );
  // Round the pointer, since something elsewhere may never hold still.
  const near =
    target.kind === 'node' && target.node.visibleBounds ? grow(target.node.visibleBounds, 16) : (popup ?? window);
  const area = near && intersect(near, rectOf(screen.display.size));
  // Looking and settling keep their notes to themselves: a timeout should name the text.
  using quiet = new Deadline({ signal: deadline.signal });
  const look = async () => {
    deadline.note(`${wanted.toString()} did not show\nit was still scrolling`);
    const [view, { bitmap }] = await quiet.race(
      Promise.all([viewOf(screen, wanted, target, window, quiet), screen.display.capture(area)]),
    );
    return { ...view, bitmap };
  };

  let view = await look();
  const elsewhere = new Set(view.outside);
  let filledAtMs = performance.now();
  for (let clicks = 1; view.matches.every((match) => elsewhere.has(match));) {
    using activity = new Activity(screen);
    const limited = (count: number): number => Math.sign(count) * Math.min(Math.abs(count), clicks);
    await turn({ x: limited(most.x), y: limited(most.y) });
    deadline.note(`${wanted.toString()} did not show\nit was still scrolling`);
    await settle(screen, 'afterInput', quiet, { activity, window: window?.id });
    const before = view;
    view = await look();
    // A busy browser tells of its page late. Turning again by the old places would skip rows.
    const giveUpAtMs = performance.now() + screen.timing.briefLagMs;
    while (view.isPage && shownIn(view) === shownIn(before) && performance.now() < giveUpAtMs)
      view = await pause(fixedTiming.treePollMs, quiet).then(look);
    const share = shareScrolled(before, view, most.y !== 0);
    const isNew = [...view.places.keys()].some((key) => !before.places.has(key));
    if (
      share === undefined &&
      !isNew &&
      samePixels(before.bitmap, view.bitmap, {}) &&
      view.matches.every((match) => elsewhere.has(match))
    )
      throw new ShotboxError('not-found', `${wanted.toString()} did not show, and nothing scrolls any further`);
    if (!view.isEmptySheet) filledAtMs = performance.now();
    if (deadline.endsAtRest && performance.now() - filledAtMs >= screen.timing.refuseAfterMs)
      throw new ShotboxError('not-found', `${wanted.toString()} did not show before a long run of empty cells`, {
        details: ['there may be more beyond them: scroll again to go on'],
      });
    const turned = Math.min(clicks, Math.abs(most.y || most.x));
    if (share !== undefined)
      clicks = Math.max(1, Math.min(2 * turned + 1, Math.floor((turned * (1 - overlap)) / share)));
  }
  return async (checking) => {
    const { matches } = await viewOf(screen, wanted, target, window, checking);
    if (matches.some((match) => !elsewhere.has(match))) return { outcome: 'confirmed' };
    throw new ShotboxError('check-failed', `${wanted.toString()} showed, and then went out of view again`);
  };
}
