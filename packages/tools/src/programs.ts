import * as z from 'zod';
import { callWithin, lastOutput } from '@shotbox/host/internal';
import { defineAction } from './action.js';
import { maxChars } from './excerpts.js';
import { defineTool } from './tool.js';

const pid = z.int().positive();

export const kill = defineAction({
  name: 'kill',
  summary: 'End a launched program and all that it started.',
  destructive: true,
  fields: { pid },
  async act(context, input) {
    const { result, text } = await callWithin(context, 'kill', { pid: input.pid });
    return { text: result.wouldSignal ? text : `Ended ${input.pid}.`, reaction: 'afterWait' };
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
