import { randomBytes } from 'node:crypto';
import { closeSync, existsSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf, requireTool, shellWord, ShotboxError, type Deadline } from '@shotbox/core/internal';
import { Guest, prepareSocketFolder, socketFolder, writeAuthority } from '@shotbox/display-x11/internal';
import type { Seal } from '@shotbox/seal';
import type { Lifeline } from '../lifeline.js';
import { reserveAbstract } from '../wire/libc.js';
import { xwaylandTool } from './requirements.js';

const socketPath = (number: number): string => `${socketFolder}/X${number}`;

/** The displays that sway tries, in order. It removes the files of the one it takes only if it ends in good order. */
export const displayLocks = Array.from({ length: 33 }, (_, number) => ({
  file: `/tmp/.X${number}-lock`,
  socket: socketPath(number),
}));

/** Why sway came up without an X display. */
function noDisplay(): ShotboxError {
  const owner = statSync(socketFolder, { throwIfNoEntry: false })?.uid ?? 0;
  if (owner === 0 || owner === process.getuid?.()) {
    return new ShotboxError('start-failed', `sway found no free X display in ${socketFolder} for Xwayland`);
  }
  return new ShotboxError('start-failed', `sway will not start Xwayland: ${socketFolder} belongs to another user`, {
    details: [`it must be root's or yours: sudo chown root ${socketFolder}`],
  });
}

/** Sway starts Xwayland itself, by way of a script of ours that adds a cookie and takes away the cursor. */
export class Xwayland {
  readonly script: string;
  readonly #cookie = randomBytes(16);
  readonly #authorityPath: string;

  constructor(seal: Seal, sandboxed: boolean) {
    this.script = join(seal.controlDir, 'xwayland');
    this.#authorityPath = join(seal.runtimeDir, 'Xauthority');
    // The server takes every cookie in its file, whatever display that names. Ours has no number yet.
    const serverAuthority = join(seal.controlDir, 'xwayland-authority');
    writeAuthority(serverAuthority, 0, this.#cookie);
    // Xwayland would look up a program's shared memory by its number outside the sandbox.
    const options = ['-auth', serverAuthority, '-nocursor', '-shm', ...(sandboxed ? ['-extension', 'MIT-SHM'] : [])];
    const command = `${shellWord(requireTool(xwaylandTool))} "$@" ${options.map(shellWord).join(' ')}`;
    writeFileSync(this.script, `#!/bin/sh\nexec ${command}\n`, { mode: 0o700 });
  }

  /**
   * Sway takes the first number with neither a lock file nor an abstract socket, and replaces its socket file. In a
   * container that shares only that folder, this would be the desktop's. Hold the result while sway starts.
   */
  protectOtherDisplays(): Disposable {
    prepareSocketFolder();
    const fds = displayLocks
      .filter(({ file, socket }) => existsSync(socket) && !existsSync(file))
      .map(({ socket }) => reserveAbstract(socket));
    return { [Symbol.dispose]: () => fds.forEach((fd) => closeSync(fd)) };
  }

  /** Resolves once X programs can be started, with the variables that they need. */
  async join(
    display: string | undefined,
    lifeline: Lifeline,
    deadline: Deadline,
  ): Promise<{ guest: Guest; env: Record<string, string> }> {
    if (!display) throw noDisplay();
    const number = Number(display.slice(1));
    writeAuthority(this.#authorityPath, number, this.#cookie);
    const guest = new Guest({ socketPath: socketPath(number), cookie: this.#cookie }, lifeline.lost);
    void guest.closed.then(() => lifeline.cut('Xwayland closed its connection'));
    deadline.note('Xwayland did not answer');
    const opening = guest.open().catch((error: unknown) => {
      // What Xwayland said is in sway's output, which is whole once sway has stopped.
      lifeline.cut(`Xwayland did not start: ${messageOf(error)}`);
      return lifeline.expect(() => {});
    });
    await deadline.race(opening);
    return { guest, env: { DISPLAY: display, XAUTHORITY: this.#authorityPath, _JAVA_AWT_WM_NONREPARENTING: '1' } };
  }
}
