// Walking a menu path by the words that are drawn, where the tree has no nodes for it.
import { publishesTree, type A11yNode } from '@shotbox/a11y/internal';
import {
  anyOf,
  centreOf,
  contains,
  Deadline,
  findTool,
  intersect,
  Pattern,
  polling,
  quote,
  rectOf,
  requireTool,
  shifted,
  ShotboxError,
  until,
  type DisplayWindow,
  type Frame,
  type Popup,
  type Rect,
} from '@shotbox/core/internal';
import { namesIn, tesseract, type Drawn, type Named, type Phrase } from '@shotbox/detect/internal';
import { difference } from '@shotbox/pixels/internal';
import { detectInBox } from '../drawn/detection.js';
import { isGreyed } from '../drawn/greyed.js';
import {
  itemsNamed,
  nearestItems,
  openDrawnMenus,
  phrasesOfMenu,
  popupsSince,
  type ItemQuery,
} from '../drawn/menus.js';
import { matchesAmong } from '../drawn/search.js';
import type { Screen } from '../screen.js';
import { settle } from '../settle/settle.js';
import { waitActionable } from '../target/actionable.js';
import { drawnTwice, standInFor } from '../target/drawn.js';
import { fixedTiming } from '../timing.js';
import { treeless, treeOf } from '../tree/optional.js';
import { giveUpTurn, takeTurn } from '../turn.js';
import { matchWindows, portableWindow, type WindowQuery } from '../windows/find-window.js';
import { gesture } from './press.js';
import type { ActionResult } from './steps.js';

export interface MenuWhere extends Omit<ItemQuery, 'name'> {
  window?: WindowQuery;
}

export interface DrawnMenuChosen extends ActionResult {
  path: A11yNode[];
  names: string[];
  windows: DisplayWindow[];
}

/** The first item of a path that is drawn, and how many before it have been dealt with. */
interface Start {
  item: Drawn;
  window: DisplayWindow | undefined;
  skipped: number;
}

/** How things stood before a menu was opened. */
export interface Unopened {
  popups: Popup[];
  frame: Frame;
  /** What was clicked, and where a menu that is no popup would be drawn. */
  opener: Rect;
  within: Rect;
}

const barHeightPx = 44;
const maxLevels = 6;

export async function closeMenus(screen: Screen, deadline: Deadline): Promise<void> {
  for (let left = maxLevels; left > 0 && (await screen.display.windows.popups()).length > 0; left--) {
    if (!(await screen.display.grabs?.())?.pointer) return;
    await screen.keyboard.press(['Escape'], {}, deadline);
    await settle(screen, 'scrolled', deadline);
  }
}

/** A walk that fails closes the menus that it opened, which would take the next click. The call's own time may be up. */
export async function closingMenusOnFailure<T>(screen: Screen, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    await new Deadline().attempt(2 * screen.timing.tidyUpMs, (part) => closeMenus(screen, part)).catch(() => {});
    throw error;
  }
}

function theOne(matches: readonly Named[], phrases: readonly Phrase[], name: string): Named {
  if (matches.length > 1) throw drawnTwice(new Pattern(name), matches, 'give more of its name');
  const item = matches[0]!;
  if (isGreyed(item.phrase, phrases))
    throw new ShotboxError('not-actionable', `the item ${quote(item.text)} is drawn in grey, so it is disabled`);
  return item;
}

/** The words of what has opened: a popup, or else what is newly drawn in the window, as a game's menu is. */
async function openedPhrases(
  screen: Screen,
  before: Unopened,
  deadline: Deadline,
): Promise<{ phrases: Phrase[]; popup?: Popup }> {
  const [popup] = await popupsSince(screen, before.popups);
  if (popup) return { phrases: await phrasesOfMenu(screen, popup, deadline), popup };
  const frame = await deadline.race(screen.display.capture());
  const regions = difference(before.frame.bitmap, frame.bitmap).regions.map((region) => shifted(region, frame.bounds));
  if (regions.length === 0) return { phrases: [] };
  const { phrases } = await detectInBox(screen, frame, before.within, deadline);
  const old = (await detectInBox(screen, before.frame, before.within, deadline)).phrases;
  const isNew = (phrase: Phrase): boolean =>
    regions.some((region) => intersect(region, phrase)) &&
    !old.some((other) => other.text === phrase.text && contains(other, centreOf(phrase)));
  return { phrases: phrases.filter(isNew) };
}

