import { warn } from '@shotbox/command-line/internal';

/** What a viewer needs. */
export interface VncAccess {
  host: string;
  port: number;
  password: string;
}

/** Tells whoever ran the command how to reach its session's VNC server, if it has one. */
export function announceVnc(access: VncAccess | undefined): void {
  if (!access) return;
  const { host, port, password } = access;
  warn(`VNC on ${host} port ${port}, password ${password}`);
}
