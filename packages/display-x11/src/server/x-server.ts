import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { Cleanup, type Deadline } from '@shotbox/core/internal';
import type { Seal, ServerOptions } from '@shotbox/seal/internal';
import { writeAuthority, type Address } from './authority.js';
import { DisplaySocket } from './socket.js';

export interface XServer extends Address, AsyncDisposable {
  readonly env: Readonly<Record<string, string>>;
  readonly lost: AbortSignal;
}

const commonArguments = [
  ['-displayfd', '3'],
  ['-nolisten', 'tcp'],
  // Without both of its sockets, programs could reach whichever server has the other.
  ['-nopn'],
  // By default it starts afresh whenever its last client leaves.
  ['-noreset'],
  // The screen saver would blank the screen after ten minutes with no input.
  ['-s', '0'],
  ['-dpi', '96'],
].flat();

/** Starts an X server that admits only those who can read the seal's cookie. */
export async function startXServer(seal: Seal, kind: ServerOptions, deadline: Deadline): Promise<XServer> {
  await using cleanup = new Cleanup();
  const socket = cleanup.use(await DisplaySocket.claim(seal));
  const env = { DISPLAY: `:${socket.displayNumber}`, XAUTHORITY: join(seal.runtimeDir, 'Xauthority') };
  const cookie = randomBytes(16);
  // The server reads its file again whenever it changes, so its copy is where a sandboxed program cannot write.
  const authority = join(seal.controlDir, 'Xauthority');
  for (const path of [authority, env.XAUTHORITY]) writeAuthority(path, socket.displayNumber, cookie);

  const [socketPath, sockets] = socket.hasFile ? [socket.path, []] : [`\0${socket.path}`, ['-nolisten', 'unix']];
  const args = [env.DISPLAY, '-auth', authority, ...sockets, ...commonArguments, ...kind.args];
  const { lost } = cleanup.use(await seal.startServer({ ...kind, args }, deadline));
  socket.moveIntoSeal();
  return cleanup.moveTo({ socketPath, cookie, env, lost });
}
