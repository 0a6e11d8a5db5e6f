import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { formatSize, ShotboxError, type Size } from '@shotbox/core/internal';
import type { ServerOptions } from '@shotbox/seal/internal';

/** A screen in memory. */
export function xvfb(size: Size): ServerOptions {
  return {
    tool: { name: 'Xvfb', debianPackage: 'xvfb' },
    args: ['-screen', '0', `${formatSize(size)}x24`, '-nocursor'],
  };
}

/** A screen in a window. The server alone learns of the caller's display; its programs do not. */
export function xephyr(size: Size): ServerOptions {
  const { DISPLAY, XAUTHORITY } = process.env;
  if (!DISPLAY) {
    throw new ShotboxError('bad-input', 'Xephyr needs a display to open its window on, and DISPLAY is not set');
  }
  return {
    tool: { name: 'Xephyr', debianPackage: 'xserver-xephyr' },
    // By default, Ctrl+Shift would make the window grab the desktop's keyboard and pointer.
    args: ['-title', 'shotbox', '-no-host-grab', '-screen', `${formatSize(size)}x24`],
    env: { DISPLAY, XAUTHORITY: resolve(XAUTHORITY || join(homedir(), '.Xauthority')) },
  };
}
