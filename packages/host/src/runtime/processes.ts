import { readFileSync } from 'node:fs';
import { constants } from 'node:os';
import type { Processes } from '@shotbox/screen/internal';
import type { Exit } from '@shotbox/seal';
import { describeExit, lastOutputLines, statOf } from '@shotbox/seal/internal';
import type { Programs } from './programs.js';

/** The others, such as the SIGINT of Ctrl+C, are ways to ask a program to end. */
const crashSignals = ['SIGSEGV', 'SIGABRT', 'SIGBUS', 'SIGILL', 'SIGFPE', 'SIGTRAP', 'SIGSYS', 'SIGKILL'] as const;

/** For the keeper to report a process that has ended, or for the script that started it to follow. */
const exitWithinMs = 500;

/** A shell or a sandbox that outlives the program passes the signal on as 128 more. */
export function isCrash({ status, signal }: Exit): boolean {
  return crashSignals.some((name) => name === signal || status === 128 + constants.signals[name]);
}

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
          details: onTerminal ? [] : lastOutputLines(program.output()),
        };
      };
    },
  };
}
