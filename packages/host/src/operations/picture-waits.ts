import * as z from 'zod';
import { centreOf, formatRect, printable, ShotboxError, type Bitmap } from '@shotbox/core/internal';
import { decodePng, describeComparison, parseFuzz } from '@shotbox/pixels/internal';
import { click, waitChange, waitMatch } from '@shotbox/screen/internal';
import { path, rect, windowQuery } from '../runtime/fields.js';
import { unlessCrashed } from '../runtime/exit-reports.js';
import { defineOperation, type CallContext } from '../runtime/operation.js';

const maxPictureBytes = 256 * 1024 * 1024;

async function readPicture({ caller, deadline }: CallContext, file: string): Promise<Bitmap> {
  return decodePng(await deadline.race(caller.read(file, maxPictureBytes)), file);
}

const watchFields = {
  window: windowQuery.describe('Watch only this window.').optional(),
  crop: rect.describe('Watch only this box of the screen, or of the window.').optional(),
  fuzz: z
    .union([z.string(), z.number()])
    .transform(parseFuzz)
    .meta({ placeholder: 'N%', description: 'Ignore a pixel whose channels are each off by no more than this share.' })
    .optional(),
  max: z.int().min(0).meta({ placeholder: 'N', description: 'Ignore up to this many differing pixels.' }).optional(),
};

const match = defineOperation({
  name: 'wait match',
  summary: 'Wait for a picture to appear on the screen.',
  description:
    'It may be any part of an earlier capture, and is found anywhere. Its transparent pixels match anything.',
  examples: [
    'shotbox wait match play-button.png --click',
    'shotbox wait match icon.png --crop 32x32+600+10 --margin 8',
  ],
  effect: 'wait',
  disturbs: (input) => input.click === true,
  input: z.strictObject({
    reference: path.meta({ placeholder: 'REF.png', description: 'The picture to wait for.' }),
    ...watchFields,
    margin: z.int().min(0).meta({ placeholder: 'PX', description: 'How far outside the crop it may lie.' }).optional(),
    mask: z.array(rect).describe('Ignore this box of the picture.').optional(),
    click: z.boolean().describe('Click its middle. It must be in only one place.').optional(),
  }),
  positional: ['reference'],
  async run(context, { reference, fuzz: tolerance, mask: masks, click: clicks, ...where }) {
    const { screen, deadline } = context;
    const name = printable(reference);
    deadline.note(`${name} did not appear`);
    const wanted = await readPicture(context, reference);
    const matches = await waitMatch(screen, { ...where, wanted, name, tolerance, masks }, deadline);
    const found = matches[0]!;
    if (!clicks) return { ...found, clicked: false };
    if (matches.length > 1) {
      throw new ShotboxError('ambiguous', `${name} is in more than one place, so nothing was clicked`, {
        details: [`places: ${matches.map(formatRect).join(', ')}`, '--crop or --window picks one'],
      });
    }
    // A window's picture shows it even where it is covered.
    await click(screen, { kind: 'point', ...centreOf(found), window: where.window, onScreen: true }, {}, deadline);
    return { ...found, clicked: true };
  },
  text: (found) => `${found.clicked ? 'Clicked' : 'Found'} it at ${formatRect(found)}.`,
});

const change = defineOperation({
  name: 'wait change',
  summary: 'Wait for the picture to change.',
  description: 'A change from before the wait began counts only with --from.',
  examples: [
    'shotbox wait change --window Player',
    'shotbox capture before.png; shotbox key F5; shotbox wait change --from before.png',
  ],
  effect: 'wait',
  input: z.strictObject({
    ...watchFields,
    mask: z.array(rect).describe('Ignore this box of what is watched.').optional(),
    from: path.describe('Wait until it differs from this earlier capture.').optional(),
  }),
  async run(context, { fuzz: tolerance, mask: masks, from: earlier, ...where }) {
    const from = earlier === undefined ? undefined : await readPicture(context, earlier);
    const wait = { ...where, from, tolerance, masks };
    return unlessCrashed(context, () => waitChange(context.screen, wait, context.deadline));
  },
  text: (changed) => `The picture changed: ${describeComparison({ same: false, ...changed })}.`,
});

export const pictureWaitOperations = [match, change] as const;
