import * as z from 'zod';
import { clickAt, dragBetween, moveTo, park as parkPointer, scrollAt } from '@shotbox/screen/internal';
import { coordinate, durationMs, windowQuery } from '../runtime/fields.js';
import { defineOperation } from '../runtime/operation.js';
import { holdFields, holdVerb } from './holding.js';

const window = windowQuery
  .describe("Measure from this window's top left corner, and raise it if it is covered.")
  .optional();
const aim = { x: coordinate.describe('Pixels from the left.'), y: coordinate.describe('Pixels from the top.'), window };

export const buttonFields = {
  button: z
    .int()
    .min(1)
    .max(9)
    .meta({ placeholder: 'N', description: '1 is left (the default), 2 middle and 3 right.' })
    .optional(),
  double: z.boolean().describe('Click twice.').optional(),
};

const click = defineOperation({
  name: 'click',
  summary: 'Click at a point.',
  examples: [
    'shotbox click 40 200 --window Calculator',
    'shotbox click 300 200 --button 3',
    'shotbox click 300 200 --hold 1',
  ],
  effect: 'input',
  input: z.strictObject({ ...aim, ...buttonFields, ...holdFields }),
  positional: ['x', 'y'],
  run: ({ screen, deadline }, { x, y, window, ...options }) => clickAt(screen, { x, y, window }, options, deadline),
  text: ({ x, y }, input) => `${holdVerb(input, 'Clicked')} at ${x},${y}.`,
});

const move = defineOperation({
  name: 'move',
  summary: 'Move the pointer to a point.',
  effect: 'input',
  input: z.strictObject(aim),
  positional: ['x', 'y'],
  run: ({ screen, deadline }, input) => moveTo(screen, input, deadline),
  text: ({ x, y }) => `Moved to ${x},${y}.`,
});

const drag = defineOperation({
  name: 'drag',
  summary: 'Press at one point, move to another, and let go.',
  examples: ['shotbox drag 20 30 220 30 --window Editor'],
  effect: 'input',
  input: z.strictObject({ x1: aim.x, y1: aim.y, x2: aim.x, y2: aim.y, window, button: buttonFields.button }),
  positional: ['x1', 'y1', 'x2', 'y2'],
  run: ({ screen, deadline }, { x1, y1, x2, y2, window, button }) =>
    dragBetween(screen, { x: x1, y: y1, window }, { x: x2, y: y2, window }, { button }, deadline),
  text: ({ from, to }) => `Dragged from ${from.x},${from.y} to ${to.x},${to.y}.`,
});

const wheelClicks = z.int().min(-1000).max(1000);

const scroll = defineOperation({
  name: 'scroll',
  summary: 'Turn the wheel over a point.',
  examples: ['shotbox scroll 640 400 5', 'shotbox scroll 640 400 0 -2'],
  effect: 'input',
  input: z.strictObject({
    ...aim,
    dy: wheelClicks.describe('Wheel clicks down; negative is up.'),
    dx: wheelClicks.describe('Wheel clicks right; negative is left.').default(0),
  }),
  positional: ['x', 'y', 'dy', 'dx'],
  run: ({ screen, deadline }, { dx, dy, ...at }) => scrollAt(screen, at, { dx, dy }, deadline),
  text: ({ x, y }) => `Scrolled at ${x},${y}.`,
});

const park = defineOperation({
  name: 'park',
  summary: 'Move the pointer to the bottom right corner, and wait for what it hovered to repaint.',
  effect: 'input',
  input: z.strictObject({ settleMs: durationMs.describe('The longest to wait for the repaint.').default(2000) }),
  run: async ({ screen, deadline }, { settleMs }) => ({ settled: await parkPointer(screen, settleMs, deadline) }),
  text: ({ settled }) => (settled ? 'Parked.' : 'Parked; the screen is still changing.'),
});

export const pointerOperations = [click, move, drag, scroll, park] as const;
