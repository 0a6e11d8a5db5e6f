// No tree says whether a layer lets the pointer through. A button under it that lights up when the pointer comes does.
import type { A11yNode } from '@shotbox/a11y/internal';
import { anyOf, polling, until, type Bitmap, type Deadline, type Point } from '@shotbox/core/internal';
import { samePixels } from '@shotbox/pixels/internal';
import { inputHandled, pause, type Screen } from '../screen.js';
import { fixedTiming } from '../timing.js';

export function mayHighlight({ role, states }: A11yNode): boolean {
  return role.endsWith('button') && role !== 'spin button' && !states.includes('disabled');
}

/** Whether a node's pixels rest while the pointer is `away`, change when it is `on` it, and change back when it leaves. */
export async function highlights(
  screen: Screen,
  node: A11yNode,
  { on, away }: { on: Point; away: Point },
  deadline: Deadline,
): Promise<boolean> {
  const capture = async (): Promise<Bitmap> => (await deadline.race(screen.display.capture(node.visibleBounds))).bitmap;
  const moveTo = async (point: Point): Promise<void> => {
    // Twice, since GTK 3 keeps a motion that crosses from one widget to another queued until the next event comes.
    for (const _ of [1, 2]) await screen.mouse.move(point, deadline);
    await inputHandled(screen, deadline);
  };
  const comesTo = async (test: (now: Bitmap) => boolean | Promise<boolean>): Promise<boolean> => {
    const changes = anyOf(screen.display.damage, polling(fixedTiming.twoFramesMs));
    const look = async () => ((await test(await capture())) ? { found: true } : { notYet: 'it did not become ready' });
    return (await deadline.attempt(screen.timing.highlightMs, (part) => until(part, changes, look))) ?? false;
  };
  let resting!: Bitmap;
  const rests = async (now: Bitmap): Promise<boolean> => {
    resting = now;
    await pause(2 * fixedTiming.twoFramesMs, deadline);
    return samePixels(now, await capture());
  };

  await moveTo(away);
  if (!(await comesTo(rests))) return false;
  await moveTo(on);
  if (!(await comesTo((now) => !samePixels(now, resting)))) return false;
  await moveTo(away);
  return comesTo((now) => samePixels(now, resting));
}
