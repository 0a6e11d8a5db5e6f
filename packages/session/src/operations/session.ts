import * as z from 'zod';
import { formatSize } from '@shotbox/core/internal';
import { wantsSandbox } from '../host/confinement.js';
import { asTerminal } from '../host/terminal.js';
import { defineOperation } from './operation.js';

const info = defineOperation({
  name: 'info',
  summary: 'Describe the session.',
  effect: 'manage',
  only: 'library',
  untraced: true,
  input: z.strictObject({}),
  run: ({ name, options, seal, screen: { display }, programs, lost, vnc, caller }) => ({
    name,
    backend: display.backend,
    screen: display.size,
    /** How a person joins a terminal that is in tmux. */
    attach: asTerminal(display)?.attachCommand,
    sandbox: wantsSandbox(options),
    network: options.network,
    vnc: caller.fromSandbox ? undefined : vnc,
    /** The host's. */
    pid: process.pid,
    keeperPid: seal.keeperPid,
    scratch: seal.scratch,
    home: seal.home,
    logProblems: [...programs.logProblems],
    /** The scratch directory, if it will be kept. */
    kept: options.keep ? seal.scratch : undefined,
    env: seal.env,
    programs: programs.list().filter(({ running }) => running).length,
    /** Why the display or another server is gone, if it is. */
    lost: lost.aborted ? (lost.reason as Error).message : undefined,
  }),
  text: ({ backend, screen }) => `${backend} ${formatSize(screen)}`,
});

const stop = defineOperation({
  name: 'stop',
  summary: 'Stop the session. Its host hangs up when nothing is left.',
  effect: 'manage',
  only: 'library',
  untraced: true,
  privileged: true,
  input: z.strictObject({}),
  run: ({ stop }) => void setImmediate(() => void stop()),
  text: () => 'Stopping.',
});

export const sessionOperations = [info, stop] as const;
