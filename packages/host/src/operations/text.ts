// Selecting text and cells, and reading them.
import * as z from 'zod';
import { describeNode } from '@shotbox/a11y/internal';
import { printable, printableLines } from '@shotbox/core/internal';
import { readCells, selectRange, selectText, textSelection } from '@shotbox/screen/internal';
import { defineOperation } from '../runtime/operation.js';
import { act, actionFields } from './action.js';
import { narrowingFields, nth, onNodes, queryOf } from './node-fields.js';

const words = (placeholder: string, description: string) => z.string().meta({ placeholder, description });

const holderFields = (what: string) => ({
  name: words(
    'NAME',
    `The name or ref of the ${what}. By default it is the focused one, or else the only one in the front window.`,
  ).optional(),
  ...narrowingFields,
});

const range = words('RANGE', 'Such as C2:C11, B7, A:C or 2:5. In any table, A1 is the first cell of the first row.');

const selectTextOperation = defineOperation({
  ...onNodes,
  name: 'a11y select-text',
  summary: 'Select text by what it says, in view or not.',
  description: 'It fails if there are several matches, and lists them. The selection is read back.',
  examples: ['shotbox a11y select-text 2 --in H2O', 'shotbox a11y select-text Water --through ice.'],
  effect: 'input',
  input: z.strictObject({
    text: words('TEXT', 'Literal text. Any white space matches any other.'),
    in: words('CONTEXT', 'Words that hold it.').optional(),
    through: words('TEXT', 'Select on to the end of the next such text.').optional(),
    occurrence: nth
      .describe('Which of several matches, from 0. With no --name or --role, --nth says that too.')
      .optional(),
    ...holderFields('document or field'),
    ...actionFields,
  }),
  positional: ['text'],
  async run(context, input) {
    const [{ node, text, shown }, acted] = await act(context, { ...input, settles: true }, () =>
      selectText(context.screen, queryOf(input), input, context.deadline),
    );
    return { node, text, shown, ...acted };
  },
  text: ({ node, shown }) => `Selected ${shown} in ${describeNode(node)}.`,
});

const selection = defineOperation({
  ...onNodes,
  name: 'a11y selection',
  summary: 'Print the selected text.',
  description:
    'With none, it says on stderr where the caret is. --json has start, end and caret, as places in what a11y text prints.',
  examples: ['shotbox a11y selection --json'],
  effect: 'look',
  input: z.strictObject(holderFields('document or field')),
  run: ({ screen, deadline }, input) => textSelection(screen, queryOf(input), deadline),
  text: ({ text }) => printableLines(text),
  remarks: ({ text, summary, incomplete = [] }) => [
    ...(text === '' ? [summary] : []),
    ...incomplete.map((why) => `that may not be all: ${why}`),
  ],
});

const selectRangeOperation = defineOperation({
  ...onNodes,
  name: 'a11y select-range',
  summary: 'Select cells of a sheet or a table, in view or not.',
  examples: ['shotbox a11y select-range A2:B3'],
  effect: 'input',
  input: z.strictObject({ range, ...holderFields('table'), ...actionFields }),
  positional: ['range'],
  async run(context, input) {
    const [selected, acted] = await act(context, { ...input, settles: true }, () =>
      selectRange(context.screen, queryOf(input), input.range, context.deadline),
    );
    return { node: selected.node, range: selected.range, what: selected.what, ...acted };
  },
  text: (result) => `Selected ${result.range} in ${result.what}.`,
});

const cells = defineOperation({
  ...onNodes,
  name: 'a11y cells',
  summary: 'Print cells of a sheet or a table, in view or not: a row a line, parted by tabs.',
  description: 'With no range, that is all of a table, or what is in view of a sheet.',
  examples: ['shotbox a11y cells A1:B400'],
  effect: 'look',
  input: z.strictObject({
    range: range.optional(),
    formulas: z.boolean().describe("A cell's formula, if it has one, in place of what it shows.").optional(),
    ...holderFields('table'),
  }),
  positional: ['range'],
  // Some programs give cells only by a move of their cursor.
  disturbs: () => true,
  run: ({ screen, deadline }, input) => readCells(screen, queryOf(input), input, deadline),
  text: ({ rows }) => rows.map((row) => row.map(printable).join('\t')).join('\n'),
  remarks: ({ incomplete }) => incomplete,
});

export const textOperations = [selectTextOperation, selection, selectRangeOperation, cells] as const;
