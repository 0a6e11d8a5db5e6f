import * as z from 'zod';
import { formatRect, Pattern, quote } from '@shotbox/core/internal';
import { click, detectIn, findWindow, inputHandled, waitForText, type LocatedText } from '@shotbox/screen/internal';
import { exact, pattern, windowQuery } from '../runtime/fields.js';
import { defineOperation } from '../runtime/operation.js';
import { act } from './action.js';
import { clickFields, position } from './pointer-fields.js';

const window = windowQuery.describe('Look only in this window.').optional();

const detect = defineOperation({
  name: 'detect',
  summary: 'List the boxes and the text that can be told from pixels alone.',
  description: 'It is for programs with no accessible tree. Text needs tesseract; without it, only boxes are found.',
  examples: ['shotbox detect', "shotbox detect --window 'Sign up' --json"],
  effect: 'look',
  input: z.strictObject({ window }),
  async run({ screen, deadline }, input) {
    await inputHandled(screen, deadline);
    const only = input.window === undefined ? undefined : await findWindow(screen, input.window, deadline);
    return (await detectIn(screen, only, deadline)).items;
  },
  text: (items) => items.map((item) => `${formatRect(item)}\t${item.kind}\t${quote(item.text)}`).join('\n'),
});

const clickText = defineOperation({
  name: 'click-text',
  summary: 'Click text where it is drawn, waiting for it to appear.',
  description: 'A whole phrase wins over words within one, and a button over a heading with the same words.',
  examples: ['shotbox click-text Submit', "shotbox click-text 'New game' --window app=game"],
  effect: 'input',
  input: z.strictObject({
    text: z.string().min(1).describe('The text, or the ref that a snapshot gave it.'),
    window,
    nth: z
      .int()
      .min(0)
      .meta({ placeholder: 'N', description: 'Which of several, from 0, in reading order.' })
      .optional(),
    position,
    ...clickFields,
  }),
  positional: ['text'],
  async run(context, { text, window, nth, ...options }) {
    const given = { kind: 'text', text, window, nth, exact: options.exact } as const;
    const [{ target }, acted] = await act(context, { ...options, settles: true }, () =>
      click(context.screen, given, options, context.deadline),
    );
    const found = target as LocatedText;
    return { text: found.text, ...found.box, ...acted };
  },
  text: (found) => `Clicked ${quote(found.text)} at ${formatRect(found)}.`,
});

const waitText = defineOperation({
  name: 'wait text',
  summary: 'Wait for text to show on a terminal, or to be read from pixels.',
  examples: ["shotbox wait text 'Thank you'"],
  effect: 'wait',
  input: z.strictObject({ text: pattern.describe('It may be anywhere in a line.'), window, exact }),
  positional: ['text'],
  run: ({ screen, deadline }, { text, window, exact }) =>
    waitForText(screen, { text: new Pattern(text.source, { exact }), window }, deadline),
  text: ({ text }) => `${quote(text)} is shown.`,
});

export const drawnOperations = [detect, clickText, waitText] as const;
