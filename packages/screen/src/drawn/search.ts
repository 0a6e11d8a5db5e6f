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
import { findText, tesseract, type Detection, type Drawn } from '@shotbox/detect/internal';
import { inputHandled, type Screen } from '../screen.js';
import { untilOrAtRest } from '../at-rest.js';
import { lookForWindow, type WindowQuery } from '../windows/find-window.js';
import { detectIn } from './detection.js';

export interface DrawnQuery {
  text: Pattern;
  window?: WindowQuery;
  /** Which of several, from 0, in reading order. */
  nth?: number;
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