/** Waits for the item in the menu that is opening. Undefined if none opens. */
export async function itemInOpened(
  screen: Screen,
  before: Unopened,
  query: ItemQuery,
  deadline: Deadline,
): Promise<Named | undefined> {
  const { damage, windows } = screen.display;
  const popped = (part: Deadline) =>
    until(part, windows.changes, async () =>
      (await popupsSince(screen, before.popups)).length > 0 ? { found: true } : { notYet: 'no menu opened' },
    );
  await deadline.attempt(screen.timing.briefLagMs, popped);
  await settle(screen, 'betweenSteps', deadline);
  let last = '';
  // A menu may be mapped before it is painted, so it takes two readings to be sure.
  const { item } = await until<{ item?: Named }>(deadline, anyOf(damage, polling(fixedTiming.restedMs)), async () => {
    const { phrases, popup } = await openedPhrases(screen, before, deadline);
    const matches = itemsNamed(phrases, query);
    const now = JSON.stringify([popup?.id, phrases.map(({ text, y }) => [text, y])]);
    const isSettled = now === last;
    last = now;
    if (matches.length > 0 && (popup ?? isSettled)) return { found: { item: theOne(matches, phrases, query.name) } };
    if (!isSettled) return { notYet: `the menu with ${quote(query.name)} did not hold still` };
    if (!popup) return { found: {} };
    const details = [`read from its pixels: ${nearestItems(phrases, query.name) || 'no words'}`];
    throw new ShotboxError('not-found', `the menu has no item ${quote(query.name)}`, { details });
  });
  return item;
}

/** Some menus follow the pointer, and take no press on an item that it has not come to. */
async function moveOnto(screen: Screen, item: Rect, deadline: Deadline): Promise<void> {
  const point = centreOf(item);
  screen.actionObserver?.aimed({ point });
  for (const x of [point.x - 1, point.x])
    await gesture(screen, {}, () => screen.mouse.move({ ...point, x }, deadline), deadline);
}

export async function clickItem(screen: Screen, item: Rect, deadline: Deadline): Promise<void> {
  await screen.mouse.outlastDoubleClick(centreOf(item), deadline);
  await moveOnto(screen, item, deadline);
  await gesture(screen, {}, () => screen.mouse.click(centreOf(item), {}, deadline), deadline);
}

export async function unopened(screen: Screen, opener: Rect, window: Rect | undefined): Promise<Unopened> {
  const [popups, frame] = await Promise.all([screen.display.windows.popups(), screen.display.capture()]);
  const within = popups.find((popup) => contains(popup, centreOf(opener))) ?? window ?? frame.bounds;
  return { popups, frame, opener, within: rectOf(within) };
}

/** Athena's menus show only while the button is down, and choose what it is let go on. */
async function chooseWhileHeld(
  screen: Screen,
  before: Unopened,
  query: ItemQuery,
  deadline: Deadline,
): Promise<Named | undefined> {
  const point = centreOf(before.opener);
  await screen.mouse.outlastDoubleClick(point, deadline);
  await gesture(screen, {}, () => screen.mouse.click(point, { state: 'down' }, deadline), deadline);
  try {
    const item = await itemInOpened(screen, before, query, deadline);
    if (item) await moveOnto(screen, item, deadline);
    await gesture(
      screen,
      {},
      () => screen.mouse.click(item ? centreOf(item) : point, { state: 'up' }, deadline),
      deadline,
    );
    return item;
  } catch (error) {
    giveUpTurn(screen, deadline);
    await new Deadline()
      .attempt(screen.timing.tidyUpMs, (part) => screen.mouse.click(point, { state: 'up' }, part))
      .catch(() => {});
    throw error;
  }
}

