import { builtPath } from '@shotbox/core/internal';
import type { HostRole } from '@shotbox/host/internal';

/** The fullest `shotbox` that this install has. Without @shotbox/cli, it has the commands that work in a session. */
function fullestCommand(): string {
  try {
    return builtPath(import.meta.url, 'shotbox.cjs');
  } catch {
    return builtPath(import.meta.url, 'shotbox-inside.js');
  }
}

/** What a host needs from the packages above it. */
export function hostRole(commandScript = fullestCommand()): HostRole {
  return { commandScript, loadTools: async () => (await import('@shotbox/tools/internal')).toolOperations };
}
