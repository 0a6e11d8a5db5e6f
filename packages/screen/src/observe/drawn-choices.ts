// A drop-down whose toolkit does not tell its choice is read from its pixels. That is for telling a reader, and no
// action goes by it: a misread word must not pass for the option that was asked for.
import { drawsChoice, type A11yNode } from '@shotbox/a11y/internal';
import {
  intersect,
  liesWithin,
  relativeTo,
  sameRect,
  type Bitmap,
  type Deadline,
  type DisplayWindow,
  type Frame,
  type Rect,
} from '@shotbox/core/internal';
import { crop, samePixels } from '@shotbox/pixels/internal';
import { phrasesOnEach } from '../drawn/faces.js';
import { perScreen } from '../per-screen.js';
import type { Screen } from '../screen.js';

interface Shown {
  frame: Frame;
  /** Front first. */
  windows: readonly DisplayWindow[];
  popups: readonly Rect[];
}

interface Choice {
  text: string | undefined;
  /** What it was read from, unless its program told it. */
  pixels?: Bitmap;
}

/** By id. One that is covered keeps what it last showed. */
const choicesOf = perScreen(() => new Map<string, Choice>());

/** Its face, less its border and its arrow. Undefined unless all of that can be seen. */
function faceOf({ bounds, visibleBounds, windowId, inPopup }: A11yNode, shown: Shown): Bitmap | undefined {
  if (!bounds || !visibleBounds || !sameRect(bounds, visibleBounds)) return undefined;
  const [border, arrow] = [Math.round(bounds.height / 7), Math.round(0.8 * bounds.height)];
  const [width, height] = [bounds.width - border - arrow, bounds.height - 2 * border];
  const face = { x: Math.round(bounds.x) + border, y: Math.round(bounds.y) + border, width, height };
  const stacked = shown.windows.findIndex(({ id }) => id === windowId);
  const covers = inPopup ? [] : [...shown.popups, ...shown.windows.slice(0, Math.max(0, stacked))];
  if (width < 1 || height < 1 || !liesWithin(face, shown.frame.bounds)) return undefined;
  if (covers.some((cover) => intersect(cover, face))) return undefined;
  return crop(shown.frame.bitmap, relativeTo(face, shown.frame.bounds));
}

/** `nodes`, with the words that are drawn on each such drop-down as its text. */
export async function withDrawnChoices(
  screen: Screen,
  nodes: A11yNode[],
  shown: Shown,
  deadline: Deadline,
): Promise<A11yNode[]> {
  const combos = nodes.filter(drawsChoice);
  if (combos.length === 0) return nodes;
  const choices = choicesOf(screen);
  for (const id of choices.keys()) if (!combos.some((combo) => combo.id === id)) choices.delete(id);
  const unread = combos.flatMap((combo) => {
    if (combo.text !== undefined) return (choices.set(combo.id, { text: combo.text }), []);
    const known = choices.get(combo.id);
    const pixels = known && combo.states.includes('expanded') ? undefined : faceOf(combo, shown);
    return pixels && !(known?.pixels && samePixels(known.pixels, pixels)) ? [{ id: combo.id, pixels }] : [];
  });
  const faces = unread.map(({ pixels }) => pixels);
  const words = (await phrasesOnEach(screen, faces, deadline)).map(
    (phrases) => phrases.map(({ text }) => text).join(' ') || undefined,
  );
  for (const [at, { id, pixels }] of unread.entries()) choices.set(id, { text: words[at], pixels });
  return nodes.map((node) =>
    choices.has(node.id) && !node.text ? { ...node, text: choices.get(node.id)!.text } : node,
  );
}

/** The same, by how the screen looks now. */
export async function withChoicesNow(screen: Screen, nodes: A11yNode[], deadline: Deadline): Promise<A11yNode[]> {
  if (!nodes.some(drawsChoice)) return nodes;
  const { display } = screen;
  const [frame, windows, popups] = await deadline.race(
    Promise.all([display.capture(), display.windows.list(), display.windows.popups()]),
  );
  return withDrawnChoices(screen, nodes, { frame, windows, popups }, deadline);
}

/** The choice that one node shows, if it is such a drop-down. */
export async function drawnChoice(
  screen: Screen,
  node: A11yNode,
  nodes: A11yNode[],
  deadline: Deadline,
): Promise<string | undefined> {
  return drawsChoice(node) ? (await withChoicesNow(screen, nodes, deadline))[node.index]?.text : undefined;
}
