import * as z from 'zod';
import { ShotboxError } from '@shotbox/core/internal';
import { buttonNames, sides } from '@shotbox/gamepad/internal';
import { defineAction } from './action.js';
import { toolHoldMs } from './tool.js';

/** The operation that each action is, and the arguments that it needs. */
const actions = {
  press: { name: 'pad press', needs: ['buttons'] },
  down: { name: 'pad press', needs: ['buttons'] },
  up: { name: 'pad press', needs: ['buttons'] },
  stick: { name: 'pad stick', needs: ['side', 'x', 'y'] },
  trigger: { name: 'pad trigger', needs: ['side', 'value'] },
  neutral: { name: 'pad neutral', needs: [] },
} as const;

export const gamepad = defineAction({
  name: 'gamepad',
  summary:
    `Work a pad of a session started with gamepads. press, down and up take buttons (${buttonNames.join(' ')}). ` +
    'stick takes side, x and y (-1 to 1, y down), and trigger side and value (0 to 1); both stay there unless hold_ms is given.',
  needs: ['gamepads'],
  fields: {
    action: z.enum(['press', 'down', 'up', 'stick', 'trigger', 'neutral']),
    buttons: z.array(z.string()).optional(),
    side: z.enum(sides).optional(),
    x: z.number().optional(),
    y: z.number().optional(),
    value: z.number().optional(),
    hold_ms: toolHoldMs,
    pad: z.int().optional(),
  },
  async act({ call, deadline }, input) {
    const { action, pad, hold_ms: holdMs } = input;
    const { name, needs } = actions[action];
    const missing = needs.filter((key) => input[key] === undefined);
    if (missing.length > 0) throw new ShotboxError('bad-input', `${action} needs ${missing.join(' and ')}`);
    deadline.extend(holdMs ?? 0);
    const given = {
      ...Object.fromEntries(needs.map((key) => [key, input[key]])),
      ...(action !== 'neutral' && { holdMs }),
      ...((action === 'down' || action === 'up') && { state: action }),
    };
    return { text: (await call(name, { ...given, pad })).text };
  },
});
