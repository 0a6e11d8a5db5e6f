import * as z from 'zod';
import { counted, decodeText, limits, ShotboxError } from '@shotbox/core/internal';
import { pressKeys, typeText } from '@shotbox/screen/internal';
import { durationMs, path } from '../runtime/fields.js';
import { defineOperation } from '../runtime/operation.js';
import { act, actionFields } from './action.js';
import { holdFields, holdVerb } from './holding.js';

const key = defineOperation({
  name: 'key',
  summary: 'Press keys.',
  description: 'Chords are pressed one after another; with --hold or --down, all together.',
  examples: ['shotbox key ctrl+a Delete', 'shotbox key --hold 2 w', 'shotbox key --down shift'],
  effect: 'input',
  input: z.strictObject({
    chords: z.array(z.string()).min(1).meta({
      placeholder: 'CHORD',
      description: 'X keysym names joined by +, such as ctrl+comma. Enter, Esc and C-c work too.',
    }),
    ...holdFields,
    ...actionFields,
  }),
  positional: ['chords'],
  async run(context, { chords, ...options }) {
    const [, acted] = await act(context, options, () => pressKeys(context.screen, chords, options, context.deadline));
    return { chords, ...acted };
  },
  text: ({ chords }, input) => `${holdVerb(input, 'Pressed')} ${chords.join(' ')}.`,
});

const type = defineOperation({
  name: 'type',
  summary: 'Type any Unicode text into the window that has the keyboard.',
  examples: ["shotbox type 'Grüße, 世界'", 'shotbox type -- --version', 'shotbox type --file letter.txt'],
  effect: 'input',
  input: z.strictObject({
    text: z.string().describe('A line break is Return, and a tab is Tab.').optional(),
    file: path.describe('Type what this file holds; - is standard input.').optional(),
    delayMs: durationMs.describe('Pause between keys.').optional(),
    ...actionFields,
  }),
  positional: ['text'],
  async run(context, { text, file, ...options }) {
    const { screen, deadline, caller } = context;
    if ((text === undefined) === (file === undefined))
      throw new ShotboxError('bad-input', 'type takes either TEXT or --file FILE');
    const typed =
      text ??
      decodeText(await deadline.race(caller.read(file!, limits.typedBytes)), file === '-' ? 'the input' : file!);
    const [, acted] = await act(context, options, async () => {
      const result = await typeText(screen, typed, options, deadline);
      // What a file holds may be a password, so a replay reads the file again.
      return file === undefined ? result : { ...result, steps: [] };
    });
    return { characters: [...typed].length, ...acted };
  },
  text: ({ characters }) => `Typed ${counted(characters, 'character')}.`,
});

export const keyboardOperations = [key, type] as const;
