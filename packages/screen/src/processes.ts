import type { Deadline } from '@shotbox/core/internal';

/** How a process ended. */
export interface Ending {
  /** Such as `exited with status 3`. */
  how: string;
  crashed: boolean;
  /** Its last output. */
  details: readonly string[];
}

/** What the host knows of the processes behind the windows. */
export interface Processes {
  nameOf(pid: number): string | undefined;
  /** Call it while the process runs. The result says how it has ended, and is undefined at once while it has not. */
  watch(pid: number): (deadline: Deadline) => Promise<Ending | undefined>;
}

export const unknownProcesses: Processes = { nameOf: () => undefined, watch: () => () => Promise.resolve(undefined) };
