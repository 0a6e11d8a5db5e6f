import type { AddressInfo, Server } from 'node:net';
import { errnoOf, messageOf, ShotboxError } from './errors.js';

export const loopback = '127.0.0.1';

const reasons: Record<string, string> = { EADDRINUSE: 'it is in use', EACCES: 'only root may use it' };

/** Resolves to the port, which the system picks for 0. `flag` is the option that named it. */
export async function listenOnLoopback(server: Server, port: number, flag: string): Promise<number> {
  if (!Number.isInteger(port) || port < 0 || port > 65_535) {
    throw new ShotboxError('bad-input', `${flag} takes a port from 0 to 65535, not ${port}`);
  }
  try {
    await new Promise<void>((resolve, reject) => server.once('error', reject).listen(port, loopback, resolve));
  } catch (cause) {
    const reason = reasons[errnoOf(cause) ?? ''] ?? messageOf(cause);
    const details = [`give another, or ${flag} 0 for any free one`];
    throw new ShotboxError('start-failed', `cannot listen on port ${port}: ${reason}`, { details, cause });
  }
  return (server.address() as AddressInfo).port;
}
