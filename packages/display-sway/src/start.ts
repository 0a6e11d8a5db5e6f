import {
  checkLimit,
  limits,
  standaloneDisplay,
  withDeadline,
  type CallOptions,
  type Deadline,
  type Display,
  type Size,
  type StandaloneDisplay,
} from '@shotbox/core/internal';
import type { Seal } from '@shotbox/seal';
import { startCompositor } from './sway/server.js';
import { disableGtkAnimations } from './sway/toolkits.js';

export interface SwayOptions {
  size: Size;
  /** Adds an X server, and `DISPLAY`. */
  xwayland?: boolean | undefined;
  /** Programs will run in a sandbox, which the X server must not help them out of. */
  sandboxed?: boolean | undefined;
}

/** Starts a headless sway in the seal, and sets the variables that put the seal's programs on it. */
export async function startSway(seal: Seal, options: SwayOptions, call?: CallOptions): Promise<StandaloneDisplay> {
  return standaloneDisplay(await withDeadline(call, (deadline) => start(seal, options, deadline)));
}

async function start(
  seal: Seal,
  { size, xwayland: withX, sandboxed = false }: SwayOptions,
  deadline: Deadline,
): Promise<Display> {
  checkLimit('the screen', Math.max(size.width, size.height), limits.screenSide, 'pixels on a side');
  const xwayland = withX ? new (await import('./sway/xwayland.js')).Xwayland(seal, sandboxed) : undefined;
  using _others = xwayland?.protectOtherDisplays();
  // Our client, and the native code under it, load while sway starts.
  const [sway, { openDisplay }] = await Promise.all([
    startCompositor(seal, { size, xwaylandScript: xwayland?.script }, deadline),
    import('./display.js'),
  ]);
  disableGtkAnimations(seal);
  const display = await openDisplay({ seal, size, sway, xwayland }, deadline);
  seal.addEnv(display.env);
  return display;
}
