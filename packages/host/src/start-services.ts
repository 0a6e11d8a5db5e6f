// What a session's options make of an empty seal: a bus, a display, and what programs need to find them.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { shellWord, type Cleanup, type Deadline, type Display } from '@shotbox/core/internal';
import { Screen } from '@shotbox/screen';
import { startBus, type Seal } from '@shotbox/seal';
import { watchStarvation } from '@shotbox/seal/internal';
import { openTerminal } from './backends/terminal.js';
import { startWayland } from './backends/wayland.js';
import type { HostOptions } from './options.js';
import type { HostContext } from './runtime/context.js';
import { Programs } from './runtime/programs.js';
import { Recordings } from './runtime/recordings.js';
import { isWorking } from './runtime/working.js';
import { startAccessibility } from './services/accessibility.js';
import { logAnnouncements } from './services/announce-log.js';
import { startConfinement, wantsSandbox } from './services/confinement.js';
import { addExtras } from './services/extras.js';
import { plugGamepads } from './services/gamepads.js';

async function startDisplay(seal: Seal, options: HostOptions, deadline: Deadline): Promise<Display> {
  if (options.wayland || options.xwayland) return startWayland(seal, options, deadline);
  const { startX11 } = await import('@shotbox/display-x11');
  return startX11(
    seal,
    { size: options.screen, wm: options.wm, xephyr: options.xephyr, sandboxed: wantsSandbox(options) },
    deadline,
  );
}

function putCommandOnPath(seal: Seal, script: string): void {
  const text = `#!/bin/sh\nexec ${shellWord(process.execPath)} ${shellWord(script)} "$@"\n`;
  writeFileSync(join(seal.binDir, 'shotbox'), text, { mode: 0o755 });
}

export interface StartContext {
  seal: Seal;
  options: HostOptions;
  cleanup: Cleanup;
  /** The script that `shotbox` runs inside the session. */
  commandScript: string;
}

export async function startServices(
  { seal, options, cleanup, commandScript }: StartContext,
  deadline: Deadline,
): Promise<Omit<HostContext, 'name' | 'stop' | 'control' | 'tracing' | 'operations' | 'findOperation'>> {
  putCommandOnPath(seal, commandScript);
  const gamepads = options.gamepads ? await plugGamepads({ seal, cleanup }, options.gamepads, deadline) : undefined;

  const terminal = await openTerminal(seal, options, deadline);
  // The two start side by side. Should the display fail, the keeper ends the bus.
  const startingBus =
    terminal && !options.desktop ? undefined : startBus(seal, deadline, { services: options.desktop });
  startingBus?.catch(() => {});
  const display = cleanup.use(terminal ?? (await startDisplay(seal, options, deadline)));
  seal.addEnv(display.env);
  const bus = await startingBus;
  const wantsA11y = options.a11y || options.announceLog !== undefined;
  const a11y =
    wantsA11y && bus ? cleanup.use(await startAccessibility(seal, bus.address, display, deadline)) : undefined;
  if (a11y) await logAnnouncements(seal, a11y, options.announceLog, cleanup);

  const vnc =
    options.vnc === undefined
      ? undefined
      : await (await import('./services/vnc-server.js')).startVnc({ seal, cleanup, display }, options.vnc, deadline);
  const lost = AbortSignal.any([display.lost, ...(await addExtras(seal, options, cleanup, deadline))]);
  const confinement = await startConfinement(seal, options, gamepads, deadline);
  const programs = new Programs(seal, confinement, terminal);
  const recordings = cleanup.use(new Recordings());
  const screen = new Screen(display, a11y, () => watchStarvation(seal.keeperPid), {
    slow: options.slow,
    isWorking: () => isWorking(display, programs),
  });
  return { options, recordings, seal, confinement, programs, gamepads, vnc, lost, screen };
}
