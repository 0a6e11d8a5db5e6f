// People and models call a window by a part of its title.
import {
  anyOf,
  counted,
  Pattern,
  polling,
  quote,
  ShotboxError,
  type Deadline,
  type DisplayWindow,
  type PollResult,
} from '@shotbox/core/internal';
import { untilOrAtRest } from '../at-rest.js';
import { bareName } from '../bare-name.js';
import type { Screen } from '../screen.js';
import { fixedTiming } from '../timing.js';
import { lookForWindow, matchWindows, showWindow } from './find-window.js';

type Windows = readonly DisplayWindow[];

const maxPlaces = 20;

/** The document, its folder and the program, each without the mark of unsaved work. */
function piecesOf(title: string): string[] {
  return title.split(/\s[-–—|·]\s|:\s|[()[\]]/).map((piece) => bareName(piece.replace(/^\s*[*•●]|[*•●]\s*$/, '')));
}

/** `sales.ods` is not in `old-sales.ods` or `sales.ods.bak`, nor `Item 1` in `Item 10` or `Item 1.5`. */
function holdsWords(title: string, pattern: Pattern): boolean {
  const runsOn = pattern.source.includes('.') ? /^[-_.,]?[\p{L}\p{N}]/u : /^[-_]?[\p{L}\p{N}]|^[.,]\d/u;
  return pattern
    .placesIn(title, maxPlaces)
    .some(
      ([start, end]) =>
        end > start && !/[\p{L}\p{N}][-_.]?$/u.test(title.slice(0, start)) && !runsOn.test(title.slice(end)),
    );
}

/** The windows with this in their title, and whether it is a whole piece of that, and not only some of its words. */
function windowsHolding(windows: Windows, part: string): { found: DisplayWindow[]; isWhole: boolean } {
  const bare = bareName(part);
  if (bare === '') return { found: [], isWhole: false };
  const alike = windows.filter(({ title }) => bareName(title) === bare);
  const whole = alike.length > 0 ? alike : windows.filter(({ title }) => piecesOf(title).includes(bare));
  if (whole.length > 0) return { found: whole, isWhole: true };
  const pattern = new Pattern(part);
  return { found: windows.filter(({ title }) => holdsWords(title, pattern)), isWhole: false };
}

/**
 * Waits for a window that a query names. It gives the window only if the query is a mere part of its title, and of no
 * other's. With `now`, it does not wait for one that is not there.
 */
export function windowByPart(
  screen: Screen,
  query: string,
  deadline: Deadline,
  now = false,
): Promise<DisplayWindow | undefined> {
  // A window with that very title may be on its way.
  const patientUntilMs = performance.now() + (now ? 0 : Math.min(screen.timing.restingMs, deadline.remainingMs / 2));
  const look = async (): Promise<PollResult<DisplayWindow | undefined>> => {
    const windows = await screen.display.windows.list();
    if (/^(?:app|id)=/.test(query) || matchWindows(windows, query).length > 0) return { found: undefined };
    const { found, isWhole } = windowsHolding(windows, query);
    const isPatient = performance.now() < patientUntilMs;
    if (found.length === 1 && (isWhole || !isPatient)) return { found: found[0] };
    if (found.length > 1 && !isPatient) {
      const details = found.map((window) => `${showWindow(window)}, id=${window.id}`);
      throw new ShotboxError('ambiguous', `${quote(query)} is in the titles of ${counted(found.length, 'window')}`, {
        details: [...details, 'give more of the title, or the id'],
      });
    }
    const missed = now ? undefined : await lookForWindow(screen, query);
    return missed && 'notYet' in missed ? missed : { found: undefined };
  };
  return untilOrAtRest(screen, deadline, anyOf(screen.display.windows.changes, polling(fixedTiming.restPollMs)), look);
}
