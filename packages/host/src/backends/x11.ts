import { writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import * as z from 'zod';
import { listenOnLoopback, loopback, type Tool } from '@shotbox/core/internal';
import { dbusDaemon } from '@shotbox/seal/internal';
import { defineBackend, type VncContext } from '../runtime/feature.js';
import { isListening } from '../runtime/ports.js';

const x11vnc: Tool = { name: 'x11vnc', debianPackage: 'x11vnc' };

/** x11vnc cannot be handed a socket, and does not say clearly that its port is taken. */
async function freePort(wanted: number): Promise<number> {
  const probe = createServer();
  const port = await listenOnLoopback(probe, wanted, '--vnc');
  await new Promise((resolve) => probe.close(resolve));
  return port;
}

async function serveVnc({ display, folder, password, wantedPort, startServer }: VncContext): Promise<number> {
  const port = await freePort(wantedPort);
  // Anyone can read a command line.
  const passwordFile = join(folder, 'password');
  writeFileSync(passwordFile, `${password}\n`, { mode: 0o600 });
  const args = [
    ['-norc', '-quiet', '-forever', '-shared', '-passwdfile', passwordFile],
    // Its library would otherwise listen on every IPv6 address as well.
    ['-listen', loopback, '-rfbport', String(port), '-no6', '-noipv6', '-rfbportv6', '-1'],
    // Any program on the display could otherwise give it orders, through a property of the root window.
    ['-safer', '-nocmds', '-noremote'],
    // Leaves the keyboard's repeat as it is, and no shared memory behind if it is killed.
    ['-repeat', '-noshm'],
    // These guess at what moved, to save a slow link some work.
    ['-nowireframe', '-noscrollcopyrect'],
  ].flat();
  await startServer({ tool: x11vnc, args, env: display.env }, () => isListening(port));
  return port;
}

export const x11 = defineBackend({
  names: ['x11'],
  options: {
    wm: z.boolean().describe('Run no window manager: nothing places or focuses windows.').default(true),
    xephyr: z.boolean().describe('Show the screen in a window on your own display.').optional(),
  },
  requirements: [
    { feature: 'X11 sessions', tools: [{ name: 'Xvfb', debianPackage: 'xvfb' }, dbusDaemon] },
    { feature: '--xephyr', tools: [{ name: 'Xephyr', debianPackage: 'xserver-xephyr' }] },
    { feature: '--vnc', tools: [x11vnc] },
  ],
  async start({ seal, options: { screen: size, wm, xephyr }, sandboxed }, deadline) {
    const { startX11 } = await import('@shotbox/display-x11');
    return startX11(seal, { size, wm, xephyr, sandboxed }, deadline);
  },
  serveVnc,
});