async function walk(
  screen: Screen,
  start: Start,
  names: readonly string[],
  where: MenuWhere,
  deadline: Deadline,
): Promise<Drawn[]> {
  const path = [start.item];
  for (const [at, name] of names.entries()) {
    const [opener, query] = [path.at(-1)!, { ...where, name }];
    const before = await unopened(screen, opener, start.window);
    // The pointer alone opens some submenus, and a click would then close them.
    if (before.popups.length > 0) {
      await gesture(screen, {}, () => screen.mouse.move(centreOf(opener), deadline), deadline);
      await settle(screen, 'betweenSteps', deadline);
    }
    const isOpen = (await popupsSince(screen, before.popups)).length > 0;
    const clickedAtMs = performance.now();
    if (!isOpen) await clickItem(screen, opener, deadline);
    const item = await itemInOpened(screen, before, query, deadline);
    if (item) {
      path.push(item);
      continue;
    }
    const hasFlashed = screen.windowsChangedAtMs > clickedAtMs;
    const mayHold = at === 0 && names.length === 1 && before.popups.length === 0 && hasFlashed;
    const held = mayHold && (await chooseWhileHeld(screen, before, query, deadline));
    if (held) return [...path, held];
    throw new ShotboxError('not-found', `${quote(opener.text)} was clicked, and opened no menu with ${quote(name)}`);
  }
  await clickItem(screen, path.at(-1)!, deadline);
  return path;
}

/** In a menu that is open already. The tree's own walk may have opened it, with the items before. */
async function startInOpenMenu(
  screen: Screen,
  items: readonly string[],
  where: MenuWhere,
  isResumed: boolean,
  deadline: Deadline,
): Promise<Start | undefined> {
  const [popup] = await openDrawnMenus(screen, deadline);
  if (!popup || !findTool(tesseract)) return undefined;
  const windows = await screen.display.windows.list();
  const owners = where.window === undefined ? windows : matchWindows(windows, where.window);
  const window = owners.find(({ id, pid }) => (popup.ownerId === undefined ? pid === popup.pid : id === popup.ownerId));
  if (!window && where.window !== undefined) return undefined;
  const phrases = await phrasesOfMenu(screen, popup, deadline);
  const skipped = isResumed && items.length > 1 ? 1 : 0;
  const name = items[skipped]!;
  const matches = itemsNamed(phrases, { ...where, name, loose: where.loose && (isResumed || items.length === 1) });
  if (matches.length > 0) return { item: theOne(matches, phrases, name), window, skipped };
  if (!isResumed && items.length > 1) return undefined;
  const details = [`read from its pixels: ${nearestItems(phrases, name) || 'no words'}`];
  throw new ShotboxError('not-found', `the open menu has no item ${quote(name)}`, { details });
}

/** In the bar along the top of a window with no tree, or else anywhere in it. */
async function startInWindow(
  screen: Screen,
  window: DisplayWindow,
  { name, exact }: ItemQuery,
  deadline: Deadline,
): Promise<Start | string> {
  requireTool(tesseract);
  await closeMenus(screen, deadline);
  const [frame, text] = [await deadline.race(screen.display.captureWindow(window.id)), new Pattern(name, { exact })];
  let bar: string | undefined;
  for (const box of [{ ...rectOf(window), height: barHeightPx }, window]) {
    const { phrases } = await detectInBox(screen, frame, box, deadline, { scenery: box === window });
    const [item, ...others] = matchesAmong(phrases, { text, isName: true });
    bar ??= namesIn(phrases)
      .map((each) => quote(each.text))
      .join(', ');
    if (!item) continue;
    if (box === window && others.length > 0)
      throw drawnTwice(text, [item, ...others], 'click the one that is meant, with nth');
    await waitActionable(screen, { kind: 'text', text: item.text, box: rectOf(item), window }, {}, deadline);
    return { item, window, skipped: 0 };
  }
  return `${quote(window.title)} has no tree, and along its top was read: ${bar || 'nothing'}`;
}

