// `shoot` and `run` are their own host, which saves starting a process.
import { endingSignals, Interruption, warn, type Interrupted } from '@shotbox/command-line/internal';
import { ShotboxError, showCommand } from '@shotbox/core/internal';
import { announceVnc, workingFolder, type Files } from '@shotbox/protocol/internal';
import type { SealedProcess } from '@shotbox/seal';
import { sendSignal, sharesTerminal, statOf } from '@shotbox/seal/internal';
import type { Host, HostRole } from '../host.js';
import type { GivenOptions } from '../options.js';
import { writeFailures } from '../runtime/write-failures.js';
import type { GivenShootOptions } from './shoot-options.js';
import type { Shot } from './shoot.js';
import { startHost } from './start-host.js';

interface Job<T> {
  work(host: Host): Promise<T>;
  /** True if the job has dealt with the signal. Otherwise it stops the session. */
  takeSignal?: (signal: NodeJS.Signals) => boolean;
}

async function withOwnHost<T>(options: GivenOptions, role: HostRole, job: Job<T>): Promise<T | Interrupted> {
  using interruption = new Interruption({ signals: [...endingSignals, 'SIGQUIT'], divert: job.takeSignal });
  return await interruption.during(async (signal) => {
    await using host = await startHost(options, { ...role, signal });
    const attach = host.context.screen.display.terminal?.attachCommand;
    if (attach) warn(`to attach: ${showCommand(attach)}`);
    // Not at the top: it loads zod, which would hold up the keeper's start.
    announceVnc((await import('../services/vnc.js')).vncAccess.get(host.context));
    try {
      return await job.work(host);
    } finally {
      // Its last step and its videos are written as it stops.
      await host.stop();
      writeFailures(host.context).forEach((problem) => warn(problem));
      if (options.keep) warn(`kept ${host.context.seal.scratch}`);
    }
  });
}

export async function shoot(
  { twice, ...shot }: GivenShootOptions,
  options: GivenOptions,
  role: HostRole,
): Promise<Shot | Interrupted> {
  if (!twice) return shootOnce(shot, options, role);
  return (await import('./shoot-twice.js')).shootTwice(shot.out, (save) => shootOnce(shot, options, role, save));
}

function shootOnce(shot: GivenShootOptions, options: GivenOptions, role: HostRole, save?: Files['write']) {
  const planning = new Promise(setImmediate).then(async () => (await import('./shoot.js')).planShot(shot, save));
  planning.catch(() => {});
  return withOwnHost(options, role, { work: async (host) => (await planning)(host) });
}

function passOn(signal: NodeJS.Signals, { pid, leader }: SealedProcess): void {
  if (!sharesTerminal()) return sendSignal(-leader, signal);
  // What is typed at the terminal goes to its whole foreground group, which a sandboxed command has left.
  const { group, foreground } = statOf(pid) ?? {};
  if (group !== foreground || signal === 'SIGTERM' || signal === 'SIGHUP') sendSignal(pid, signal);
}

/** Runs a command on this process's standard streams, in a session that lasts as long as it does. */
export function run(
  command: readonly string[],
  options: GivenOptions,
  role: HostRole,
): Promise<{ status: number } | Interrupted> {
  let program: SealedProcess | undefined;
  // The command runs a moment before the keeper has told us of it. One signal in between waits for that;
  // a second stops the session, since a sandbox may be stuck.
  let hasStarted = (): boolean => false;
  let early: NodeJS.Signals | undefined;
  return withOwnHost(
    options,
    { ...role, lendStdio: true },
    {
      async work(host) {
        hasStarted = () => host.context.seal.programPids().length > 0;
        program = await host.context.programs.spawn(command, { cwd: workingFolder(), lentStdio: true });
        // One typed at a shared terminal may have been too soon for the command. Better twice than never.
        if (early) sendSignal(sharesTerminal() ? program.pid : -program.leader, early);
        const { status } = await program.exited;
        const { lost } = host.context.seal;
        if (lost.aborted) throw ShotboxError.from(lost.reason);
        return { status };
      },
      takeSignal(signal) {
        if (program ? program.exit : early || !hasStarted()) return false;
        if (program) passOn(signal, program);
        else early = signal;
        return true;
      },
    },
  );
}
