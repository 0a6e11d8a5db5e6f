import { warn } from '@shotbox/command-line/internal';
import type { VncAccess } from '../host/vnc.js';

/** Tells whoever ran the command how to reach its session's VNC server, if it has one. */
export function announceVnc(access: VncAccess | undefined): void {
  if (!access) return;
  const { host, port, password } = access;
  warn(`VNC on ${host} port ${port}, password ${password}`);
}
