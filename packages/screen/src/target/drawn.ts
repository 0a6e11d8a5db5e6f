// Finding a place to act by the text that is drawn there.
import { isRef, staleRef, type DrawnThing } from '@shotbox/a11y/internal';
import {
  anyOf,
  centreOf,
  contains,
  Deadline,
  formatRect,
  grow,
  nearest,
  Pattern,
  quote,
  rectOf,
  requireTool,
  ShotboxError,
  until,
  waitForTerminalText,
  type DisplayWindow,
  type PollResult,
  type Rect,
} from '@shotbox/core/internal';
import { findText, tesseract, type Detection, type Drawn } from '@shotbox/detect/internal';
import { detectIn } from '../drawn/detection.js';
import type { Screen } from '../screen.js';
import { inputHandled } from '../settle/stillness.js';
import { lookForWindow, type WindowQuery } from '../windows/find-window.js';
import { uncover } from './point.js';

export interface TextQuery {
  text: Pattern;
  window?: WindowQuery;
  /** Which of several, from 0, in reading order. */
  nth?: number;
}

interface TextSearch {
  matches: Drawn[];
  detection: Detection;
  window: DisplayWindow | undefined;
}

function explainMiss({ text }: TextQuery, { phrases }: Detection): string {
  const near = nearest(
    text.source,
    phrases.map((phrase) => phrase.text),
    5,
  );
  const seen = near.length > 0 ? `the nearest that was read: ${near.map(quote).join(', ')}` : 'no text was read';
  return `${text.toString()} was not drawn\n${seen}`;
}

/** Waits until the text is drawn. */
async function waitForDrawnText(screen: Screen, query: TextQuery, deadline: Deadline): Promise<TextSearch> {
  if (!screen.display.terminal) requireTool(tesseract);
  await inputHandled(screen, deadline);
  deadline.note(`${query.text.toString()} was not drawn\nthe picture was still being read`);
  // What the last look saw says more than that another was under way, so reading keeps its notes to itself.
  using reading = new Deadline({ signal: deadline.signal });
  return await until(
    deadline,
    anyOf(screen.display.damage, screen.display.windows.changes),
    async (): Promise<PollResult<TextSearch>> => {
      const place = query.window === undefined ? { found: undefined } : await lookForWindow(screen, query.window);
      if ('notYet' in place) return place;
      const detection = await detectIn(screen, place.found, reading).catch((error: unknown) => {
        if (ShotboxError.from(error).code !== 'not-found') throw error;
      });
      if (!detection) return { notYet: `${query.text.toString()} was not found before its window closed` };
      const matches = findText(detection.phrases, query.text);
      if (matches.length > (query.nth ?? 0)) return { found: { matches, detection, window: place.found } };
      const notYet =
        matches.length > 0
          ? `${query.text.toString()} was not drawn ${query.nth! + 1} times`
          : explainMiss(query, detection);
      return { notYet };
    },
  );
}

/** The one match; of a heading and a button with the same words, the button. */
function chosen({ matches, detection }: TextSearch, { text, nth }: TextQuery): Drawn {
  if (nth !== undefined || matches.length === 1) return matches[nth ?? 0]!;
  const buttons = matches.filter((match) =>
    detection.items.some((item) => item.kind === 'box' && item.text === match.text && contains(item, centreOf(match))),
  );
  if (buttons.length === 1) return buttons[0]!;
  const places = matches.slice(0, 8).map((match, index) => `${index}: ${quote(match.text)} at ${formatRect(match)}`);
  throw new ShotboxError('ambiguous', `${text.toString()} is drawn in ${matches.length} places`, {
    details: [...places, 'pick one with nth, or name its window'],
  });
}

/** The box beside a label, or else just under it, or the box that the words are themselves in. */
function fieldOf(label: Drawn, { items }: Detection): Rect {
  const middle = centreOf(label);
  const boxes = items.filter(({ kind, width, height }) => kind === 'box' && width > 1.5 * height);
  const field =
    boxes.find((box) => contains(box, middle) && box.text !== '') ??
    boxes.find((box) => box.x >= label.x + label.width && contains(box, { x: box.x, y: middle.y })) ??
    boxes.find((box) => box.y > middle.y && contains(grow(box, 2 * label.height), { x: label.x, y: middle.y }));
  if (field) return field;
  throw new ShotboxError('not-found', `no field is drawn beside ${quote(label.text)}: click in the field, then type`);
}

/** Waits for the text, and makes sure that nothing covers it. With `field`, the text is the label of what is wanted. */
async function reachDrawnText(
  screen: Screen,
  query: TextQuery & { field?: boolean },
  deadline: Deadline,
): Promise<Drawn> {
  const search = await waitForDrawnText(screen, query, deadline);
  const match = chosen(search, query);
  const target = { text: match.text, ...rectOf(query.field ? fieldOf(match, search.detection) : match) };
  if (search.window) await uncover(screen, search.window, centreOf(target), deadline);
  return target;
}

/** What a ref was given to, if it is still drawn there, with nothing covering it. */
async function reachDrawnRef(screen: Screen, ref: string, thing: DrawnThing, deadline: Deadline): Promise<Drawn> {
  const window = (await screen.display.windows.list()).find(({ id }) => id === thing.windowId);
  const items = window ? (await detectIn(screen, window, deadline)).items : [];
  const near = (a: number, b: number): boolean => Math.abs(a - b) <= 8;
  // A box that was empty is the same box with something typed in it.
  const isSame = (item: Drawn): boolean =>
    thing.text === ''
      ? (['x', 'y', 'width', 'height'] as const).every((side) => near(item[side], thing.bounds[side]))
      : item.text === thing.text && contains(thing.bounds, centreOf(item));
  const item = items.find(isSame);
  if (!window || !item) throw staleRef(ref, { kind: 'drawn', ...thing });
  await uncover(screen, window, centreOf(item), deadline);
  return item;
}

/** Finds text, or what a snapshot gave a ref to, and makes sure that nothing covers it. */
export function reachDrawn(
  screen: Screen,
  { text, ...query }: Omit<TextQuery, 'text'> & { text: string; field?: boolean },
  deadline: Deadline,
): Promise<Drawn> {
  const known = isRef(text) ? screen.refs.targetOf(text) : undefined;
  if (known?.kind === 'node') throw new ShotboxError('bad-input', `${text} is a node of the tree: use a11y click`);
  if (known) return reachDrawnRef(screen, text, known, deadline);
  return reachDrawnText(screen, { ...query, text: new Pattern(text) }, deadline);
}

/** Waits for text, and returns the first place that has it. */
export async function waitForText(
  screen: Screen,
  query: TextQuery,
  deadline: Deadline,
): Promise<{ text: string } & Partial<Rect>> {
  const { terminal, damage } = screen.display;
  if (!terminal) return (await waitForDrawnText(screen, query, deadline)).matches[0]!;
  const rows = (await waitForTerminalText({ terminal, damage }, query.text, deadline)).split('\n');
  return { text: query.text.search(rows, String)[0] ?? query.text.source };
}
