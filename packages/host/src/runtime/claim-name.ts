import { rmSync, symlinkSync } from 'node:fs';
import { errnoOf, fileError, quote, ShotboxError } from '@shotbox/core/internal';
import { linkOf, socketOf, tryConnect } from '@shotbox/protocol/internal';
import type { Seal } from '@shotbox/seal';

async function tryClaim(name: string, socket: string, seal: Seal): Promise<boolean> {
  const link = linkOf(name);
  const holder = socketOf(name);
  using running = await tryConnect(name);
  if (running) return false;
  await seal.ownLink(link);
  // A power cut leaves a link to a socket that nobody listens on.
  if (holder !== undefined && socketOf(name) === holder) rmSync(link, { force: true });
  try {
    symlinkSync(socket, link);
    return true;
  } catch (error) {
    if (errnoOf(error) === 'EEXIST') return false;
    throw fileError('write', link, error);
  }
}

/** Registers a listening socket under `name`, or with none under the first of s1, s2... that is free. */
export async function claimName(name: string | undefined, socket: string, seal: Seal): Promise<string> {
  if (name !== undefined) {
    if (await tryClaim(name, socket, seal)) return name;
    throw new ShotboxError(
      'name-taken',
      `a session named ${quote(name)} is running: stop it, or attach to it with --reuse`,
    );
  }
  for (let number = 1; ; number++) if (await tryClaim(`s${number}`, socket, seal)) return `s${number}`;
}
