// What a desktop shell needs and other programs are better without.
import { Deadline, requireTool, type Tool } from '@shotbox/core/internal';
import type { Seal } from '../seal.js';
import { setDesktopDefaults } from './presets.js';
import { runTool } from './run-tool.js';

const activationUpdater: Tool = { name: 'dbus-update-activation-environment', debianPackage: 'dbus-bin' };
const dconf: Tool = {
  name: 'dconf-service',
  debianPackage: 'dconf-service',
  alsoIn: ['/usr/libexec', '/usr/lib', '/usr/lib/dconf'],
};

export const desktopTools: readonly Tool[] = [activationUpdater, dconf];

/**
 * Gives programs the machine's own GSettings back end, which keeps its data in the scratch home, and gives the services
 * that the bus starts the environment that programs have. Call it last, on a bus that was started with `services`.
 */
export async function openDesktop(seal: Seal, deadline = new Deadline({ timeoutMs: 30_000 })): Promise<void> {
  requireTool(dconf);
  seal.addEnv({ GSETTINGS_BACKEND: 'dconf' });
  // The keyfile that disables GTK's animations on Wayland is no longer read.
  if (seal.env.WAYLAND_DISPLAY) await setDesktopDefaults(seal, {}, deadline);
  await runTool(seal, activationUpdater, ['--all'], deadline);
}
