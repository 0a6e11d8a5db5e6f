import { resolve } from 'node:path';
import * as z from 'zod';
import { ShotboxError, showCommand } from '@shotbox/core/internal';
import { describeExit } from '@shotbox/seal/internal';
import { command, path, pid, variables } from '../runtime/fields.js';
import { defineOperation } from '../runtime/operation.js';
import type { ProgramInfo } from '../runtime/programs.js';

export const log = path.describe("Write all of the program's output to this file.");

function stateOf({ running, exit }: ProgramInfo): string {
  return running || !exit ? 'running' : describeExit(exit);
}

const spawn = defineOperation({
  name: 'spawn',
  summary: 'Start a program in the session, and print its pid.',
  description: 'It runs until it exits, is killed, or the session stops.',
  examples: ['shotbox spawn --session ed -- gnome-text-editor notes.md'],
  effect: 'input',
  print: 'always',
  input: z.strictObject({
    command,
    cwd: path.meta({ placeholder: 'DIR', description: "Its working folder; the caller's by default." }).optional(),
    env: variables.describe('Set a variable for this program alone.').optional(),
    log: log.optional(),
  }),
  positional: ['command'],
  async run({ programs, caller }, input) {
    if (caller.fromSandbox && input.log !== undefined) {
      throw new ShotboxError(
        'forbidden',
        '--log is not for a command in the sandbox: shotbox logs PID gives the output',
      );
    }
    const log = input.log === undefined ? undefined : resolve(caller.cwd, input.log);
    const { pid } = await programs.spawn(input.command, {
      cwd: resolve(caller.cwd, input.cwd ?? '.'),
      env: input.env,
      fromInside: caller.fromSandbox,
      log,
    });
    return { pid };
  },
  text: ({ pid }) => String(pid),
});

const ps = defineOperation({
  name: 'ps',
  summary: "List the session's programs, running and ended.",
  effect: 'manage',
  input: z.strictObject({}),
  run: ({ programs }) => programs.list(),
  text: (list) =>
    list.map((program) => `${program.pid}\t${stateOf(program)}\t${showCommand(program.command)}`).join('\n'),
});

const kill = defineOperation({
  name: 'kill',
  summary: 'End a program and all that it started.',
  description: 'It gets SIGTERM, and SIGKILL two seconds later. Only a pid that spawn gave is accepted.',
  effect: 'manage',
  input: z.strictObject({ pid }),
  positional: ['pid'],
  run: ({ programs, deadline }, input) => deadline.race(programs.kill(input.pid)),
  text: (program) =>
    program.wouldSignal
      ? `Dry run: SIGTERM would go to ${program.wouldSignal.join(', ') || 'nothing'}.`
      : `${program.pid} ${stateOf(program)}.`,
});

const logs = defineOperation({
  name: 'logs',
  summary: "Print the last megabyte of a program's output.",
  effect: 'manage',
  print: 'verbatim',
  input: z.strictObject({ pid }),
  positional: ['pid'],
  run: ({ programs }, input) => ({ output: programs.get(input.pid).output() }),
  text: ({ output }) => output,
});

export const programOperations = [spawn, ps, kill, logs] as const;
