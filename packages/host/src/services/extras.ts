// The session options that shape what programs find round them: their look, their fonts, sound and desktop services.
import * as z from 'zod';
import type { Cleanup, Deadline } from '@shotbox/core/internal';
import {
  applyPresets,
  audioTools,
  desktopTools,
  openDesktop,
  schemaCompiler,
  startAudio,
  startSystemBus,
  textScales,
  useFonts,
  type Seal,
} from '@shotbox/seal/internal';

export const presetFields = {
  dark: z.boolean().describe('Use the dark style.').optional(),
  highContrast: z.boolean().describe('Use the high-contrast style.').optional(),
  textScale: z
    .number()
    .min(textScales.least)
    .max(textScales.most)
    .describe('Make text this many times its size, such as 1.25.')
    .optional(),
};

export const extraFields = {
  ...presetFields,
  fonts: z
    .string()
    .min(1)
    .meta({ placeholder: 'bundled|DIR', description: "Hide the system's fonts, and use shotbox's own or a folder's." })
    .optional(),
  audio: z.boolean().describe('Give the session a sound server whose one sink plays to nowhere.').optional(),
  desktop: z.boolean().describe("Use real GSettings, and start the system's D-Bus services on demand.").optional(),
  systemBus: z.boolean().describe('Give the session an empty stand-in for the system bus.').optional(),
};

type Extras = z.output<z.ZodObject<typeof extraFields>>;

export const extraRequirements = [
  { feature: '--dark, --high-contrast, --text-scale', tools: [schemaCompiler] },
  { feature: '--audio', tools: audioTools },
  { feature: '--desktop', tools: desktopTools },
];

/**
 * Comes last in a session's start, since a desktop's services are to get the finished environment. Resolves to a signal
 * for each daemon that programs cannot do without.
 */
export async function addExtras(
  seal: Seal,
  options: Extras,
  cleanup: Cleanup,
  deadline: Deadline,
): Promise<AbortSignal[]> {
  const lost: AbortSignal[] = [];
  if (options.fonts !== undefined) await useFonts(seal, options.fonts);
  await applyPresets(seal, options, deadline);
  if (options.systemBus) lost.push(cleanup.use(await startSystemBus(seal, deadline)).lost);
  if (options.audio) lost.push(cleanup.use(await startAudio(seal, deadline)).lost);
  if (options.desktop) await openDesktop(seal, deadline);
  return lost;
}
