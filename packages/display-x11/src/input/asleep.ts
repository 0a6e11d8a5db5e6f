// For programs that answer no ping, such as xterm: one that sleeps, and that an event wakes, has read those before it.
import type { Deadline } from '@shotbox/core/internal';
import { isRunning, statOf, threadFiles } from '@shotbox/seal/internal';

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
 * It is true if the process did fall asleep.
 */
export async function untilAsleep(pid: number, server: XServer, deadline: Deadline): Promise<boolean> {
  const first = activityOf(pid);
  let doubtfulLooks = 0;
  for (let pauseMs = 1; first; pauseMs = Math.min(pauseMs + 1, maxPollMs)) {
    const before = activityOf(pid);
    const serverBusy = isBusy(server);
    await deadline.race(server.roundTrips());
    const after = activityOf(pid);
    if (!before || !after || after.cpuTicks - first.cpuTicks >= turnTicks) return false;
    const slept = before.asleep && after.asleep && before.switches === after.switches;
    doubtfulLooks = slept ? doubtfulLooks + 1 : 0;
    if (slept && (!serverBusy || doubtfulLooks >= busyServerPolls)) return true;
    // The kernel has no event for a process falling asleep.
    await deadline.race(new Promise((resolve) => setTimeout(resolve, pauseMs)));
  }
  return false;
}

/**
 * A process also sleeps while it waits for a timer or a network, with its events unread. Then one more event does not
 * wake it. `nudge` sends that, and is false when the window has gone.
 */
export async function untilWoken(
  pid: number,
  nudge: () => Promise<boolean>,
  server: XServer,
  deadline: Deadline,
): Promise<void> {
  const before = activityOf(pid);
  if (!(await deadline.race(nudge()))) return;
  await deadline.race(server.roundTrips());
  const hasRun = (now = activityOf(pid)): boolean => !now?.asleep || now.switches !== before?.switches;
  if (hasRun()) return void (await untilAsleep(pid, server, deadline));
  while (isRunning(pid) && !hasRun()) await deadline.race(new Promise((resolve) => setTimeout(resolve, maxPollMs)));
  // It may have gone on to wait for something else.
  if (await untilAsleep(pid, server, deadline)) await untilWoken(pid, nudge, server, deadline);
}
