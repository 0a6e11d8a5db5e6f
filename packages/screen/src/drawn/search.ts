// Waiting for text to be read from pixels.
import {
  anyOf,
  centreOf,
  contains,
  Deadline,
  nearest,
  quote,
  requireTool,
  ShotboxError,
  type DisplayWindow,
  type Pattern,
  type PollResult,
  type Rect,
} from '@shotbox/core/internal';
import {
  findName,
  findText,
  loosely,
  tesseract,
  type Detection,
  type Drawn,
  type Phrase,
} from '@shotbox/detect/internal';
import { inputHandled, type Screen } from '../screen.js';
import { untilOrAtRest } from '../at-rest.js';
import { lookForWindow, type WindowQuery } from '../windows/find-window.js';
import { detectIn } from './detection.js';

export interface DrawnQuery {
  text: Pattern;
  window?: WindowQuery;
  /** Which of several, from 0, in reading order. */
  nth?: number;
  /** It is all of a label, or else whole words of one. */
  isName?: boolean;
  /** A match in an open menu or the front dialog is the only one. */
  inFront?: boolean;
}

export interface DrawnMatches {
  matches: Drawn[];
  detection: Detection;
  window: DisplayWindow | undefined;
}

function explainMiss({ text }: DrawnQuery, { phrases }: Detection): string {
  const near = nearest(
    text.source,
    phrases.map((phrase) => phrase.text),
    5,
  );
  const seen = near.length > 0 ? `the nearest that was read: ${near.map(quote).join(', ')}` : 'no text was read';
  return `${text.toString()} was not drawn\n${seen}`;
}

/** Where some text is among the phrases. */
export function matchesAmong(
  phrases: readonly Phrase[],
  { text, isName }: Pick<DrawnQuery, 'text' | 'isName'>,
): Drawn[] {
  const [names, texts] = [findName(phrases, text), findText(phrases, text)];
  const words = texts.filter((match) => text.matches(match.text) || loosely(match.text) === loosely(text.source));
  const isWhole = names.some((name) => text.matches(name.text));
  const ways = isName ? [names, words] : [isWhole ? names : words, names, texts];
  return ways.find((matches) => matches.length > 0) ?? [];
}

/** The popups, and then the front window if others of its program are behind it. */
async function layersInFront({ display: { windows } }: Screen, only: DisplayWindow | undefined): Promise<Rect[][]> {
  const [popups, [front, ...behind]] = await Promise.all([windows.popups(), windows.list()]);
  const isMenuOpen = popups.length > 0 && (!only || popups.some(({ ownerId }) => ownerId === only.id));
  const isDialog = !only && front && behind.some(({ id, pid }) => id === front.parentId || (pid && pid === front.pid));
  return [isMenuOpen ? popups : [], isDialog ? [front] : []];
}

async function matchesOf(
  screen: Screen,
  { phrases }: Detection,
  query: DrawnQuery,
  only?: DisplayWindow,
): Promise<Drawn[]> {
  const all = matchesAmong(phrases, query);
  if (!query.inFront || screen.display.terminal) return all;
  for (const boxes of await layersInFront(screen, only)) {
    const isIn = (thing: Rect): boolean => boxes.some((box) => contains(box, centreOf(thing)));
    const names = findName(phrases.filter(isIn), query.text);
    if (names.length > 0) return names;
    if (all.some(isIn)) return all.filter(isIn);
  }
  return all;
}

/** Waits until the text is drawn. */
export async function searchDrawn(screen: Screen, query: DrawnQuery, deadline: Deadline): Promise<DrawnMatches> {
  if (!screen.display.terminal) requireTool(tesseract);
  await inputHandled(screen, deadline);
  deadline.note(`${query.text.toString()} was not drawn\nthe picture was still being read`);
  // What the last look saw says more than that another was under way, so reading keeps its notes to itself.
  using reading = new Deadline({ signal: deadline.signal });
  return await untilOrAtRest(
    screen,
    deadline,
    anyOf(screen.display.damage, screen.display.windows.changes),
    async (): Promise<PollResult<DrawnMatches>> => {
      const place = query.window === undefined ? { found: undefined } : await lookForWindow(screen, query.window);
      if ('notYet' in place) return place;
      const detection = await detectIn(screen, place.found, reading).catch((error: unknown) => {
        if (ShotboxError.from(error).code !== 'not-found') throw error;
      });
      if (!detection) return { notYet: `${query.text.toString()} was not found before its window closed` };
      const matches = await matchesOf(screen, detection, query, place.found);
      if (matches.length > (query.nth ?? 0)) return { found: { matches, detection, window: place.found } };
      const notYet =
        matches.length > 0
          ? `${query.text.toString()} was not drawn ${query.nth! + 1} times`
          : explainMiss(query, detection);
      return { notYet };
    },
  );
}
