import * as z from 'zod';
import type { Gamepads, HoldOptions, Pad } from '@shotbox/gamepad';
import { buttonNames, sides } from '@shotbox/gamepad/internal';
import { defineOperation, type CallContext } from '../runtime/operation.js';
import { Slot } from '../runtime/slot.js';
import { actionFields, actPlainly, type Acted, type ActionInput } from './action.js';
import { holdFields, holdVerb } from './holding.js';

export const pluggedPads = new Slot<Gamepads>();

const pad = z.int().describe('Which pad.').default(1);
const side = z.enum(sides).meta({ placeholder: 'left|right', description: 'Which one.' });
const holdMs = holdFields.holdMs.describe('Go back after this long; without it, stay there.');

/** Acts on a pad, with the options that make a hold end when its caller leaves. */
async function onPad(
  context: CallContext,
  input: ActionInput & { pad: number; holdMs?: number },
  work: (pad: Pad, hold: HoldOptions) => void | Promise<void>,
): Promise<Acted> {
  const { deadline } = context;
  const target = pluggedPads.get(context)!.pad(input.pad);
  deadline.extend(input.holdMs ?? 0);
  const [, acted] = await actPlainly(context, input, async () => {
    deadline.markSent();
    await work(target, { holdMs: input.holdMs, signal: deadline.signal });
  });
  return acted;
}

const press = defineOperation({
  name: 'pad press',
  summary: 'Press gamepad buttons together.',
  description: 'What is left down stays down through taps and holds of the same button. --up ends those holds too.',
  examples: ['shotbox pad press a', 'shotbox pad press lb rb --hold 0.5', 'shotbox pad --pad 2 press b --down'],
  effect: 'input',
  needs: ['gamepads'],
  input: z.strictObject({
    buttons: z
      .array(z.string())
      .min(1)
      .meta({ placeholder: 'BUTTON', description: `Any of ${buttonNames.join(' ')}.` }),
    pad,
    ...holdFields,
    ...actionFields,
  }),
  positional: ['buttons'],
  run: (context, input) =>
    onPad(context, input, (target, options) => target.press(input.buttons, { ...options, state: input.state })),
  text: (_, input) => `${holdVerb(input, 'Pressed')} ${input.buttons.join(' ')} on pad ${input.pad}.`,
});

const stick = defineOperation({
  name: 'pad stick',
  summary: 'Tilt a stick of a gamepad.',
  examples: ['shotbox pad stick left 1 0 --hold 1.5', 'shotbox pad stick right -1 0'],
  effect: 'input',
  needs: ['gamepads'],
  input: z.strictObject({
    side,
    x: z.number().min(-1).max(1).describe('From -1, left, to 1, right.'),
    y: z.number().min(-1).max(1).describe('From -1, up, to 1, down.'),
    pad,
    holdMs,
    ...actionFields,
  }),
  positional: ['side', 'x', 'y'],
  run: (context, input) =>
    onPad(context, input, (target, options) => target.stick(input.side, input.x, input.y, options)),
  text: (_, input) =>
    `${holdVerb(input, 'Left')} the ${input.side} stick of pad ${input.pad} at ${input.x} ${input.y}.`,
});

const trigger = defineOperation({
  name: 'pad trigger',
  summary: 'Pull a trigger of a gamepad.',
  examples: ['shotbox pad --pad 2 trigger right 1'],
  effect: 'input',
  needs: ['gamepads'],
  input: z.strictObject({
    side,
    value: z.number().min(0).max(1).describe('From 0 to 1, all the way.'),
    pad,
    holdMs,
    ...actionFields,
  }),
  positional: ['side', 'value'],
  run: (context, input) => onPad(context, input, (target, options) => target.trigger(input.side, input.value, options)),
  text: (_, input) => `${holdVerb(input, 'Left')} the ${input.side} trigger of pad ${input.pad} at ${input.value}.`,
});

const neutral = defineOperation({
  name: 'pad neutral',
  summary: 'Let go of everything on a gamepad.',
  effect: 'input',
  needs: ['gamepads'],
  input: z.strictObject({ pad, ...actionFields }),
  run: (context, input) => onPad(context, input, (target) => target.neutral()),
  text: (_, input) => `Let go of everything on pad ${input.pad}.`,
});

export const gamepadOperations = [press, stick, trigger, neutral] as const;
