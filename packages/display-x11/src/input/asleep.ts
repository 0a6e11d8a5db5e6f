// For programs that answer no ping, such as xterm and Tk's: one that has been sent events and sleeps has read them.
import type { Progress } from '@shotbox/core/internal';
import { statOf, threadFiles } from '@shotbox/seal/internal';

/** A program that never sleeps, such as a game, has had its turn after this much processor time. */
const turnTicks = 25;
const slowestPollMs = 20;

interface Activity {
  asleep: boolean;
  /** Differs whenever any thread has run. */
  switches: string;
  cpuTicks: number;
}

function activityOf(pid: number): Activity | undefined {
  const stat = statOf(pid);
  if (!stat) return undefined;
  const statuses = [...threadFiles(pid, 'status').values()].join('');
  return {
    asleep: !/^State:\s+[^SZXI\s]/m.test(statuses),
    switches: String(statuses.match(/ctxt_switches:\s+\d+/g)),
    cpuTicks: stat.cpuTicks,
  };
}

/**
 * Resolves once the process has slept through `roundTrips`, or has ended. Waiting for the X server looks like sleep too,
 * so `roundTrips` must give the server time to answer it.
 */
export async function untilAsleep(pid: number, roundTrips: () => Promise<void>, progress: Progress): Promise<void> {
  const first = activityOf(pid);
  for (let pauseMs = 1; first; pauseMs = Math.min(pauseMs + 1, slowestPollMs)) {
    const before = activityOf(pid);
    await progress.race(roundTrips());
    const after = activityOf(pid);
    if (!before || !after || after.cpuTicks - first.cpuTicks >= turnTicks) return;
    if (before.asleep && after.asleep && before.switches === after.switches) return;
    // The kernel has no event for a process falling asleep.
    await progress.race(new Promise((resolve) => setTimeout(resolve, pauseMs)));
  }
}
