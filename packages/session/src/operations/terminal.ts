// What only a terminal has. The verbs that it shares with other screens are in their own files.
import * as z from 'zod';
import {
  checkLimit,
  counted,
  limits,
  Pattern,
  quote,
  ShotboxError,
  type Bitmap,
  type Display,
  type Progress,
  type Rect,
} from '@shotbox/core/internal';
import { findWindow, inputHandled, type Screen, type WindowQuery } from '@shotbox/screen/internal';
import type { TerminalDisplay, TerminalView } from '@shotbox/term/internal';
import { asTerminal, requireTerminal } from '../host/terminal.js';
import { size } from './fields.js';
import { defineOperation } from './operation.js';

export const terminalPictureFields = {
  cropCells: size
    .meta({ placeholder: 'COLSxROWS', description: "Keep only this many of a terminal's cells, from the top left." })
    .optional(),
  frame: z.boolean().describe("Put a terminal's picture in a window frame with a shadow, as for a README.").optional(),
};

type PictureChoices = z.output<z.ZodObject<typeof terminalPictureFields>> & { crop?: Rect };

const mostGlyphsNamed = 10;

/** The box to crop to, whether it was given in pixels or in cells. */
export function cropOf(display: Display, { crop, cropCells, frame }: PictureChoices): Rect | undefined {
  if (frame) requireTerminal(display, '--frame');
  if (!cropCells) return crop;
  if (crop) throw new ShotboxError('bad-input', 'give --crop or --crop-cells, not both');
  const { cell } = requireTerminal(display, '--crop-cells');
  return { x: 0, y: 0, width: cropCells.width * cell.width, height: cropCells.height * cell.height };
}

export async function inFrame(display: Display, picture: Bitmap, { frame }: PictureChoices): Promise<Bitmap> {
  return frame ? requireTerminal(display, '--frame').framed(picture) : picture;
}

/** What is amiss with the picture that was just taken. */
export function glyphRemarks(display: Display): string[] | undefined {
  const missing = asTerminal(display)?.missingGlyphs ?? [];
  if (missing.length === 0) return undefined;
  const codeOf = (char: string): string => `U+${char.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0')}`;
  const named = missing.slice(0, mostGlyphsNamed).map((text) => `${quote(text)} (${[...text].map(codeOf).join(' ')})`);
  const more = missing.length > named.length ? ` and ${missing.length - named.length} more` : '';
  const advice =
    'install a font that has it, such as fonts-noto-cjk or fonts-noto-color-emoji, or name one with --font';
  return [`missing glyph: no font has ${named.join(', ')}${more}; ${advice}`];
}

/** The view, whose `text` goes on to say where the cursor is and what is highlighted, unless it is `ansi`. */
export async function terminalSnapshot(
  screen: Screen,
  terminal: TerminalDisplay,
  options: { window?: WindowQuery; find?: string; under?: string; maxChars?: number; ansi?: boolean },
  progress: Progress,
): Promise<TerminalView> {
  const { window, find, under, maxChars = Infinity, ansi } = options;
  if (under !== undefined) throw new ShotboxError('unsupported', "a terminal's snapshot has no refs: use --find");
  if (window !== undefined) await findWindow(screen, window, progress);
  await inputHandled(screen, progress);
  const { describeView } = await import('@shotbox/term/internal');
  const [view, coloured] = await Promise.all([terminal.view(), ansi ? terminal.ansi() : undefined]);
  const plain = view.text.split('\n');
  const rows = (coloured?.split('\n') ?? plain).map((text, row) => ({ text, row }));
  const found = find === undefined ? rows : new Pattern(find).search(rows, ({ row }) => plain[row] ?? '');
  const lines = found.map(({ text, row }) => (find === undefined || ansi ? text : `row ${row}: ${text}`));
  if (!ansi) lines.push(...describeView(view));
  if (lines.join('\n').length <= maxChars) return { ...view, text: lines.join('\n') };
  const cut = '(cut short by --max-chars)';
  let room = maxChars - cut.length;
  return { ...view, text: [...lines.filter((line) => (room -= line.length + 1) >= 0), cut].join('\n') };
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
  text: String,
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
  }),
  positional: ['text'],
  async run({ screen, progress }, { text }) {
    checkLimit('the text', Buffer.byteLength(text), limits.typedBytes, 'bytes');
    await requireTerminal(screen.display, 'paste').paste(text, progress);
    await inputHandled(screen, progress, Infinity);
    return { characters: [...text].length };
  },
  text: ({ characters }) => `Pasted ${counted(characters, 'character')}.`,
});

export const terminalOperations = [view, ansi, cells, paste] as const;
