import { registryDaemon } from '@shotbox/a11y/internal';
import { findTool, type Tool } from '@shotbox/core/internal';
import { dbusDaemon } from '@shotbox/seal/internal';
import { terminalRequirements } from './backends/terminal.js';
import { waylandRequirements } from './backends/wayland.js';
import { confinementRequirements } from './services/confinement.js';
import { extraRequirements } from './services/extras.js';
import { gamepadRequirement } from './services/gamepads.js';
import { vncRequirements } from './services/vnc.js';

/** What a feature needs from the machine. */
export interface Requirement {
  /** The option or command, as people know it. */
  feature: string;
  tools: readonly Tool[];
  /** Anything else that is amiss, with what to do about it. */
  check?: () => string | undefined | Promise<string | undefined>;
}

/** The first is what a plain session needs. */
const requirements: Requirement[] = [
  { feature: 'X11 sessions', tools: [{ name: 'Xvfb', debianPackage: 'xvfb' }, dbusDaemon] },
  ...waylandRequirements,
  { feature: '--xephyr', tools: [{ name: 'Xephyr', debianPackage: 'xserver-xephyr' }] },
  { feature: '--a11y', tools: [registryDaemon] },
  ...vncRequirements,
  ...terminalRequirements,
  ...extraRequirements,
  gamepadRequirement,
  ...confinementRequirements,
  { feature: 'page', tools: [], check: async () => (await import('@shotbox/browser/internal')).chromiumProblem() },
  { feature: 'record, gif, frame', tools: [{ name: 'ffmpeg', debianPackage: 'ffmpeg' }] },
];

export interface Diagnosis {
  feature: string;
  ready: boolean;
  tools: { name: string; debianPackage: string; path: string | null }[];
  problem: string | null;
}

/** Each feature's needs, and the command that installs whatever is missing. */
export async function diagnose(): Promise<{ features: Diagnosis[]; install: string | null }> {
  const features = await Promise.all(
    requirements.map(async ({ feature, tools: needed, check }): Promise<Diagnosis> => {
      const tools = needed.map((tool) => ({
        name: tool.name,
        debianPackage: tool.debianPackage,
        path: findTool(tool) ?? null,
      }));
      const installed = tools.every(({ path }) => path);
      const problem = (installed ? await check?.() : undefined) ?? null;
      return { feature, ready: installed && !problem, tools, problem };
    }),
  );
  const missing = new Set(
    features.flatMap(({ tools }) => tools.filter(({ path }) => !path).map(({ debianPackage }) => debianPackage)),
  );
  return { features, install: missing.size > 0 ? `sudo apt install ${[...missing].join(' ')}` : null };
}
