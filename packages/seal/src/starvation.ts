import { readdirSync, readFileSync } from 'node:fs';
import { withDescendants } from './process-table.js';

/** For each thread, how long it has been ready to run and without a processor. Empty on a kernel that does not count it. */
function waitsUnder(root: number): Map<string, number> {
  const waitsMs = new Map<string, number>();
  for (const pid of withDescendants([root])) {
    try {
      for (const thread of readdirSync(`/proc/${pid}/task`)) {
        const [, waitNs] = readFileSync(`/proc/${pid}/task/${thread}/schedstat`, 'latin1').split(' ');
        waitsMs.set(thread, Number(waitNs) / 1e6);
      }
    } catch {
      // It has just ended.
    }
  }
  return waitsMs;
}

/**
 * Watches a process and its descendants. Each call of the result gives the milliseconds, since the call before, for
 * which a busy machine kept the worst served of their threads from running.
 */
export function watchStarvation(root: number): () => number {
  let before = waitsUnder(root);
  return () => {
    const now = waitsUnder(root);
    const mostMs = [...now].reduce((most, [thread, ms]) => Math.max(most, ms - (before.get(thread) ?? 0)), 0);
    before = now;
    return mostMs;
  };
}
