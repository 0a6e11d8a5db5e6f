import * as z from 'zod';
import type { Cleanup, Deadline } from '@shotbox/core/internal';
import { Gamepads, uinputProblem } from '@shotbox/gamepad';
import { maxPads } from '@shotbox/gamepad/internal';
import type { Seal } from '@shotbox/seal';
import { bubblewrap, bubblewrapProblem } from '@shotbox/seal/internal';

export const gamepadFields = {
  gamepads: z
    .int()
    .min(1)
    .max(maxPads)
    .describe("Plug in this many virtual Xbox 360 pads, up to 4, and hide the machine's own controllers.")
    .optional(),
};

export const gamepadRequirement = {
  feature: '--gamepads',
  tools: [bubblewrap],
  async check(): Promise<string | undefined> {
    const problem = uinputProblem() ?? (await bubblewrapProblem());
    return problem && `${problem.headline} (${problem.details.join('; ')})`;
  },
};

/** Makes the session's pads. */
export async function plugGamepads(
  { seal, cleanup }: { seal: Seal; cleanup: Cleanup },
  count: number,
  deadline: Deadline,
): Promise<Gamepads> {
  const problem = uinputProblem() ?? (await deadline.race(bubblewrapProblem()));
  if (problem) throw problem;
  const gamepads = cleanup.use(await Gamepads.create(count, { signal: deadline.signal }));
  // udev lists devices by name, where input10 comes before input9. Without it, SDL goes by the pads' order.
  seal.addEnv({ SDL_JOYSTICK_DISABLE_UDEV: '1' });
  return gamepads;
}
