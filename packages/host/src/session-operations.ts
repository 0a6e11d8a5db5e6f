import * as z from 'zod';
import { formatSize, ShotboxError } from '@shotbox/core/internal';
import { impliesSandbox } from '@shotbox/protocol/internal';
import { hostOptions, type HostOptions } from './options.js';
import { unmetOption } from './reuse.js';
import type { CommonOptions } from './runtime/common-options.js';
import { validate } from './runtime/fields.js';
import { defineOperation } from './runtime/operation.js';
import { vncAccess } from './services/vnc.js';

/** The runtime keeps all of a session's options, and knows the type of only the common ones. */
const allOf = (options: CommonOptions): HostOptions => options as HostOptions;

const info = defineOperation({
  name: 'info',
  summary: 'Describe the session.',
  effect: 'manage',
  only: 'library',
  untraced: true,
  input: z.strictObject({}),
  run: ({ name, options, seal, screen: { display }, programs, lost, caller }) => ({
    name,
    backend: display.backend,
    screen: display.size,
    /** How a person joins a terminal that is in tmux. */
    attach: display.terminal?.attachCommand,
    slow: options.slow ?? 1,
    sandbox: impliesSandbox(allOf(options)),
    network: allOf(options).network,
    vnc: caller.fromSandbox ? undefined : vncAccess.get({ seal }),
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

const reuse = defineOperation({
  name: 'reuse',
  summary: 'Fail unless the session has the back end, size and confinement that these options ask for.',
  effect: 'manage',
  only: 'library',
  untraced: true,
  input: z.strictObject({ given: z.record(z.string(), z.unknown()) }),
  run({ options: running, caller: { cwd } }, { given }) {
    const options = validate('session options', hostOptions, given);
    const unmet = unmetOption(allOf(running), { options, given, cwd });
    if (unmet === undefined) return;
    throw new ShotboxError('bad-input', `the session is already running, ${unmet}`, {
      details: ['stop it first, or give another name'],
    });
  },
  text: () => 'It will do.',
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

export const sessionOperations = [info, reuse, stop] as const;
