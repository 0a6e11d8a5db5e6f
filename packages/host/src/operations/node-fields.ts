import * as z from 'zod';
import { windowQuery } from '../runtime/fields.js';

const source = z.string().meta({ placeholder: 'RE' });
const nth = z.int().meta({ placeholder: 'N', description: 'Which of several matches, from 0; -1 is the last.' });

const filter = z.strictObject({ name: source, role: source, text: source, label: source, nth }).partial();

/** How every operation on a node narrows its search. A locator's chain travels as `filter` and `within`. */
export const narrowingFields = {
  role: source.describe('Its role, such as button or entry.').optional(),
  window: windowQuery.optional(),
  nth: nth.optional(),
  filter: filter.meta({ flag: false }).optional(),
  within: z.array(filter).max(16).meta({ flag: false }).optional(),
};

export const targetFields = {
  name: source
    .meta({ placeholder: 'NAME', description: 'Its name, or a ref such as @e7.', commandNeeds: true })
    .optional(),
  ...narrowingFields,
};

type Target = z.output<z.ZodObject<typeof targetFields>>;

export function queryOf({ name, role, window, nth, filter, within }: Target) {
  return { name, role, window, nth, within, ...filter };
}

/** What operations on nodes wait, unless told otherwise. */
export const nodeTimeoutMs = 10_000;
