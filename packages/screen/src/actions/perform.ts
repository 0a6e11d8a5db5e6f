// What follows every action, whichever interface asked for it.
import { ShotboxError, type Deadline, type Pattern } from '@shotbox/core/internal';
import type { Observer } from '../observe/observer.js';
import type { Screen } from '../screen.js';
import { Activity } from '../settle/activity.js';
import { boundedBy, settle } from '../settle/settle.js';
import { treeless } from '../tree/optional.js';
import { waitShown } from '../waits/text.js';
import type { ActionResult } from './steps.js';

export interface PerformOptions {
  /** False returns as soon as the input has been taken, as a game needs. */
  settle: boolean;
  /** The longest to settle, in place of the profile's bounds. */
  settleWithinMs?: number;
  /** Text to wait for, for work that a program does in the background. */
  waitFor?: Pattern;
  waitForMs?: number;
  /** Whoever is to be told what changed. It sees how things stand first. */
  observer?: Observer;
}

export interface Performed<Result> {
  result: Result;
  /** Why `waitFor` did not show, if it did not. */
  missed?: ShotboxError;
  /** What was still going on when settling gave up. */
  unsettled?: string;
}

async function missOf(
  screen: Screen,
  wanted: Pattern,
  withinMs: number,
  announced: number,
  deadline: Deadline,
): Promise<ShotboxError | undefined> {
  deadline.extend(withinMs);
  using waiting = deadline.child(withinMs);
  try {
    await waitShown(screen, wanted, waiting, announced);
    return undefined;
  } catch (error) {
    if (deadline.signal.aborted || ShotboxError.from(error).exitStatus !== 1) throw error;
    return ShotboxError.from(error);
  }
}

/** Acts, waits for any text that is expected, and then until the program has finished reacting. */
export async function perform<Result extends Pick<ActionResult, 'reaction' | 'node'> & { failed?: boolean }>(
  screen: Screen,
  action: () => Promise<Result>,
  { settle: settles, settleWithinMs, waitFor, waitForMs = screen.timing.waitForMs, observer }: PerformOptions,
  deadline: Deadline,
): Promise<Performed<Result>> {
  const before = await observer?.baseline(deadline);
  const announced = observer?.announced ?? screen.announcements.count;
  using activity = settles ? await Activity.watch(screen) : undefined;
  const result = await action();
  deadline.markSent();

  const missed = waitFor && !result.failed ? await missOf(screen, waitFor, waitForMs, announced, deadline) : undefined;
  // From here on, a program's end is news to report, and no reason to fail.
  deadline.exitWatcher = undefined;
  if (!activity || settleWithinMs === 0) return { result, missed };
  const profile = boundedBy(screen.timing.profiles[result.reaction ?? 'afterInput'], settleWithinMs);
  const front = before?.windows[0];
  const hasTree = result.node !== undefined || (front !== undefined && !treeless(before!).includes(front));
  deadline.extend(profile.withinMs);
  return { result, missed, unsettled: await settle(screen, profile, deadline, { activity, hasTree }) };
}
