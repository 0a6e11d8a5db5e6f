import { setTimeout as pause } from 'node:timers/promises';
import { sendSignal } from './process-table.js';

/** What survives SIGKILL this long is stuck in the kernel, or belongs to another user. */
const giveUpMs = 5000;

/**
 * Asks processes to end, and kills those that have not after `graceMs`. It keeps calling `remaining`, since they may
 * fork meanwhile. Only a parent is told of an exit, so this polls.
 */
export async function endProcesses(remaining: () => number[], graceMs: number): Promise<void> {
  let startedMs: number | undefined;
  const asked = new Set<number>();
  for (let pids = remaining(); pids.length > 0; pids = remaining()) {
    const nowMs = performance.now();
    // The grace period starts with the signal, however long it took to find them.
    const elapsedMs = nowMs - (startedMs ??= nowMs);
    if (elapsedMs > graceMs + giveUpMs) return;
    for (const pid of pids) {
      if (elapsedMs >= graceMs) sendSignal(pid, 'SIGKILL');
      else if (!asked.has(pid)) {
        asked.add(pid);
        sendSignal(pid, 'SIGTERM');
        sendSignal(pid, 'SIGCONT');
      }
    }
    await pause(elapsedMs < 30 ? 2 : 10);
  }
}
