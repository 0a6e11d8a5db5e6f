// The exits of programs, as a report of changes lists them.
import { basename } from 'node:path';
import { printable, until } from '@shotbox/core/internal';
import { fenced, type ReportOptions, type ScreenState } from '@shotbox/screen/internal';
import { describeExit } from '@shotbox/seal/internal';
import type { CallContext } from './operation.js';

/** Colours, cursor moves and titles. Node's own function for these also takes any text between one and a bell. */
const terminalCodes = /\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b]*(?:\x07|\x1b\\))/g;

/** The end of what a program wrote. */
export function lastOutput(output: string, limit: number): string {
  const tail = output.length > limit ? output.slice(-limit).replace(/^.{0,200}\n/, '') : output;
  return fenced(tail.replaceAll(terminalCodes, ''));
}

/** Runs a look whose answer would be a false one if a program had crashed, and reports the crash in its place. */
export function unlessCrashed<T>({ programs, screen, deadline }: CallContext, look: () => Promise<T>): Promise<T> {
  return programs.unlessCrashed(deadline, screen.timing.exitMs, look);
}

/** A program that closes its last window is most often about to exit. */
async function awaitExits(
  { programs, seal, screen, deadline }: CallContext,
  before: ScreenState,
  after: ScreenState,
): Promise<void> {
  const gone = before.windows.flatMap(({ pid }) =>
    pid === undefined || after.windows.some((window) => window.pid === pid) ? [] : pid,
  );
  const leaving = gone.flatMap((pid) => programs.ownerOf(pid) ?? []);
  const look = () => (leaving.every(({ exit }) => exit) ? { found: true } : { notYet: 'the program did not exit' });
  await deadline.attempt(screen.timing.exitMs, (child) => until(child, seal.exits, look));
}

/** A line for each program that has exited and is not in `reported`, which it is then put in. */
export function exitReports(context: CallContext, reported: Set<number>): ReportOptions['exits'] {
  const { screen, programs } = context;
  return async (before, after) => {
    await awaitExits(context, before, after);
    const exits = programs.list().flatMap(({ pid, command, exit, running }) => {
      if (!exit || running || reported.has(pid)) return [];
      reported.add(pid);
      programs.markReported(pid);
      // A terminal's screen has it already.
      const output = screen.display.terminal ? '' : programs.outputOfDeath(programs.get(pid));
      const ending = `${printable(basename(command[0] ?? ''))} (pid ${pid}) ${describeExit(exit)}`;
      if (output.trim() === '') return ending;
      const last = lastOutput(output, 1500);
      return [`${ending}; its last output:`, last, ...programs.adviceOn(programs.get(pid), last)].join('\n');
    });
    return exits;
  };
}
