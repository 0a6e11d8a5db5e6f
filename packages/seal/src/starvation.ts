import { threadFiles, withDescendants } from './process-table.js';

/** For each thread, how long it has been ready to run and without a processor. Empty on a kernel that does not count it. */
function waitsUnder(root: number): Map<number, number> {
  const waitsMs = new Map<number, number>();
  for (const pid of withDescendants([root])) {
    for (const [thread, counts] of threadFiles(pid, 'schedstat')) {
      if (counts !== '') waitsMs.set(thread, Number(counts.split(' ')[1]) / 1e6);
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
    const maxMs = [...now].reduce((most, [thread, ms]) => Math.max(most, ms - (before.get(thread) ?? 0)), 0);
    before = now;
    return maxMs;
  };
}
