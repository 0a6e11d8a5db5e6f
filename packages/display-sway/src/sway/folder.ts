import { join } from 'node:path';
import type { Seal } from '@shotbox/seal';

/** Where sway keeps its sockets. A sandbox hides it. */
export function swayFolder(seal: Seal): string {
  return join(seal.controlDir, 'sway');
}

/** Sway's own socket, with the protocols that programs are kept from. It takes the first name that is free, from 1. */
export function compositorSocket(seal: Seal): string {
  return join(swayFolder(seal), 'wayland-1');
}
