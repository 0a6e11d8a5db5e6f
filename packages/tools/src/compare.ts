import { resolve } from 'node:path';
import * as z from 'zod';
import { counted, formatRect, formatSize, limits, printable } from '@shotbox/core/internal';
import { encodePng } from '@shotbox/pixels/internal';
import { inputHandled } from '@shotbox/screen/internal';
import { compareFrame } from './compare-frame.js';
import { picturesOf } from './picture-shelf.js';
import { framing, maxBoxes } from './screenshot.js';
import { frameFor } from './take-screenshot.js';
import { defineTool } from './tool.js';

export const compare = defineTool({
  name: 'compare',
  summary:
    'Compare the screen, or a part given as for screenshot, with a reference PNG, and show where they differ. fuzz ' +
    '("1%") forgives small shifts of colour, and max that many pixels. update saves the picture as the reference instead.',
  effect: 'input',
  destructive: true,
  disturbs: () => false,
  input: z.strictObject({
    reference: z.string().min(1),
    ...framing,
    fuzz: z.union([z.string(), z.number()]).meta({ listedAs: 'string' }).optional(),
    max: z.int().min(0).optional(),
    update: z.boolean().optional(),
  }),
  async run({ screen, deadline, caller }, { reference, stable_ms = 100, update, fuzz, max, ...place }) {
    await inputHandled(screen, deadline);
    const frame = await frameFor(screen, { ...place, stableMs: stable_ms }, deadline);
    const moving = frame.settled ? '' : ' The screen was still changing.';
    if (update) {
      await caller.write(reference, await encodePng(frame.bitmap));
      return { text: `Saved ${formatSize(frame.bitmap)} as ${printable(resolve(caller.cwd, reference))}.${moving}` };
    }
    const bytes = await caller.read(reference, 2 * limits.picturePixels);
    const { same, differing, regions, resized, diff } = await compareFrame(screen, bytes, frame, { fuzz, max });
    const count = `${counted(differing, 'pixel')} ${differing === 1 ? 'differs' : 'differ'}`;
    if (same || !diff) return { text: `The same: ${count}.${moving}` };
    const places = regions.slice(0, maxBoxes).map((box) => formatRect(picturesOf(screen).whole.boxInPicture(box)));
    const how = resized
      ? `the reference is ${formatSize(resized.from)} and this is ${formatSize(resized.to)}`
      : `${count}, in ${places.join(', ')}`;
    return { text: `Not the same: ${how}.${moving} Picture ${diff.id} marks the differences.`, images: [diff.png] };
  },
});
