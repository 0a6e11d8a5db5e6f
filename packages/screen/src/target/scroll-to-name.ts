// Paging through a view whose items have no nodes, until one's name shows.
import { centreOf, type Deadline, type Pattern } from '@shotbox/core/internal';
import { readArea, type Reading } from '../drawn/read-area.js';
import type { Screen } from '../screen.js';
import { settle } from '../settle/settle.js';
import { takeTurn } from '../turn.js';
import { namesMatching } from './drawn-name.js';
import { requireReachable, uncover } from './point.js';

const searchWithinMs = 15_000;

const contentOf = ({ phrases }: Reading): string => String(phrases.map(({ text, x, y }) => `${text} ${x} ${y}`));

/** Goes down to the end and then up to the start. Returns whether it saw all, unless it stopped at the name. */
export async function scrollToName(
  screen: Screen,
  start: Reading,
  pattern: Pattern,
  deadline: Deadline,
): Promise<'found' | 'absent' | 'gave up'> {
  const { window, box, description } = start.area;
  const area = { ...start.area, items: undefined };
  const point = centreOf(box);
  if (
    (await screen.display.windows.popups()).some(({ ownerId }) => ownerId === window!.id) &&
    (await screen.display.grabs?.())?.pointer
  )
    return 'gave up';
  await takeTurn(screen, deadline);
  await uncover(screen, window!, point, deadline);
  await requireReachable(screen, { kind: 'text', text: description, box, window }, point, deadline);
  // A click of the wheel moves a GTK view by its height to the power of two thirds, and others by less.
  const clicks = Math.max(1, Math.floor(0.6 * Math.cbrt(box.height)));
  const giveUpAtMs = performance.now() + Math.min(searchWithinMs * screen.timing.slow, deadline.remainingMs / 2);
  let view = start;
  for (const dy of [clicks, -clicks]) {
    for (let before = ''; contentOf(view) !== before;) {
      if (performance.now() > giveUpAtMs) return 'gave up';
      before = contentOf(view);
      await screen.mouse.scroll(point, { dx: 0, dy }, deadline);
      await settle(screen, 'betweenSteps', deadline);
      const next = await readArea(screen, area, { scenery: false }, deadline);
      if (!next) return 'gave up';
      if (namesMatching((view = next), pattern).length > 0) return 'found';
    }
  }
  return 'absent';
}
