// Waiting for text to be read from pixels.
import {
  anyOf,
  Deadline,
  nearest,
  quote,
  requireTool,
  ShotboxError,
  type DisplayWindow,
  type Pattern,
  type PollResult,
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
import { detectIn, detectInBox } from './detection.js';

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

function explainMiss({ text, isName }: DrawnQuery, { phrases }: Detection): string {
  const near = nearest(
    text.source,
    phrases.map((phrase) => phrase.text),
    5,
  );
  const seen = near.length > 0 ? `the nearest that was read: ${near.map(quote).join(', ')}` : 'no text was read';
  const advice = isName ? '\nif it is out of view in a list, scroll that with until' : '';
  return `${text.toString()} was not drawn\n${seen}${advice}`;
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

type Seen = Pick<DrawnMatches, 'matches' | 'detection'>;

/** The popups, and then the front window if others of its program are behind it. Each is quicker to read than the screen. */
async function seenInFront(
  screen: Screen,
  query: DrawnQuery,
  only: DisplayWindow | undefined,
  deadline: Deadline,
): Promise<Seen | undefined> {
  const { windows } = screen.display;
  const [popups, [front, ...behind]] = await Promise.all([windows.popups(), windows.list()]);
  const menus = only ? popups.filter(({ ownerId }) => ownerId === only.id) : popups;
  if (menus.length > 0 && (await screen.display.grabs?.())?.pointer) {
    const frame = await deadline.race(screen.display.capture());
    for (const menu of menus) {
      const detection = await detectInBox(screen, frame, menu, deadline);
      const matches = findName(detection.phrases, query.text);
      if (matches.length > 0) return { matches, detection };
    }
  }
  const isDialog = front && behind.some(({ id, pid }) => id === front.parentId || (pid && pid === front.pid));
  if (only || !front || !(isDialog || query.isName || behind.length === 0)) return undefined;
  const detection = await detectIn(screen, front, deadline);
  const isAll = behind.length === 0 && popups.length === 0;
  const matches = isAll ? matchesAmong(detection.phrases, query) : findName(detection.phrases, query.text);
  return matches.length > 0 || isAll ? { matches, detection } : undefined;
}

async function seenOnce(
  screen: Screen,
  query: DrawnQuery,
  only: DisplayWindow | undefined,
  deadline: Deadline,
): Promise<Seen> {
  const inFront = query.inFront && !screen.display.terminal && (await seenInFront(screen, query, only, deadline));
  if (inFront) return inFront;
  const detection = await detectIn(screen, only, deadline);
  return { matches: matchesAmong(detection.phrases, query), detection };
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
      const seen = await seenOnce(screen, query, place.found, reading).catch((error: unknown) => {
        if (ShotboxError.from(error).code !== 'not-found') throw error;
      });
      if (!seen) return { notYet: `${query.text.toString()} was not found before its window closed` };
      const { matches, detection } = seen;
      if (matches.length > (query.nth ?? 0)) return { found: { matches, detection, window: place.found } };
      const notYet =
        matches.length > 0
          ? `${query.text.toString()} was not drawn ${query.nth! + 1} times`
          : explainMiss(query, detection);
      return { notYet };
    },
  );
}
