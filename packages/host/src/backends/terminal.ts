// The session options that make the screen a terminal.
import * as z from 'zod';
import { ShotboxError, unsupported, type Deadline } from '@shotbox/core/internal';
import { graphicalOption, wantsTerminal } from '@shotbox/protocol/internal';
import type { Seal } from '@shotbox/seal';
import type { TerminalDisplay } from '@shotbox/term/internal';
import { path } from '../runtime/fields.js';
import { wantsSandbox } from '../services/confinement.js';

export const terminalFields = {
  terminal: z
    .string()
    .meta({ placeholder: 'COLSxROWS', description: 'Make the screen a terminal, which needs no display server.' })
    .optional(),
  tmux: z.boolean().describe('Run the terminal in a private tmux, and say how a person attaches.').optional(),
  tmuxTarget: z
    .string()
    .meta({
      placeholder: 'NAME',
      description: 'Drive a tmux session or pane that is already running. It is never ended.',
    })
    .optional(),
  tmuxSocket: path.describe("That tmux's socket, if it is not the default one.").optional(),
  scheme: path
    .describe("The terminal's colours: a Tilix scheme, or foreground, background, cursor and palette.")
    .optional(),
  font: z
    .string()
    .meta({
      placeholder: 'FONT',
      description: "The terminal's font family or file, its size, or both: 'Fira Code 12'.",
    })
    .optional(),
};

type TerminalChoices = z.output<z.ZodObject<typeof terminalFields>>;

export const terminalRequirements = [
  { feature: '--terminal', tools: [] },
  { feature: '--tmux, --tmux-target', tools: [{ name: 'tmux', debianPackage: 'tmux' }] },
  {
    feature: 'shotbox term',
    tools: [{ name: 'script', debianPackage: 'bsdutils' }],
    check: async () => (await import('@shotbox/term/internal')).whyNoVte(),
  },
];

/** `given` is the options as they came, before `screen` had a default. */
export function refuseScreenForTerminal(options: TerminalChoices, given: { screen?: unknown }): void {
  if (!wantsTerminal(options) || given.screen === undefined) return;
  throw new ShotboxError(
    'bad-input',
    '--screen is in pixels, and a terminal is sized in cells: give only --terminal COLSxROWS',
  );
}

/** Undefined when the options ask for another kind of screen. */
export async function openTerminal(
  seal: Seal,
  options: TerminalChoices & Parameters<typeof wantsSandbox>[0] & Record<string, unknown>,
  deadline: Deadline,
): Promise<TerminalDisplay | undefined> {
  if (!wantsTerminal(options)) {
    if ((options.scheme ?? options.font) === undefined) return undefined;
    throw new ShotboxError('bad-input', '--scheme and --font are for a terminal: add --terminal COLSxROWS');
  }
  const graphical = graphicalOption(options);
  if (graphical) throw unsupported('terminal', `take --${graphical.replace('Log', '-log')}`);
  if (options.tmuxTarget !== undefined && wantsSandbox(options)) {
    throw new ShotboxError('bad-input', '--sandbox cannot go with --tmux-target: that pane is outside it');
  }
  const { startTerminal } = await import('@shotbox/term/internal');
  return startTerminal(seal, { ...options, size: options.terminal }, deadline);
}
