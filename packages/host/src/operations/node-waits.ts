import * as z from 'zod';
import { describeNode } from '@shotbox/a11y/internal';
import { conditions, waitFocus, waitGone, waitNode } from '@shotbox/screen/internal';
import { windowQuery } from '../runtime/fields.js';
import { defineOperation } from '../runtime/operation.js';
import { narrowingFields, queryOf } from './node-fields.js';

const input = z.strictObject({
  pattern: z
    .string()
    .meta({ placeholder: 'RE', description: 'Its name, or something in its text.', commandNeeds: true })
    .optional(),
  ...narrowingFields,
  state: z
    .array(z.enum(conditions))
    .meta({ placeholder: 'STATE', description: `One of ${conditions.join(', ')}.` })
    .optional(),
});

const wanted = (given: z.output<typeof input>) => ({ text: given.pattern, ...queryOf(given) });

const node = defineOperation({
  name: 'wait node',
  summary: 'Wait for a node with this name or text.',
  examples: ['shotbox wait node 408', 'shotbox wait node Save --role button --state enabled'],
  effect: 'wait',
  needs: ['a11y'],
  input,
  positional: ['pattern'],
  run: ({ screen, deadline }, given) => waitNode(screen, wanted(given), given.state ?? [], deadline),
  text: (found) => `Found ${describeNode(found)}.`,
});

const gone = defineOperation({
  name: 'wait gone',
  summary: 'Wait until no node has this name or text.',
  examples: ["shotbox wait gone 'Loading.*'"],
  effect: 'wait',
  needs: ['a11y'],
  input,
  positional: ['pattern'],
  async run({ screen, programs, deadline }, given) {
    // What a program that has crashed was showing is gone too, and that is not what was meant.
    using _watch = programs.failOnCrash(deadline);
    await waitGone(screen, wanted(given), given.state ?? [], deadline);
    return {};
  },
  text: () => 'Gone.',
});

const focus = defineOperation({
  name: 'wait focus',
  summary: 'Wait until the node with this name has the keyboard.',
  effect: 'wait',
  needs: ['a11y'],
  input: z.strictObject({
    name: z.string().meta({ placeholder: 'RE', description: 'Its name.' }),
    window: windowQuery.optional(),
  }),
  positional: ['name'],
  run: ({ screen, deadline }, { name, window }) => waitFocus(screen, name, window, deadline),
  text: (found) => `The focus is on ${describeNode(found)}.`,
});

export const nodeWaitOperations = [node, gone, focus] as const;
