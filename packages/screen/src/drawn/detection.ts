// What pixels alone tell of the screen, in the screen's coordinates.
import type { DrawnWindow } from '@shotbox/a11y/internal';
import {
  centreOf,
  contains,
  intersect,
  rectOf,
  relativeTo,
  shifted,
  type DisplayWindow,
  type Deadline,
  type Frame,
  type Rect,
} from '@shotbox/core/internal';
import { Detector, type Detection, type Phrase } from '@shotbox/detect/internal';
import { crop } from '@shotbox/pixels/internal';
import { perScreen } from '../per-screen.js';
import type { Screen } from '../screen.js';
import { terminalDetection } from './terminal-words.js';

const detectorOf = perScreen(() => new Detector());

function phraseAt(phrase: Phrase, corner: Rect): Phrase {
  return { ...shifted(phrase, corner), words: phrase.words.map((word) => shifted(word, corner)) };
}

/** The native children of a window, or those of every window that nothing covers. */
async function nativeBoxes({ display: { windows } }: Screen, only: DisplayWindow | undefined): Promise<Rect[]> {
  const listed = only ? [only] : await windows.list();
  const popups = await windows.popups();
  const boxes = listed.map(async ({ id }, index) => {
    const covers = [...popups, ...listed.slice(0, index)];
    // A window may close at any moment, and then it has no children.
    const children = await windows.childBoxes(id).catch(() => []);
    return children.filter((box) => !covers.some((cover) => contains(cover, centreOf(box))));
  });
  return (await Promise.all(boxes)).flat();
}

/** The boxes and words of a window, also when it is covered, or of the whole screen. One that has closed is `not-found`. */
export async function detectIn(
  screen: Screen,
  window: DisplayWindow | undefined,
  deadline: Deadline,
): Promise<Detection> {
  if (screen.display.terminal) return terminalDetection(screen.display.terminal);
  const { bitmap, bounds } = await deadline.race(
    window ? screen.display.captureWindow(window.id) : screen.display.capture(),
  );
  const native = (await nativeBoxes(screen, window)).map((box) => relativeTo(box, bounds));
  const { items, phrases } = await detectorOf(screen).detect(bitmap, native, deadline);
  return {
    items: items.map((item) => shifted(item, bounds)),
    phrases: phrases.map((phrase) => phraseAt(phrase, bounds)),
  };
}

/** The words in one box of a frame. */
export async function phrasesIn(
  screen: Screen,
  { bitmap, bounds }: Frame,
  box: Rect,
  deadline: Deadline,
): Promise<Phrase[]> {
  const area = intersect(box, bounds);
  if (!area) return [];
  const { phrases } = await detectorOf(screen).detect(crop(bitmap, relativeTo(area, bounds)), [], deadline);
  return phrases.map((phrase) => phraseAt(phrase, area));
}

/** Windows with no tree, as a snapshot shows them. One that closes meanwhile is left out. */
export async function drawnWindows(
  screen: Screen,
  windows: readonly DisplayWindow[],
  deadline: Deadline,
): Promise<DrawnWindow[]> {
  const drawn: DrawnWindow[] = [];
  for (const window of windows) {
    const detection = await detectIn(screen, window, deadline).catch(async (error: unknown) => {
      if ((await screen.display.windows.list()).some(({ id }) => id === window.id)) throw error;
    });
    const things = detection?.items.map((item) => ({ text: item.text, bounds: rectOf(item), windowId: window.id }));
    if (things) drawn.push({ text: window.title, bounds: rectOf(window), windowId: window.id, things });
  }
  return drawn;
}
