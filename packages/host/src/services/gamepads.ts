import * as z from 'zod';
import { Gamepads, uinputProblem } from '@shotbox/gamepad';
import { maxPads } from '@shotbox/gamepad/internal';
import { bubblewrap, bubblewrapProblem } from '@shotbox/seal/internal';
import { gamepadOperations, pluggedPads } from '../operations/gamepad.js';
import { defineService } from '../runtime/feature.js';

async function padProblem(): Promise<string | undefined> {
  const problem = uinputProblem() ?? (await bubblewrapProblem());
  return problem && `${problem.headline} (${problem.details.join('; ')})`;
}

export const gamepads = defineService({
  options: {
    gamepads: z
      .int()
      .min(1)
      .max(maxPads)
      .describe("Plug in this many virtual Xbox 360 pads, up to 4, and hide the machine's own controllers.")
      .optional(),
  },
  enabledBy: ['gamepads'],
  lacking: 'gamepads: start it with --gamepads 1',
  requirements: [{ feature: '--gamepads', tools: [bubblewrap], check: padProblem }],
  operations: { topic: 'Gamepads', list: gamepadOperations },
  unmet: (running, { options: { gamepads = 0 } }) =>
    gamepads > (running.gamepads ?? 0) ? `without --gamepads ${gamepads}` : undefined,
  async prepare({ seal, cleanup, options }, deadline) {
    const problem = uinputProblem() ?? (await deadline.race(bubblewrapProblem()));
    if (problem) throw problem;
    pluggedPads.set({ seal }, cleanup.use(await Gamepads.create(options.gamepads!, { signal: deadline.signal })));
    // udev lists devices by name, where input10 comes before input9. Without it, SDL goes by the pads' order.
    seal.addEnv({ SDL_JOYSTICK_DISABLE_UDEV: '1' });
  },
});
