import { quote, ShotboxError } from '@shotbox/core/internal';
import { Seal } from '@shotbox/seal';
import type { Host, HostRole } from '../host.js';
import type { GivenOptions } from '../options.js';

/** The factor of `--slow`, which falls back on the environment. */
export function slowOf({ slow }: GivenOptions): number | undefined {
  const text = process.env.SHOTBOX_SLOW;
  if (slow !== undefined || !text) return slow;
  if (Number(text) >= 1 && Number(text) <= 100) return Number(text);
  throw new ShotboxError('bad-input', `SHOTBOX_SLOW must be a number from 1 to 100, not ${quote(text)}`);
}

/** Makes this process the host of a session. From then on it is responsible for all of its children. */
export async function startHost(options: GivenOptions, role: HostRole): Promise<Host> {
  const { env, pass, seed, keep } = options;
  const slow = slowOf(options);
  // The keeper boots while the operation table loads.
  const sealing = Seal.create({ env, pass, seed, keep, lendStdio: role.lendStdio, adoptOrphans: true });
  sealing.catch(() => {});
  const { Host } = await import('../host.js');
  return Host.open(sealing, { ...options, slow }, role);
}
