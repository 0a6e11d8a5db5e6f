// Starts x11vnc or wayvnc. Their files lie where a sandbox hides them.
import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import {
  listenOnLoopback,
  loopback,
  polling,
  until,
  type Cleanup,
  type Deadline,
  type Display,
} from '@shotbox/core/internal';
import { compositorSocket } from '@shotbox/display-sway/internal';
import type { VncAccess } from '@shotbox/protocol/internal';
import type { Seal } from '@shotbox/seal';
import { isListening } from '../runtime/ports.js';
import { openGate } from './vnc-gate.js';
import { wayvnc, x11vnc } from './vnc.js';

interface StartContext {
  seal: Seal;
  cleanup: Cleanup;
  display: Display;
}

type Plan = StartContext & { folder: string; password: string; wantedPort: number };

function readyWhen(listens: () => boolean | Promise<boolean>): (deadline: Deadline) => Promise<unknown> {
  return (deadline) =>
    until(deadline, polling(20), async () =>
      (await listens()) ? { found: true } : { notYet: 'the VNC server did not listen' },
    );
}

/** x11vnc cannot be handed a socket, and does not say clearly that its port is taken. */
async function freePort(wanted: number): Promise<number> {
  const probe = createServer();
  const port = await listenOnLoopback(probe, wanted, '--vnc');
  await new Promise((resolve) => probe.close(resolve));
  return port;
}

async function serveX11(
  { seal, cleanup, display, folder, password, wantedPort }: Plan,
  deadline: Deadline,
): Promise<number> {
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
  const ready = readyWhen(() => isListening(port));
  cleanup.use(await seal.startServer({ tool: x11vnc, args, env: display.env, ready }, deadline));
  return port;
}

async function serveWayland(
  { seal, cleanup, folder, password, wantedPort }: Plan,
  deadline: Deadline,
): Promise<number> {
  const socketPath = join(folder, 'socket');
  const { port } = cleanup.use(await openGate(wantedPort, password, socketPath));
  const env = { WAYLAND_DISPLAY: compositorSocket(seal), XDG_RUNTIME_DIR: folder, XDG_CONFIG_HOME: folder };
  const ready = readyWhen(() => existsSync(socketPath));
  cleanup.use(await seal.startServer({ tool: wayvnc, args: ['--unix-socket', socketPath], env, ready }, deadline));
  return port;
}

export async function startVnc(context: StartContext, wantedPort: number, deadline: Deadline): Promise<VncAccess> {
  const folder = join(context.seal.controlDir, 'vnc');
  mkdirSync(folder, { mode: 0o700 });
  // Eight characters, which is all that VNC's authentication takes.
  const password = randomBytes(6).toString('base64');
  const serve = context.display.backend === 'x11' ? serveX11 : serveWayland;
  return { host: loopback, port: await serve({ ...context, folder, password, wantedPort }, deadline), password };
}
