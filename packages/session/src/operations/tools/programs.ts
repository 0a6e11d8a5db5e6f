import * as z from 'zod';
import { anyOf, formatDuration, formatSize, polling, printable, showCommand, until } from '@shotbox/core/internal';
import { describeExit } from '@shotbox/seal/internal';
import { picturesOf } from '@shotbox/screen/internal';
import { command, variables } from '../fields.js';
import { defineOperation, type CallContext } from '../operation.js';
import { act, actionFields, defineAction, type Deed } from './action.js';
import { maxChars } from './files.js';
import { lastOutput } from './observe.js';
import { defineTool } from './tool.js';
import { windowLines } from './window.js';

const pid = z.int().positive();

export const kill = defineAction({
  name: 'kill',
  summary: 'End a launched program and all that it started.',
  fields: { pid },
  async act({ call }, input) {
    const { result, text } = await call('kill', { pid: input.pid });
    const { wouldSignal } = result as { wouldSignal?: number[] };
    return { text: wouldSignal ? text : `Ended ${input.pid}.`, quietMs: 50 };
  },
});

export const logs = defineTool({
  name: 'logs',
  summary: 'Read the end of what a program printed; by default, the newest program.',
  effect: 'look',
  input: z.strictObject({ pid: pid.optional(), max_chars: maxChars }),
  run({ programs }, { pid = programs.list().at(-1)?.pid, max_chars = 4000 }) {
    if (pid === undefined) return { text: 'No program has been launched.' };
    const output = programs.get(pid).output();
    const cut = output.length > max_chars ? `The end of ${output.length} characters:\n` : '';
    return { text: output === '' ? `${pid} has printed nothing.` : cut + lastOutput(output, max_chars) };
  },
});

const windowWithinMs = 25_000;

/** A window is mapped well before it is filled. */
const startingQuietMs = 250;

async function start(
  context: CallContext,
  input: { name: string; command: string[]; env?: Record<string, string> },
): Promise<Deed> {
  const { screen, seal, programs, progress } = context;
  const { windows, backend } = screen.display;
  const earlier = new Set((await windows.list()).map(({ id }) => id));
  const { result } = await context.call('spawn', { command: input.command, env: input.env, cwd: seal.home });
  const { pid } = result as { pid: number };
  const text = `Launched ${printable(input.name)} as pid ${pid}.`;
  if (backend === 'terminal') return { text, quietMs: startingQuietMs };

  // A launcher's child sends no word when it ends.
  const changes = anyOf(windows.changes, seal.exits, polling(250));
  progress.extend(windowWithinMs);
  const outcome = await progress.attempt(windowWithinMs, (part) =>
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

export const overview = defineOperation({
  name: 'overview',
  summary: "Describe the session's screen, programs and windows for a model.",
  effect: 'look',
  only: 'library',
  input: z.strictObject({}),
  async run(context) {
    const { screen, programs, seal } = context;
    const [size, shown] = [screen.display.size, picturesOf(screen).whole.size].map(formatSize);
    const scaled = size === shown ? '' : ` (pictures and coordinates are ${shown})`;
    const running = programs
      .list()
      .map(
        ({ pid, command, running, exit }) =>
          `pid ${pid} ${running || !exit ? 'is running' : describeExit(exit)}: ${showCommand(command)}`,
      );
    return {
      lines: [
        `${screen.display.backend} ${size}${scaled}, home ${seal.home}`,
        ...running,
        ...(await windowLines(context)),
      ],
    };
  },
  text: ({ lines }) => lines.join('\n  '),
});
