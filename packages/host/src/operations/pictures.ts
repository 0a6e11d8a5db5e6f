import * as z from 'zod';
import { formatSize, recycle } from '@shotbox/core/internal';
import { checkPngName, visionKinds } from '@shotbox/pixels/internal';
import { takePicture } from '@shotbox/screen';
import { pngEncoderOf } from '@shotbox/screen/internal';
import { durationMs, path, rect, windowQuery } from '../runtime/fields.js';
import { defineOperation } from '../runtime/operation.js';
import { burstFields, checkBurst, describeBurst, takeBurst } from './burst.js';
import { cropOf, glyphRemarks, inFrame, terminalPictureFields } from './terminal-picture.js';

/** What `capture` and `shoot` both take. */
export const pictureFields = {
  window: windowQuery.describe('Take this window, with its open menus, even when it is covered.').optional(),
  front: z.boolean().describe('Take the front window.').optional(),
  crop: rect.describe('Keep only this box of the picture.').optional(),
  park: z.boolean().describe('Move the pointer aside first, so that nothing is hovered.').optional(),
  vision: z
    .enum(visionKinds)
    .meta({ placeholder: 'KIND', description: 'Show it as this colour vision sees it.' })
    .optional(),
  highlight: z.array(rect).describe('Draw round this box, which is measured as a crop is.').optional(),
  labels: z.boolean().describe("Draw the snapshot's refs: 7 marks @e7.").optional(),
  maxWidth: z.int().positive().meta({ placeholder: 'N', description: 'Scale it down to this width.' }).optional(),
  ...terminalPictureFields,
};

const capture = defineOperation({
  name: 'capture',
  summary: 'Take a picture of the screen or of a window.',
  examples: ['shotbox capture screen.png', "shotbox capture dialog.png --window 'Save As' --stable 0.3"],
  effect: 'look',
  disturbs: ({ park }) => park === true,
  print: 'at-terminal',
  input: z.strictObject({
    out: path.meta({ placeholder: 'OUT.png', description: 'The file to write.', commandNeeds: true }).optional(),
    ...pictureFields,
    stableMs: durationMs
      .describe('Wait until nothing has changed for this long; after 20 seconds, take it as it is.')
      .optional(),
    stableWithinMs: durationMs.meta({ flag: false }).optional(),
    ...burstFields,
  }),
  positional: ['out'],
  async run(context, input) {
    const [{ screen, deadline, caller }, { out, burst }] = [context, input];
    checkBurst(input);
    for (const name of [out, input.sheet]) if (name !== undefined) checkPngName(name);
    const crop = cropOf(screen.display, input);
    const take = async (options: typeof input) => {
      const taken = await takePicture(screen, { ...options, crop }, deadline);
      return { ...taken, bitmap: await inFrame(screen.display, taken.bitmap, input) };
    };
    const picture = await take(input);
    const time = new Date().toISOString();
    const { bitmap, bounds, settled } = picture;
    const takeNext = () => take({ ...input, park: false, stableMs: undefined });
    const shots = burst === undefined ? undefined : await takeBurst(context, input, picture, takeNext);
    const png = shots ? undefined : await pngEncoderOf(screen).encode(bitmap);
    if (png) recycle(bitmap.data);
    if (png && out !== undefined) await caller.write(out, png);
    return {
      path: shots?.[0]?.path ?? out,
      time,
      shots,
      width: bitmap.width,
      height: bitmap.height,
      bounds,
      settled,
      remarks: glyphRemarks(screen.display),
      png: out === undefined ? png : undefined,
    };
  },
  remarks: ({ remarks }) => remarks,
  reports: ({ shots }) => shots !== undefined,
  text: (picture) =>
    picture.shots
      ? describeBurst(picture.shots)
      : `${picture.path ?? 'A picture'}: ${formatSize(picture)}${picture.settled === false ? ', still changing' : ''}`,
});

export const pictureOperations = [capture] as const;
