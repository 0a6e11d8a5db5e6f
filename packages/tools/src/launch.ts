import * as z from 'zod';
import { anyOf, formatDuration, polling, printable, until } from '@shotbox/core/internal';
import { command, defineOperation, variables, type CallContext } from '@shotbox/host/internal';
import { act, actionFields, type Deed } from './action.js';

const windowWithinMs = 25_000;

/** A window is mapped well before it is filled. */
const startingQuietMs = 250;

async function start(
  context: CallContext,
  input: { name: string; command: string[]; env?: Record<string, string> },
): Promise<Deed> {
  const { screen, seal, programs, deadline } = context;
  const { windows, backend } = screen.display;
  const earlier = new Set((await windows.list()).map(({ id }) => id));
  const { result } = await context.call('spawn', { command: input.command, env: input.env, cwd: seal.home });
  const { pid } = result as { pid: number };
  const text = `Launched ${printable(input.name)} as pid ${pid}.`;
  if (backend === 'terminal') return { text, quietMs: startingQuietMs };

  // A launcher's child sends no word when it ends.
  const changes = anyOf(windows.changes, seal.exits, polling(250));
  deadline.extend(windowWithinMs);
  const outcome = await deadline.attempt(windowWithinMs, (part) =>
    until<'opened' | 'ended'>(part, changes, async () => {
      if ((await windows.list()).some(({ id }) => !earlier.has(id))) return { found: 'opened' };
      return programs.list().some((program) => program.pid === pid && program.running)
        ? { notYet: 'no window opened' }
        : { found: 'ended' };
    }),
  );
  if (!outcome)
    return `${text} It is running, but opened no window within ${formatDuration(windowWithinMs)}; logs has its output.`;
  const failed = outcome === 'ended' && programs.get(pid).exit?.status !== 0;
  return {
    text: outcome === 'ended' ? `${text} It ended without opening a window.` : text,
    quietMs: startingQuietMs,
    failed,
  };
}

/** It takes any command, so it is no tool: a server decides what may start, and then calls this. */
export const launch = defineOperation({
  name: 'launch',
  summary: 'Start a program in the home, wait for its window, and describe it for a model.',
  effect: 'input',
  only: 'library',
  input: z.strictObject({ name: z.string(), command, env: variables.optional(), ...actionFields }),
  run: (context, { observe = 'snapshot', settle_ms, wait_for, ...program }) =>
    act(context, { observe, settle_ms, wait_for }, () => start(context, program)),
  text: ({ text }) => text,
});
