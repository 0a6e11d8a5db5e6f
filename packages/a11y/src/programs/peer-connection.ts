// GTK 3, Chromium and LibreOffice also answer on a socket of their own, which spares each call two trips through the daemon.
import { closeSync, constants, fstatSync, openSync } from 'node:fs';
import { dirname } from 'node:path';
import { debug, messageOf, Deadline } from '@shotbox/core/internal';
import { Connection } from '../bus/connection.js';

/** Linux's O_PATH, which Node does not name: a handle on a file that cannot be opened, such as a socket. */
const pathOnly = 0o10_000_000;
const handshakeMs = 30_000;

/** How ATK's bridge names its socket: for root, and for anyone else. */
const socketName = /\/(at-spi2-socket-\d+|at-spi2-\w{6}\/socket)(?:,|$)/;

/**
 * Undefined when the program has no such socket. It cannot choose where we connect: the socket must be beside the
 * bus's, be named as a bridge names it, and be reached by no symlink.
 */
export async function openPeerConnection(bus: Connection, address: string): Promise<Connection | undefined> {
  const steps = socketName.exec(address)?.[1]?.split('/');
  if (!steps) return undefined;
  const handles: number[] = [];
  try {
    const path = steps.reduce((folder, name) => {
      handles.push(openSync(`${folder}/${name}`, pathOnly | constants.O_NOFOLLOW));
      return `/proc/self/fd/${handles.at(-1)}`;
    }, dirname(bus.path));
    const kinds = handles.map((handle) => fstatSync(handle, { bigint: true }));
    if (!kinds.pop()!.isSocket() || !kinds.every((kind) => kind.isDirectory())) return undefined;
    using deadline = new Deadline({ timeoutMs: handshakeMs, signal: bus.lost });
    const direct = await Connection.toPeer(path, deadline);
    const close = (): void => direct[Symbol.dispose]();
    bus.lost.addEventListener('abort', close, { signal: direct.lost });
    return direct;
  } catch (error) {
    debug(`no direct line at ${address}: ${messageOf(error)}`);
    return undefined;
  } finally {
    for (const handle of handles) closeSync(handle);
  }
}
