import * as z from 'zod';
import { printable } from '@shotbox/core/internal';
import { callWithin, command, defineOperation, variables, type CallContext } from '@shotbox/host/internal';
import { act, actionFields, type Described } from './action.js';

async function start(
  context: CallContext,
  input: { name: string; command: string[]; env?: Record<string, string> },
): Promise<Described> {
  const { result, text: said } = await callWithin(context, 'spawn window', {
    command: input.command,
    env: input.env,
    cwd: context.seal.home,
  });
  const text = `Launched ${printable(input.name)} as pid ${result.pid}.${said && ` ${said}`}`;
  return { text, reaction: result.window === 'none yet' ? undefined : 'afterLaunch', failed: result.failed };
}

/** It takes any command, so it is no tool: a server decides what may start, and then calls this. */
export const launch = defineOperation({
  name: 'launch',
  summary: 'Start a program in the home, wait for its window, and describe it for a model.',
  effect: 'input',
  only: 'library',
  timeoutMs: 55_000,
  input: z.strictObject({ name: z.string(), command, env: variables.optional(), ...actionFields }),
  run: (context, { observe = 'snapshot', settle_ms, wait_for, ...program }) =>
    act(context, { observe, settle_ms, wait_for }, () => start(context, program)),
  text: ({ text }) => text,
});
