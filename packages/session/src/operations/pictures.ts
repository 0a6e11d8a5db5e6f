import * as z from 'zod';
import { formatSize } from '@shotbox/core/internal';
import { encodePng } from '@shotbox/pixels';
import { takePicture } from '@shotbox/screen';
import { durationMs, path, rect, windowQuery } from './fields.js';
import { defineOperation } from './operation.js';

/** What `capture` and `shoot` both take. */
export const pictureFields = {
  window: windowQuery.describe('Take this window, with its open menus, even when it is covered.').optional(),
  front: z.boolean().describe('Take the front window.').optional(),
  crop: rect.describe('Keep only this box of the picture.').optional(),
  park: z.boolean().describe('Move the pointer aside first, so that nothing is hovered.').optional(),
};

const capture = defineOperation({
  name: 'capture',
  summary: 'Take a picture of the screen or of a window.',
  examples: ['shotbox capture screen.png', "shotbox capture dialog.png --window 'Save As' --stable 0.3"],
  effect: 'look',
  print: 'at-terminal',
  input: z.strictObject({
    out: path.meta({ placeholder: 'OUT.png', description: 'The file to write.', commandNeeds: true }).optional(),
    ...pictureFields,
    stableMs: durationMs
      .describe('Wait until nothing has changed for this long; after 20 seconds, take it as it is.')
      .optional(),
    stableWithinMs: durationMs.meta({ flag: false }).optional(),
  }),
  positional: ['out'],
  async run({ screen, progress, caller }, { out, ...options }) {
    const { bitmap, bounds, settled } = await takePicture(screen, options, progress);
    const png = await encodePng(bitmap);
    if (out !== undefined) await caller.write(out, png);
    return {
      path: out,
      width: bitmap.width,
      height: bitmap.height,
      bounds,
      settled,
      png: out === undefined ? png : undefined,
    };
  },
  text: (picture) =>
    `${picture.path ?? 'A picture'}: ${formatSize(picture)}${picture.settled === false ? ', still changing' : ''}`,
});

export const pictureOperations = [capture] as const;
