import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import * as z from 'zod';
import { messageOf, requireTool, ShotboxError, type Cleanup, type Progress } from '@shotbox/core/internal';
import { Gamepads, uinputProblem } from '@shotbox/gamepad';
import { mostPads } from '@shotbox/gamepad/internal';
import type { Seal } from '@shotbox/seal';
import type { Programs } from './programs.js';

export const gamepadFields = {
  gamepads: z
    .int()
    .min(1)
    .max(mostPads)
    .describe("Plug in this many virtual Xbox 360 pads, up to 4, and hide the machine's own controllers.")
    .optional(),
};

const bubblewrap = { name: 'bwrap', debianPackage: 'bubblewrap' };

async function bubblewrapProblem(): Promise<ShotboxError | undefined> {
  try {
    await promisify(execFile)(requireTool(bubblewrap), ['--dev-bind', '/', '/', 'true']);
    return undefined;
  } catch (error) {
    if (error instanceof ShotboxError) return error;
    const said = messageOf(error).trim().split('\n').at(-1)!;
    return new ShotboxError('forbidden', 'gamepads need bubblewrap, and user namespaces are forbidden here', {
      details: [said, 'see the sysctls user.max_user_namespaces and kernel.apparmor_restrict_unprivileged_userns'],
    });
  }
}

export const gamepadRequirement = {
  feature: '--gamepads',
  tools: [bubblewrap],
  async check(): Promise<string | undefined> {
    const problem = uinputProblem() ?? (await bubblewrapProblem());
    return problem && `${problem.headline} (${problem.details[0]})`;
  },
};

/** Makes the session's pads, and has every program from now on see those and no other controller. */
export async function plugGamepads(
  { seal, programs, cleanup }: { seal: Seal; programs: Programs; cleanup: Cleanup },
  count: number,
  progress: Progress,
): Promise<Gamepads> {
  const problem = uinputProblem() ?? (await progress.race(bubblewrapProblem()));
  if (problem) throw problem;
  const gamepads = cleanup.use(await Gamepads.create(count, { signal: progress.signal }));
  programs.wrappers.unshift(() => [bubblewrap.name, ...gamepads.bubblewrapOptions(), '--']);
  // udev lists devices by name, where input10 comes before input9. Without it, SDL goes by the pads' order.
  seal.addEnv({ SDL_JOYSTICK_DISABLE_UDEV: '1' });
  return gamepads;
}
