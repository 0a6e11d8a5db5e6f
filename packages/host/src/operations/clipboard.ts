import * as z from 'zod';
import { counted, decodeText, limits } from '@shotbox/core/internal';
import { readClipboard, writeClipboard } from '@shotbox/screen/internal';
import { defineOperation } from '../runtime/operation.js';
import { actionFields, actPlainly } from './action.js';

const get = defineOperation({
  name: 'clipboard get',
  summary: "Print the text on the session's clipboard.",
  effect: 'look',
  print: 'verbatim',
  input: z.strictObject({}),
  run: async ({ screen, deadline }) => ({ text: await readClipboard(screen, deadline) }),
  text: ({ text }) => text,
});

const set = defineOperation({
  name: 'clipboard set',
  summary: "Put text on the session's clipboard.",
  examples: ['shotbox clipboard set hello', 'shotbox clipboard set - < notes.md'],
  effect: 'input',
  input: z.strictObject({
    text: z.string().describe('The text; - reads it from standard input.'),
    /** For callers that have no standard input to give. */
    literal: z.boolean().meta({ flag: false }).optional(),
    ...actionFields,
  }),
  positional: ['text'],
  async run(context, input) {
    const { screen, deadline, caller } = context;
    const fromInput = input.text === '-' && !input.literal;
    const text = fromInput
      ? decodeText(await deadline.race(caller.read('-', limits.clipboardBytes)), 'the input')
      : input.text;
    const [, acted] = await actPlainly(context, input, () => writeClipboard(screen, text, deadline));
    return { bytes: Buffer.byteLength(text), ...acted };
  },
  text: ({ bytes }) => `Copied ${counted(bytes, 'byte')}.`,
});

export const clipboardOperations = [get, set] as const;
