import * as z from 'zod';
import { applyPresets, schemaCompiler, textScales, useFonts } from '@shotbox/seal/internal';
import { defineService } from '../runtime/feature.js';

/** The style and the fonts that programs draw with. */
export const appearance = defineService({
  options: {
    dark: z.boolean().describe('Use the dark style.').optional(),
    highContrast: z.boolean().describe('Use the high-contrast style.').optional(),
    textScale: z
      .number()
      .min(textScales.least)
      .max(textScales.most)
      .describe('Make text this many times its size, such as 1.25.')
      .optional(),
    fonts: z
      .string()
      .min(1)
      .meta({
        placeholder: 'bundled|DIR',
        description: "Hide the system's fonts, and use shotbox's own or a folder's.",
      })
      .optional(),
  },
  requirements: [{ feature: '--dark, --high-contrast, --text-scale', tools: [schemaCompiler] }],
  async start({ seal, options }, deadline) {
    if (options.fonts !== undefined) await useFonts(seal, options.fonts);
    await applyPresets(seal, options, deadline);
  },
});
