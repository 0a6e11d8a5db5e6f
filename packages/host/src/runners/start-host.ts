import { Seal } from '@shotbox/seal';
import type { Host, HostRole } from '../host.js';
import type { GivenOptions } from '../options.js';

/** Makes this process the host of a session. From then on it answers for every child that it has. */
export async function startHost(options: GivenOptions, role: HostRole): Promise<Host> {
  const { env, pass, seed, keep } = options;
  // The keeper boots while the operation table loads.
  const sealing = Seal.create({ env, pass, seed, keep, lendStdio: role.lendStdio, adoptOrphans: true });
  sealing.catch(() => {});
  const { Host } = await import('../host.js');
  return Host.open(sealing, options, role);
}
