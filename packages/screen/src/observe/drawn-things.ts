// What a snapshot shows of the areas that only pixels tell of.
import type { DrawnPlace } from '@shotbox/a11y/internal';
import { findTool, quote, type Deadline, type Frame } from '@shotbox/core/internal';
import { tesseract } from '@shotbox/detect/internal';
import type { ScreenState } from '../action-observer.js';
import { drawnAreasOf, type DrawnArea } from '../drawn/areas.js';
import { isBlank, readArea } from '../drawn/read-area.js';
import { thingsOf } from '../drawn/things.js';
import type { Screen } from '../screen.js';

/** For all the parts of one snapshot. A whole window has nothing else to show, and takes as long as it needs. */
const partsWithinMs = 15_000;

const needsTesseract = 'words in pixels are read only with tesseract: sudo apt install tesseract-ocr';

/** A part or a popup in which nothing is read is left out. `frame` is the whole screen. */
export async function drawnPlaces(
  screen: Screen,
  areas: readonly DrawnArea[],
  frame: Frame,
  deadline: Deadline,
): Promise<{ drawn: DrawnPlace[]; warnings: string[] }> {
  const [drawn, warnings]: [DrawnPlace[], string[]] = [[], []];
  const canRead = findTool(tesseract) !== undefined;
  let leftMs = Math.min(partsWithinMs * screen.timing.slow, deadline.remainingMs / 2);
  for (const area of areas) {
    const { kind, box, window, node, items, goesOn, description } = area;
    if (!canRead && kind !== 'window') {
      if (!isBlank(frame, box)) warnings.push(`${description} has no nodes for what it draws`);
      continue;
    }
    const read = (part: Deadline) =>
      readArea(screen, area, { frame, scenery: false }, part).then((found) => ({ found }));
    const startedMs = performance.now();
    const reading = await (kind === 'window' ? read(deadline) : deadline.attempt(Math.max(leftMs, 1), read));
    if (kind !== 'window') leftMs -= performance.now() - startedMs;
    if (!reading) warnings.push(`there was no time to read what ${description} draws`);
    const things = reading?.found && thingsOf(screen, reading.found);
    if (!things || (things.length === 0 && kind !== 'window')) continue;
    const text = kind === 'window' ? window!.title : '';
    drawn.push({ kind, text, bounds: box, windowId: window?.id, node, items, goesOn, things });
  }
  if (!canRead && drawn.length + warnings.length > 0) warnings.push(needsTesseract);
  return { drawn, warnings };
}

const popupWithinMs = 3000;
const maxPopupThings = 40;

/** A line for each tooltip or menu with no nodes that has opened, in a program whose windows have them. */
export async function openedPopupLines(
  screen: Screen,
  before: ScreenState,
  after: ScreenState,
  deadline: Deadline,
): Promise<string[]> {
  const popups = after.popups.filter((popup) => !before.popups.some(({ id }) => id === popup.id));
  if (popups.length === 0 || !findTool(tesseract)) return [];
  const areas = drawnAreasOf({ windows: after.windows, popups, nodes: after.tree.nodes }).filter(
    ({ kind }) => kind === 'popup',
  );
  const isMenu = areas.length > 0 && (await screen.display.grabs?.())?.pointer !== undefined;
  const lines: string[] = [];
  for (const area of areas) {
    const withinMs = Math.min(popupWithinMs * screen.timing.slow, deadline.remainingMs / 2);
    const reading = await deadline.attempt(withinMs, (part) =>
      readArea(screen, area, { frame: after.frame, scenery: false }, part),
    );
    const things = reading ? thingsOf(screen, reading).slice(0, maxPopupThings) : [];
    const words = things.map(
      (thing) => quote(thing.text) + (isMenu ? ` ${screen.refs.refFor({ ...thing, kind: 'drawn' })}` : ''),
    );
    if (words.length > 0) lines.push(`opened popup (read from pixels): ${words.join(', ')}`);
  }
  return lines;
}
