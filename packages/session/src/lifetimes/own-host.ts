// `shoot` and `run` are their own host, which saves starting a process.
import { constants } from 'node:os';
import { warn } from '@shotbox/command-line/internal';
import { ShotboxError, showCommand } from '@shotbox/core/internal';
import type { SealedProcess } from '@shotbox/seal';
import { sendSignal, sharesTerminal, statOf } from '@shotbox/seal/internal';
import type { Host } from '../host/host.js';
import type { GivenOptions } from '../host/options.js';
import { startHost, type HostRole } from '../host/start-host.js';
import type { Files } from '../wire/protocol.js';
import { announceVnc } from '../wire/vnc-notice.js';
import { asTerminal } from '../host/terminal.js';
import type { GivenShootOptions } from './shoot-options.js';
import type { Shot } from './shoot.js';
import { workingFolder } from '../wire/calls.js';

const endingSignals = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

/** The status to exit with, when a signal and not the job decided it. */
export interface Interrupted {
  interrupted: number;
}

interface Job<T> {
  work(host: Host): Promise<T>;
  /** True if the job has dealt with the signal. Otherwise it stops the session. */
  takeSignal?(signal: NodeJS.Signals): boolean;
}

async function withOwnHost<T>(options: GivenOptions, role: HostRole, job: Job<T>): Promise<T | Interrupted> {
  const interruption = new AbortController();
  let interrupted: number | undefined;
  const onSignal = (signal: NodeJS.Signals): void => {
    if (job.takeSignal?.(signal)) return;
    interrupted = 128 + constants.signals[signal];
    interruption.abort();
  };
  for (const signal of endingSignals) process.on(signal, onSignal);
  try {
    await using host = await startHost(options, { ...role, signal: interruption.signal });
    const attach = asTerminal(host.context.screen.display)?.attachCommand;
    if (attach) warn(`to attach: ${showCommand(attach)}`);
    announceVnc(host.context.vnc);
    try {
      return await job.work(host);
    } finally {
      host.context.programs.logProblems.forEach((problem) => warn(problem));
      if (options.keep) warn(`kept ${host.context.seal.scratch}`);
    }
  } catch (error) {
    if (interrupted === undefined) throw error;
    return { interrupted };
  } finally {
    for (const signal of endingSignals) process.off(signal, onSignal);
  }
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
  return withOwnHost(
    options,
    { ...role, lendStdio: true },
    {
      async work(host) {
        program = await host.context.programs.spawn(command, { cwd: workingFolder(), lentStdio: true });
        const { status } = await program.exited;
        const { lost } = host.context.seal;
        if (lost.aborted) throw ShotboxError.from(lost.reason);
        return { status };
      },
      takeSignal(signal) {
        if (!program || program.exit) return false;
        passOn(signal, program);
        return true;
      },
    },
  );
}
