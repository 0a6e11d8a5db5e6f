// For programs that answer no ping, such as xterm and Tk's: one that has been sent events and sleeps has read them.
import type { Deadline } from '@shotbox/core/internal';
import { statOf, threadFiles } from '@shotbox/seal/internal';

/** A program that never sleeps, such as a game, has had its turn after this much processor time. */
const turnTicks = 25;
const maxPollMs = 20;
/**
 * A server that others never let rest has, after this many polls in a row, long since given every client a time slice.
 */
const busyServerPolls = 20;

export interface XServer {
  pid: number | undefined;
  /** Long enough for us to answer what the program has asked of the window manager or the clipboard. */
  roundTrips(): Promise<void>;
}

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

function isBusy({ pid }: XServer): boolean {
  return pid !== undefined && (statOf(pid)?.state ?? 'S') !== 'S';
}

/**
 * Resolves once the process has slept through a moment when the server slept too, or has ended. Its own sleep is not
 * enough: it may be waiting for a reply, or for events that did not fit its socket. Nor does an answer to us show that it
 * has had those, since the server stays with one client for as long as that has requests, up to a time slice.
 */
export async function untilAsleep(pid: number, server: XServer, deadline: Deadline): Promise<void> {
  const first = activityOf(pid);
  let doubtfulLooks = 0;
  for (let pauseMs = 1; first; pauseMs = Math.min(pauseMs + 1, maxPollMs)) {
    const before = activityOf(pid);
    const serverBusy = isBusy(server);
    await deadline.race(server.roundTrips());
    const after = activityOf(pid);
    if (!before || !after || after.cpuTicks - first.cpuTicks >= turnTicks) return;
    const slept = before.asleep && after.asleep && before.switches === after.switches;
    doubtfulLooks = slept ? doubtfulLooks + 1 : 0;
    if (slept && (!serverBusy || doubtfulLooks >= busyServerPolls)) return;
    // The kernel has no event for a process falling asleep.
    await deadline.race(new Promise((resolve) => setTimeout(resolve, pauseMs)));
  }
}
