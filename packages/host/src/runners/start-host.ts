import { quote, ShotboxError } from '@shotbox/core/internal';
import { Seal } from '@shotbox/seal';
import type { Host, HostRole } from '../host.js';
import type { GivenOptions } from '../options.js';

function slowOfEnvironment(): number | undefined {
  const text = process.env.SHOTBOX_SLOW;
  if (!text) return undefined;
  if (Number(text) >= 1 && Number(text) <= 100) return Number(text);
  throw new ShotboxError('bad-input', `SHOTBOX_SLOW must be a number from 1 to 100, not ${quote(text)}`);
}

/** Makes this process the host of a session. From then on it answers for every child that it has. */
export async function startHost(options: GivenOptions, role: HostRole): Promise<Host> {
  const { env, pass, seed, keep, slow = slowOfEnvironment() } = options;
  // The keeper boots while the operation table loads.
  const sealing = Seal.create({ env, pass, seed, keep, lendStdio: role.lendStdio, adoptOrphans: true });
  sealing.catch(() => {});
  const { Host } = await import('../host.js');
  return Host.open(sealing, { ...options, slow }, role);
}
