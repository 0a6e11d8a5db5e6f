import { readFileSync } from 'node:fs';
import type { Processes } from '@shotbox/screen/internal';
import { describeExit, lastOutputLines, statOf } from '@shotbox/seal/internal';
import { isCrash, type Programs } from './programs.js';

/** For the keeper to report a process that has ended, or for the script that started it to follow. */
const exitWithinMs = 500;

/** The kernel takes a process's memory before it closes its sockets, so this is true by the time that its windows go. */
function isEnding(pid: number): boolean {
  try {
    return readFileSync(`/proc/${pid}/statm`, 'latin1').startsWith('0 ');
  } catch {
    return true;
  }
}

export function processesOf(programs: Programs, onTerminal: boolean): Processes {
  return {
    nameOf: (pid) => statOf(pid)?.name,
    watch(pid) {
      const program = programs.ownerOf(pid);
      return async (deadline) => {
        if (!isEnding(pid)) return undefined;
        const exit = program && (await deadline.attempt(exitWithinMs, () => program.exited));
        if (!exit) return { how: 'ended', crashed: false, details: [] };
        // What is written to a terminal is drawing, not a log.
        return {
          how: describeExit(exit),
          crashed: isCrash(exit),
          details: onTerminal ? [] : lastOutputLines(programs.outputOfDeath(program)),
        };
      };
    },
  };
}
