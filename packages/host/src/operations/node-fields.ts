import * as z from 'zod';
import type { NodeTarget } from '@shotbox/screen/internal';
import { exact, windowQuery } from '../runtime/fields.js';

const source = z.string().meta({ placeholder: 'RE' });
export const nth = z.int().meta({ placeholder: 'N', description: 'Which of several matches, from 0; -1 is the last.' });

const is = z.boolean();
const states = { checked: is, disabled: is, selected: is, expanded: is, pressed: is };

export const filter = z
  .strictObject({ name: source, role: source, text: source, label: source, nth, none: is, exact, loose: is, ...states })
  .partial();

/** How every operation on a node narrows its search. A locator's chain travels as `filter` and `within`. */
export const narrowingFields = {
  role: source.describe('Its role, such as button or entry.').optional(),
  window: windowQuery.optional(),
  nth: nth.optional(),
  exact,
  filter: filter.meta({ flag: false }).optional(),
  within: z.array(filter).max(16).meta({ flag: false }).optional(),
};

export const targetFields = {
  name: source
    .meta({ placeholder: 'NAME', description: 'Its name, or a ref such as @e7.', commandNeeds: true })
    .optional(),
  ...narrowingFields,
};

type Narrowing = z.output<z.ZodObject<typeof targetFields>>;

export function queryOf({ name, role, window, nth, exact, filter, within }: Narrowing): NodeTarget {
  return { kind: 'node', name, role, window, nth, exact, within, ...filter };
}

/** What operations on nodes need, and how long they wait unless told otherwise. */
export const onNodes = { needs: ['a11y'], timeoutMs: 10_000 } as const;
