// Left to choose, an X server takes the lowest number whose abstract socket is free, and replaces the socket file of
// that number. Abstract sockets belong to a network namespace and the files do not, so in a container that shares
// /tmp/.X11-unix it would take over the desktop's. We choose the number, and claim its file first.
import { randomInt } from 'node:crypto';
import {
  accessSync,
  chmodSync,
  constants,
  linkSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
} from 'node:fs';
import { join } from 'node:path';
import { debug, errnoOf, fileError, messageOf } from '@shotbox/core/internal';
import type { Seal } from '@shotbox/seal';

export const socketFolder = '/tmp/.X11-unix';

/** Far above what desktops, ssh, xvfb-run and servers that count up from 0 use. */
const displayNumbers = [1000, 26_000] as const;

/** False where no socket file can be made, as under WSL, which mounts the folder read-only. */
export function prepareSocketFolder(): boolean {
  try {
    if (mkdirSync(socketFolder, { recursive: true })) chmodSync(socketFolder, 0o1777);
    accessSync(socketFolder, constants.W_OK);
    return true;
  } catch (error) {
    debug(`no socket file: ${messageOf(error)}`);
    return false;
  }
}

/** Without `bigint`, a stat of a socket keeps Node's next `import` from resolving symlinks. */
function inodeOf(path: string): bigint | undefined {
  return lstatSync(path, { bigint: true, throwIfNoEntry: false })?.ino;
}

/** The sockets that are bound in this network namespace, abstract ones included, each at the end of a line. */
function boundSockets(): string {
  try {
    return readFileSync('/proc/net/unix', 'latin1');
  } catch {
    return '';
  }
}

/** A display number, and the socket file that goes with it. Disposing removes the file. */
export class DisplaySocket implements Disposable {
  readonly displayNumber: number;
  readonly path: string;
  /** Without the file there is only the abstract socket of the same name, which programs try first. */
  readonly hasFile: boolean;
  readonly #inSeal: string;
  #inode: bigint | undefined;

  /** `pick` proposes numbers. */
  static async claim(seal: Seal, pick = (): number => randomInt(...displayNumbers)): Promise<DisplaySocket> {
    const hasFile = prepareSocketFolder();
    const bound = boundSockets();
    for (;;) {
      const socket = new DisplaySocket(pick(), hasFile, seal);
      if (bound.includes(`${socket.path}\n`) || inodeOf(`/tmp/.X${socket.displayNumber}-lock`)) continue;
      if (inodeOf(socket.path)) continue;
      if (!hasFile) return socket;
      await seal.ownLink(socket.path);
      if (socket.#claim()) return socket;
    }
  }

  private constructor(displayNumber: number, hasFile: boolean, seal: Seal) {
    this.hasFile = hasFile;
    this.displayNumber = displayNumber;
    this.path = `${socketFolder}/X${displayNumber}`;
    this.#inSeal = join(seal.runtimeDir, `X${displayNumber}`);
  }

  /**
   * Once the server has put its socket in the claim's place, moves it into the seal and leaves a symlink, which the
   * keeper removes even if the server and this process are both killed outright.
   */
  moveIntoSeal(): void {
    if (!this.hasFile) return;
    try {
      linkSync(this.path, this.#inSeal);
      symlinkSync(this.#inSeal, `${this.#inSeal}.link`);
      renameSync(`${this.#inSeal}.link`, this.path);
    } catch (error) {
      // The seal is on another file system. The server removes its own socket when it is asked to end.
      debug(`${this.path} stays where it is: ${messageOf(error)}`);
    }
    this.#inode = inodeOf(this.path);
  }

  [Symbol.dispose](): void {
    if (this.hasFile && inodeOf(this.path) === this.#inode) rmSync(this.path, { force: true });
  }

  #claim(): boolean {
    try {
      symlinkSync(this.#inSeal, this.path);
    } catch (error) {
      if (errnoOf(error) === 'EEXIST') return false;
      throw fileError('write', socketFolder, error).withDetails('X programs look for their server there');
    }
    this.#inode = inodeOf(this.path);
    return true;
  }
}
