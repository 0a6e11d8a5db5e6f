import type { PidLock } from '../pid-locks.js';

/** Where a program's standard streams go. Paths are opened by the program's own process, before it starts. */
export type Streams =
  /** Stdout and stderr to one pipe, and descriptor 3 to another. */
  | { kind: 'pipes'; output: string; report?: string }
  | { kind: 'tty'; path: string }
  /** Those of the seal's own process. With `group`, it joins that process group and so shares its terminal. */
  | { kind: 'lent'; group?: number };

export interface Launch {
  file: string;
  argv: readonly string[];
  cwd: string;
  env: Record<string, string>;
  streams: Streams;
  /** Servers are ended after programs. */
  server: boolean;
  /** As in `ServerOptions`. */
  locks?: readonly PidLock[];
}

export type KeeperRequest =
  | { type: 'spawn'; launch: Launch }
  | { type: 'end-programs' }
  /** A symlink into the scratch directory, to be removed with it. */
  | { type: 'own-link'; path: string };

export type KeeperMessage =
  /** The answer to a request: a pid, or minus an errno. */
  { type: 'reply'; id: number; value: number } | { type: 'exit'; pid: number; code: number; signal: number };

/** Where the keeper finds the lent stdin, stdout and stderr. */
export const lentDescriptors = [4, 5, 6] as const;
