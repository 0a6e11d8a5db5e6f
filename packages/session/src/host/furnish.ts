// What a session's options make of an empty seal: a bus, a display, and what programs need to find them.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { builtPath, shellWord, type Cleanup, type Display, type Deadline } from '@shotbox/core/internal';
import { Screen } from '@shotbox/screen';
import { startBus, type Seal } from '@shotbox/seal';
import { watchStarvation } from '@shotbox/seal/internal';
import { startAccessibility } from './accessibility.js';
import { logAnnouncements } from './announce-log.js';
import { startConfinement, wantsSandbox } from './confinement.js';
import type { HostContext } from './context.js';
import { addExtras } from './extras.js';
import { plugGamepads } from './gamepads.js';
import type { HostOptions } from './options.js';
import { Programs } from './programs.js';
import { Recordings } from './recordings.js';
import { openTerminal } from './terminal.js';
import { startWayland } from './wayland.js';

async function startDisplay(seal: Seal, options: HostOptions, deadline: Deadline): Promise<Display> {
  if (options.wayland || options.xwayland) return startWayland(seal, options, deadline);
  const { startX11 } = await import('@shotbox/display-x11');
  return startX11(
    seal,
    { size: options.screen, wm: options.wm, xephyr: options.xephyr, sandboxed: wantsSandbox(options) },
    deadline,
  );
}

/** The fullest `shotbox` that this install has. Without @shotbox/cli, it has the commands that work in a session. */
function commandScript(): string {
  try {
    return builtPath(import.meta.url, 'shotbox.cjs');
  } catch {
    return builtPath(import.meta.url, 'shotbox-inside.js');
  }
}

function putCommandOnPath(seal: Seal, script = commandScript()): void {
  const text = `#!/bin/sh\nexec ${shellWord(process.execPath)} ${shellWord(script)} "$@"\n`;
  writeFileSync(join(seal.binDir, 'shotbox'), text, { mode: 0o755 });
}

export interface StartContext {
  seal: Seal;
  options: HostOptions;
  cleanup: Cleanup;
  /** The script that `shotbox` runs inside the session, when the caller knows of one. */
  commandScript?: string;
}

export async function startServices(
  { seal, options, cleanup, commandScript }: StartContext,
  deadline: Deadline,
): Promise<Omit<HostContext, 'name' | 'stop' | 'control' | 'tracing'>> {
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
      : await (await import('./vnc-server.js')).startVnc({ seal, cleanup, display }, options.vnc, deadline);
  const lost = AbortSignal.any([display.lost, ...(await addExtras(seal, options, cleanup, deadline))]);
  const confinement = await startConfinement(seal, options, gamepads, deadline);
  const programs = new Programs(seal, confinement, terminal);
  const recordings = cleanup.use(new Recordings());
  const screen = new Screen(display, a11y, () => watchStarvation(seal.keeperPid));
  return { options, recordings, seal, confinement, programs, gamepads, vnc, lost, screen };
}
