// What a snapshot lists of an area, and how a ref to it is known to stand for the same thing later.
import type { DrawnThing, DrawnView } from '@shotbox/a11y/internal';
import { centreOf, contains, grow, rectOf, type Rect } from '@shotbox/core/internal';
import { loosely, namesIn, type Drawn, type Named } from '@shotbox/detect/internal';
import { perScreen } from '../per-screen.js';
import type { Screen } from '../screen.js';
import { isItemView } from './parts.js';
import type { Reading } from './read-area.js';

const maxViews = 200;
const slackPx = 8;

/** Strokes of a drawing are read as signs and stray letters, with little confidence. */
function isWords({ text, phrase: { confidence = 100, icon } }: Named): boolean {
  if (icon) return true;
  if (/[\p{L}\p{N}]{3}/u.test(text)) return confidence >= 60;
  return confidence >= 85 && /\p{Lu}\p{L}|\d/u.test(text);
}

/** Numbers in a row along a thin strip are its scale. */
function isScale({ width, height }: Rect, names: readonly Named[]): boolean {
  return Math.max(width, height) > 8 * Math.min(width, height) && !names.some(({ text }) => /\p{L}{3}/u.test(text));
}

const isScrollBar = ({ width, height }: Rect): boolean =>
  Math.min(width, height) <= 14 && Math.max(width, height) > 4 * Math.min(width, height) && height > width;

/** In a window with no tree, boxes are its fields. Elsewhere they are only shapes. */
export function listedIn({ area, items, phrases }: Reading): (Drawn & { icon?: Rect })[] {
  if (area.kind === 'window') return items.filter((item) => item.text !== '' || !isScrollBar(item));
  const names = namesIn(phrases);
  if (area.kind === 'part' && isScale(area.box, names)) return [];
  return names
    .filter((name) => area.items !== undefined || isWords(name))
    .map((name) => ({ ...name, icon: name.phrase.icon }));
}

const isAt = (thing: Drawn, text: string, bounds: Rect): boolean =>
  loosely(thing.text) === loosely(text) && contains(grow(bounds, 2), centreOf(thing));

function landmarksOf(listed: readonly Drawn[]): Drawn[] {
  const counts = new Map<string, number>();
  for (const { text } of listed) counts.set(text, (counts.get(text) ?? 0) + 1);
  return listed.filter(({ text }) => counts.get(text) === 1 && loosely(text).length >= 2);
}

/** A file manager's title is its folder, and the next folder may have the same names in the same places. */
function titleOf({ area: { node, window } }: Reading): string | undefined {
  return node && isItemView(node) ? window?.title : undefined;
}

/** Whether it shows what it did, but for a few words. */
function isSameView(view: DrawnView, reading: Reading, listed: readonly Drawn[]): boolean {
  const gone = view.landmarks.filter(({ text, bounds }) => !listed.some((thing) => isAt(thing, text, bounds))).length;
  return view.title === titleOf(reading) && (gone < 2 || 2 * gone <= view.landmarks.length);
}

/** Each row of a list may have the same word or an empty box, and then only the rest of the row tells them apart. */
function anchorOf(thing: Drawn, landmarks: readonly Drawn[]): string | undefined {
  if (landmarks.includes(thing)) return undefined;
  const inRow = landmarks.filter(
    (other) => Math.abs(centreOf(other).y - centreOf(thing).y) <= slackPx && !contains(thing, centreOf(other)),
  );
  const before = inRow.filter(({ x }) => x < thing.x);
  const [nearest] = (before.length > 0 ? before : inRow).sort(
    (a, b) => Math.abs(a.x - thing.x) - Math.abs(b.x - thing.x),
  );
  return nearest && loosely(nearest.text);
}

const viewsOf = perScreen(() => ({ count: 0, last: new Map<string, DrawnView>() }));

/** What is to get refs. They stay the same for as long as the view does. */
export function thingsOf(screen: Screen, reading: Reading): DrawnThing[] {
  const [{ area }, listed, views] = [reading, listedIn(reading), viewsOf(screen)];
  const [last, landmarks] = [views.last.get(area.id), landmarksOf(listed)];
  const view = {
    id: last && isSameView(last, reading, listed) ? last.id : ++views.count,
    areaId: area.id,
    title: titleOf(reading),
    landmarks: landmarks.map((thing) => ({ text: thing.text, bounds: rectOf(thing) })),
  };
  if (views.last.size >= maxViews) views.last.clear();
  views.last.set(area.id, view);
  return listed.map((thing) => ({
    text: thing.text,
    bounds: rectOf(thing),
    windowId: area.window?.id,
    view,
    anchor: anchorOf(thing, landmarks),
  }));
}

/** Words are read a little differently once they are selected. But one digit, or a file's one sign, makes another name. */
function saysTheSame({ text, icon }: Drawn & { icon?: Rect }, old: string): boolean {
  const plain = (words: string): string => words.toLowerCase().replaceAll(/[\s_]/g, '');
  if (icon) return plain(text) === plain(old);
  return text === old || (!/\d/.test(text + old) && loosely(old) !== '');
}

/** What a ref was given to, if the reading has it in the same place among the same neighbours. */
export function findAgain(thing: DrawnThing, reading: Reading): (Drawn & { icon?: Rect }) | undefined {
  const listed = listedIn(reading);
  if (thing.view && !isSameView(thing.view, reading, listed)) return undefined;
  const sides = ['x', 'y', 'width', 'height'] as const;
  // A box that was empty is the same box with something typed in it.
  const found = listed.find((other) =>
    thing.text === ''
      ? sides.every((side) => Math.abs(other[side] - thing.bounds[side]) <= slackPx)
      : saysTheSame(other, thing.text) && isAt(other, thing.text, thing.bounds),
  );
  const isInRow = (other: Drawn): boolean =>
    loosely(other.text) === thing.anchor && Math.abs(centreOf(other).y - centreOf(thing.bounds).y) <= slackPx;
  return thing.anchor === undefined || listed.some(isInRow) ? found : undefined;
}
