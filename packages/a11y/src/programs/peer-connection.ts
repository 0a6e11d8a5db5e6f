// GTK 3, Chromium and LibreOffice also answer on a socket of their own, which spares each call two trips through the daemon.
import { closeSync, constants, fstatSync, openSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { debug, messageOf, Deadline } from '@shotbox/core/internal';
import { Connection } from '../bus/connection.js';

/** Linux's O_PATH, which Node does not name: a handle on a file that cannot be opened, such as a socket. */
const pathOnly = 0o10_000_000;
const handshakeMs = 30_000;

/**
 * Undefined when the program has no such socket. It cannot choose where we connect: the socket must be beside the
 * bus's, be named for the program's real pid, and be no symlink.
 */
export async function openPeerConnection(bus: Connection, pid: number): Promise<Connection | undefined> {
  let handle: number | undefined;
  try {
    handle = openSync(join(dirname(bus.path), `at-spi2-socket-${pid}`), pathOnly | constants.O_NOFOLLOW);
    if (!fstatSync(handle, { bigint: true }).isSocket()) return undefined;
    using deadline = new Deadline({ timeoutMs: handshakeMs, signal: bus.lost });
    const direct = await Connection.toPeer(`/proc/self/fd/${handle}`, deadline);
    const close = (): void => direct[Symbol.dispose]();
    bus.lost.addEventListener('abort', close, { signal: direct.lost });
    return direct;
  } catch (error) {
    debug(`no direct line to pid ${pid}: ${messageOf(error)}`);
    return undefined;
  } finally {
    if (handle !== undefined) closeSync(handle);
  }
}