/** `isLast` says that the tree has been waited for, and so a window that may yet get one is read too. */
async function findStart(
  screen: Screen,
  items: readonly string[],
  where: MenuWhere,
  isLast: boolean,
  deadline: Deadline,
): Promise<Start | string | undefined> {
  const open = await startInOpenMenu(screen, items, where, isLast, deadline);
  if (open) return open;
  const all = await screen.display.windows.list();
  const [front] = where.window === undefined ? all : matchWindows(all, where.window);
  const isBare = (window: DisplayWindow, nodes: readonly A11yNode[]): boolean =>
    treeless({ windows: [window], tree: { nodes } }).length > 0;
  if (
    !front ||
    !isBare(front, screen.restingNodes) ||
    (!isLast && screen.a11y && front.pid && publishesTree(front.pid))
  )
    return undefined;
  const { nodes, unread } = await treeOf(screen, deadline, front.id);
  if (!isBare(front, nodes) || unread.some(({ pid }) => pid === front.pid)) return undefined;
  await takeTurn(screen, deadline);
  const start = await startInWindow(screen, front, { ...where, name: items[0]! }, deadline);
  const parent = where.window === undefined ? all.find(({ id }) => id === front.parentId) : undefined;
  return typeof start === 'string' && parent
    ? startInWindow(screen, parent, { ...where, name: items[0]! }, deadline)
    : start;
}

async function chooseDrawn(
  screen: Screen,
  start: Start,
  items: readonly string[],
  where: MenuWhere,
  deadline: Deadline,
): Promise<DrawnMenuChosen> {
  await takeTurn(screen, deadline);
  const windows = await screen.display.windows.list();
  const drawn = await closingMenusOnFailure(screen, () =>
    walk(screen, start, items.slice(start.skipped + 1), where, deadline),
  );
  const all = [...items.slice(0, start.skipped).map((text) => ({ ...start.item, text })), ...drawn];
  const [path, names] = [all.map((item) => standInFor(item, start.window)), all.map(({ text }) => text)];
  const window = where.window !== undefined && start.window ? portableWindow(where.window, start.window) : undefined;
  const stayedOpen = { reason: 'the menu is still open, as it is after a disabled item or a submenu', doubtful: true };
  const check = async (checking: Deadline) => ((await openDrawnMenus(screen, checking)).length > 0 ? stayedOpen : {});
  const step = { verb: 'menu', items: names, window, exact: true } as const;
  return { steps: [step], outcome: 'sent', node: path.at(-1), path, names, windows, check };
}

/** `byTree` walks the path by its nodes. A menu or a window that has none is walked by its pixels. */
export async function orDrawnMenu<Chosen>(
  screen: Screen,
  items: readonly string[],
  where: MenuWhere,
  byTree: () => Promise<Chosen>,
  deadline: Deadline,
): Promise<Chosen | DrawnMenuChosen> {
  if (screen.display.terminal) return byTree();
  const start = await findStart(screen, items, where, false, deadline);
  if (typeof start === 'object') return chooseDrawn(screen, start, items, where, deadline);
  if (start !== undefined && !screen.a11y)
    throw new ShotboxError('not-found', `no menu ${quote(items[0]!)} is drawn`, { details: [start] });
  try {
    return await byTree();
  } catch (thrown) {
    const error = ShotboxError.from(thrown);
    if (error.code !== 'timeout' || deadline.signal.aborted) throw thrown;
    const last = await closingMenusOnFailure(screen, () => findStart(screen, items, where, true, deadline));
    if (typeof last === 'object') return chooseDrawn(screen, last, items, where, deadline);
    throw last === undefined ? thrown : error.withDetails(last);
  }
}
