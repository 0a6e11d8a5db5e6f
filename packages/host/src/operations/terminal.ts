// What only a terminal has. The verbs that it shares with other screens are in their own files.
import * as z from 'zod';
import { checkLimit, counted, limits, ShotboxError, type Display, type TerminalScreen } from '@shotbox/core/internal';
import { inputHandled, takeTurn } from '@shotbox/screen/internal';
import { defineOperation } from '../runtime/operation.js';
import { actionFields, actPlainly } from './action.js';

export function requireTerminal({ terminal }: Display, what: string): TerminalScreen {
  if (terminal) return terminal;
  throw new ShotboxError('unsupported', `${what} needs a session with a terminal: start it with --terminal COLSxROWS`);
}

const reading = { effect: 'look', only: 'library', input: z.strictObject({}) } as const;

const view = defineOperation({
  name: 'terminal view',
  summary: "Read a terminal's text, cursor and highlights.",
  ...reading,
  run: ({ screen }) => requireTerminal(screen.display, 'reading text').view(),
  text: ({ text }) => text,
});

const ansi = defineOperation({
  name: 'terminal ansi',
  summary: "Read a terminal's text with its colours and styles.",
  ...reading,
  run: ({ screen }) => requireTerminal(screen.display, 'reading ANSI').ansi(),
  text: (rows) => rows,
});

const cells = defineOperation({
  name: 'terminal cells',
  summary: "Read each of a terminal's cells.",
  ...reading,
  run: ({ screen }) => requireTerminal(screen.display, 'reading cells').cells(),
  text: (rows) => `${counted(rows.length, 'row')}.`,
});

const paste = defineOperation({
  name: 'paste',
  summary: 'Paste text into a terminal.',
  description: 'A program that has asked for bracketed paste takes it as text, with no indenting and no commands run.',
  examples: ['shotbox paste "$(cat snippet.py)"'],
  effect: 'input',
  input: z.strictObject({
    text: z.string().describe('Control characters, but for tabs and line breaks, are left out.'),
    ...actionFields,
  }),
  positional: ['text'],
  async run(context, { text, ...options }) {
    const { screen, deadline } = context;
    checkLimit('the text', Buffer.byteLength(text), limits.typedBytes, 'bytes');
    const terminal = requireTerminal(screen.display, 'paste');
    const [, acted] = await actPlainly(context, options, async () => {
      await takeTurn(screen, deadline);
      deadline.markSent();
      await terminal.paste(text, deadline);
      await inputHandled(screen, deadline, Infinity);
    });
    return { characters: [...text].length, ...acted };
  },
  text: ({ characters }) => `Pasted ${counted(characters, 'character')}.`,
});

export const terminalOperations = [view, ansi, cells, paste] as const;
