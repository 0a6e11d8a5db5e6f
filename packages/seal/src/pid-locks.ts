import { readFileSync, rmSync } from 'node:fs';

/** A file in which a server writes its pid to claim a socket, as X servers do. */
export interface PidLock {
  file: string;
  socket: string;
}

/** The locks that a seal's servers may hold. One that is killed or crashes leaves its own behind. */
export class PidLocks {
  readonly #candidates: (PidLock & { pid: number })[] = [];

  note(pid: number, locks: readonly PidLock[] = []): void {
    this.#candidates.push(...locks.map((lock) => ({ ...lock, pid })));
  }

  /** Call it once the servers have ended. */
  removeAbandoned(): void {
    for (const { pid, file, socket } of this.#candidates) {
      try {
        if (Number.parseInt(readFileSync(file, 'latin1')) !== pid) continue;
        // In another PID namespace, a server that still runs may have the same number.
        if (readFileSync('/proc/net/unix', 'latin1').includes(`${socket}\n`)) continue;
        for (const path of [socket, file]) rmSync(path, { force: true });
      } catch {
        // There is no such lock, or it is another user's.
      }
    }
  }
}
