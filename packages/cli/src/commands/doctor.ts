import type { Command } from '@shotbox/command-line';
import { loadRequirements } from '@shotbox/host/runners';

export const doctor: Command = {
  name: 'doctor',
  topic: 'Other',
  summary: 'Say what each feature needs, what is installed, and how to install the rest.',
  description: 'It exits with 1 if not even a plain X11 session could start.',
  fields: [],
  async run() {
    const { features, install } = await (await loadRequirements()).diagnose();
    const width = Math.max(...features.map(({ feature }) => feature.length));
    const lines = features.map(({ feature, ready, tools, problem }) => {
      const found = tools.map(({ name, path, debianPackage }) =>
        path ? name : `${name} is missing (${debianPackage})`,
      );
      return `${ready ? 'ok     ' : 'missing'}  ${feature.padEnd(width)}  ${[...found, problem].filter(Boolean).join(', ')}`;
    });
    const text = [...lines, ...(install ? ['', `To install the rest: ${install}`] : [])].join('\n');
    return { data: { features, install }, text, status: features[0]?.ready ? 0 : 1 };
  },
};
