import { findTool } from '@shotbox/core/internal';
import { features as allFeatures } from './features.js';
import type { Requirement } from './runtime/feature.js';

/** `doctor` begins with these. The first is what a plain session needs. */
const listedFirst = ['X11 sessions', '--wayland', '--xwayland', '--xephyr', '--a11y', '--vnc', '--vnc --wayland'];

const rankOf = ({ feature }: Requirement): number =>
  listedFirst.includes(feature) ? listedFirst.indexOf(feature) : listedFirst.length;

const requirements: Requirement[] = [
  ...allFeatures.flatMap((feature) => feature.requirements ?? []).sort((a, b) => rankOf(a) - rankOf(b)),
  { feature: 'page', tools: [], check: async () => (await import('@shotbox/browser/internal')).chromiumProblem() },
  {
    feature: 'record, gif, frame',
    tools: [{ name: 'ffmpeg', debianPackage: 'ffmpeg' }],
    check: async () => (await import('@shotbox/record/internal')).recordingProblem(),
  },
];

export interface Diagnosis {
  feature: string;
  ready: boolean;
  tools: { name: string; debianPackage: string; path: string | null }[];
  problem: string | null;
}

/** Each feature's needs, and the command that installs whatever is missing. */
export async function diagnose(): Promise<{ features: Diagnosis[]; install: string | null }> {
  const missing = new Set<string>();
  const features = await Promise.all(
    requirements.map(async ({ feature, tools: needed, missingPackages, check }): Promise<Diagnosis> => {
      const tools = needed.map((tool) => ({
        name: tool.name,
        debianPackage: tool.debianPackage,
        path: findTool(tool) ?? null,
      }));
      const installed = tools.every(({ path }) => path);
      const libraries = missingPackages?.() ?? [];
      for (const { path, debianPackage } of tools) if (!path) missing.add(debianPackage);
      for (const name of libraries) missing.add(name);
      const lack = libraries.length > 0 ? `it needs ${libraries.join(' and ')}` : undefined;
      const problem = lack ?? (installed ? await check?.() : undefined) ?? null;
      return { feature, ready: installed && !problem, tools, problem };
    }),
  );
  return { features, install: missing.size > 0 ? `sudo apt install ${[...missing].join(' ')}` : null };
}
