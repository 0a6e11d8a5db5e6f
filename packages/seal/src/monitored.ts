// bubblewrap does not become the program that it runs: it stays as its parent, and exits as it did. This keeps that
// monitor out of the way, so that signals and pids are the program's own.
import { readFileSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { childrenOf, isRunning } from './process-table.js';

const signals = 'HUP,INT,QUIT,TERM';
const ignoreSignals = `--ignore-signal=${signals}`;
const restoreSignals = `--default-signal=${signals}`;

/** A signal to the whole group would otherwise end the monitor while the program is still dealing with it. */
export function shielded(wrapper: readonly string[], [program = '']: readonly string[]): string[] {
  // env would take a name with `=` in it for a variable; nice changes nothing, and does not.
  const starter = program.includes('=') ? ['nice', '-n', '0', '--'] : [];
  return ['env', ignoreSignals, ...wrapper, '/usr/bin/env', restoreSignals, '--', ...starter];
}

/** Until its last step has become the program, every process of the wrapper has that step among its arguments. */
function isProgram(pid: number): boolean {
  try {
    const words = readFileSync(`/proc/${pid}/cmdline`, 'utf8');
    return words !== '' && !words.includes(`\0${restoreSignals}\0`);
  } catch {
    return false;
  }
}

/** The pid of the program under a shielded wrapper, or the wrapper's own if both end before it is seen. */
export async function programUnder(leader: number): Promise<number> {
  // The leader itself is not asked: just after it is spawned, its arguments can still read as its parent's.
  while (isRunning(leader)) {
    for (let [pid] = childrenOf(leader); pid !== undefined; [pid] = childrenOf(pid)) if (isProgram(pid)) return pid;
    await pause(2);
  }
  return leader;
}
