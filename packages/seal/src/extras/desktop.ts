// What a desktop shell needs and other programs are better without.
import { Progress, type Tool } from '@shotbox/core/internal';
import type { Seal } from '../seal.js';
import { runTool } from './run-tool.js';

export const activationUpdater: Tool = { name: 'dbus-update-activation-environment', debianPackage: 'dbus-bin' };

/**
 * Gives programs the machine's own GSettings back end, which keeps its data in the scratch home, and gives the services
 * that the bus starts the environment that programs have. Call it last, on a bus that was started with `services`.
 */
export async function openDesktop(seal: Seal, progress = new Progress({ timeoutMs: 30_000 })): Promise<void> {
  seal.addEnv({ GSETTINGS_BACKEND: 'dconf' });
  await runTool(seal, activationUpdater, ['--all'], progress);
}
