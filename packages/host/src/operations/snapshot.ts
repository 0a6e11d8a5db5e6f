import * as z from 'zod';
import { defaultMaxChars, smallestMaxChars } from '@shotbox/a11y/internal';
import type { TerminalView } from '@shotbox/core/internal';
import { takeSnapshot } from '@shotbox/screen/internal';
import { unlessCrashed } from '../runtime/exit-reports.js';
import { windowQuery } from '../runtime/fields.js';
import { defineOperation } from '../runtime/operation.js';
import { terminalSnapshot } from './terminal-snapshot.js';
import { requireTerminal } from './terminal.js';

const snapshotFields = {
  window: windowQuery.describe('Show only this window, and wait for it.').optional(),
  find: z
    .string()
    .meta({ placeholder: 'RE', description: 'Show only what has this in its name or value, or has this role.' })
    .optional(),
  under: z
    .string()
    .regex(/^@?e\d+$/, 'give a ref, such as @e7')
    .transform((ref) => (ref.startsWith('@') ? ref : `@${ref}`))
    .meta({ placeholder: 'REF', description: 'Show only what is inside this.' })
    .optional(),
  maxChars: z
    .int()
    .min(smallestMaxChars)
    .describe(`Keep to this many characters. Default: ${defaultMaxChars}, or all of a terminal.`)
    .optional(),
  bounds: z.boolean().describe('Add the place of each thing on the screen.').optional(),
  full: z.boolean().describe('Prune nothing: show wrappers, labels and closed menus too.').optional(),
};

const snapshot = defineOperation({
  name: 'snapshot',
  summary: 'Show what is on the screen in a few lines, with a ref on each thing that one can act on.',
  description:
    'A ref, such as @e7, stands for a name in any a11y command, for as long as its node lives. A window with no accessible tree is read from its pixels. On a terminal it is the text, the cursor and what is highlighted.',
  examples: [
    'shotbox snapshot',
    "shotbox snapshot --window 'Save As' --find Name",
    'shotbox snapshot --under @e12 --bounds',
  ],
  effect: 'look',
  input: z.strictObject({
    ...snapshotFields,
    ansi: z.boolean().describe("Print only a terminal's text, with its colours and styles.").optional(),
  }),
  async run(context, input): Promise<Awaited<ReturnType<typeof takeSnapshot>> & Partial<TerminalView>> {
    const { screen, deadline } = context;
    const terminal = input.ansi ? requireTerminal(screen.display, '--ansi') : screen.display.terminal;
    const take = () => takeSnapshot(screen, input, deadline);
    if (!terminal) return input.find === undefined ? take() : unlessCrashed(context, take);
    return { ...(await terminalSnapshot(screen, terminal, input, deadline)), entries: [], leftOut: 0, unread: [] };
  },
  text: ({ text }) => text,
  passed: ({ unread }) => unread.length === 0,
  undecided: () => true,
});

export const snapshotOperations = [snapshot] as const;
