// What the pointer's operations take, whether they go by a point, by name or by drawn text.
import * as z from 'zod';
import { isButton, parseButton } from '@shotbox/input/internal';
import { point } from '../runtime/fields.js';
import { actionFields } from './action.js';
import { holdFields } from './holding.js';

export const button = z
  .union([z.number(), z.string()])
  .refine(isButton, 'expected left, middle or right, back or forward, or 1 to 9')
  .transform(parseButton)
  .meta({ placeholder: 'N', description: 'left (the default), middle, right, back or forward; or its number.' })
  .optional();

export const modifiers = z
  .array(z.string())
  .readonly()
  .transform((lists) => lists.flatMap((list) => list.split(',').map((name) => name.trim())))
  .meta({ placeholder: 'KEYS', description: 'Hold these meanwhile, such as ctrl,shift.' })
  .optional();

export const position = point
  .describe("Aim here, from the target's top left corner, and not at its middle.")
  .optional();

export const clickCount = z.int().min(1, 'expected 1, 2 or 3').max(3, 'expected 1, 2 or 3');

export const clickFields = {
  button,
  clickCount: clickCount.meta({ flag: 'clicks', description: 'Click this many times, up to 3.' }).optional(),
  double: z.boolean().describe('Click twice.').optional(),
  modifiers,
  ...holdFields,
  ...actionFields,
};

export const dragFields = {
  button,
  modifiers,
  via: z.array(point).readonly().describe('Pass through this point on the way.').optional(),
  ...actionFields,
};

export const wheelClicks = z.int().min(-1000).max(1000);

export const scrollFields = {
  dy: wheelClicks.describe('Wheel clicks down; negative is up.').optional(),
  dx: wheelClicks.describe('Wheel clicks right; negative is left.').default(0),
  until: z
    .string()
    .meta({
      placeholder: 'TEXT',
      description: 'Scroll by up to that much at a time, or else down, until this shows. It fails when nothing moves.',
    })
    .optional(),
  modifiers,
  ...actionFields,
};
