import * as z from 'zod';
import { ShotboxError, type Deadline, type Display, type Size } from '@shotbox/core/internal';
import { swayTool, swayWrapper, xwaylandTool } from '@shotbox/display-sway/internal';
import type { Seal } from '@shotbox/seal';
import { wantsSandbox } from '../services/confinement.js';

export const waylandFields = {
  wayland: z.boolean().describe('Make it a Wayland session, on a headless sway.').optional(),
  xwayland: z.boolean().describe('Make it a Wayland session that also runs X programs.').optional(),
};

type Options = z.output<z.ZodObject<typeof waylandFields>> &
  Parameters<typeof wantsSandbox>[0] & { screen: Size; wm: boolean; xephyr?: boolean };

function check(): string | undefined {
  try {
    swayWrapper();
    return undefined;
  } catch (error) {
    const { headline, details } = ShotboxError.from(error);
    return [headline, ...details].join('; ');
  }
}

export const waylandRequirements = [
  { feature: '--wayland', tools: [swayTool], check },
  { feature: '--xwayland', tools: [swayTool, xwaylandTool], check },
];

export async function startWayland(seal: Seal, options: Options, deadline: Deadline): Promise<Display> {
  if (options.xephyr || !options.wm) {
    const [ours, other] = [options.xwayland ? '--xwayland' : '--wayland', options.xephyr ? '--xephyr' : '--no-wm'];
    throw new ShotboxError('bad-input', `${ours} cannot go with ${other}, which is for X11 sessions`);
  }
  const { startSway } = await import('@shotbox/display-sway');
  return startSway(
    seal,
    { size: options.screen, xwayland: options.xwayland, sandboxed: wantsSandbox(options) },
    deadline,
  );
}
