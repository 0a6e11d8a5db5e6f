// Which ports belong to a set of processes. Nothing is connected to before it is known to be theirs.
import { readdirSync, readFileSync } from 'node:fs';
import { ShotboxError } from '@shotbox/core/internal';
import { descriptorTarget, withDescendants } from '@shotbox/seal/internal';

const listening = '0A';

/** How /proc writes the addresses that a loopback connection reaches, and the host to connect to for each. */
const loopbackHosts: Record<string, string> = {
  '0100007F': '127.0.0.1',
  '00000000': '127.0.0.1',
  '00000000000000000000000001000000': '[::1]',
  '00000000000000000000000000000000': '[::1]',
};

function orEmpty(read: () => string): string {
  try {
    return read();
  } catch {
    return '';
  }
}

function listeners(): { host: string; port: number; socket: string }[] {
  return ['tcp', 'tcp6']
    .flatMap((table) => orEmpty(() => readFileSync(`/proc/net/${table}`, 'utf8')).split('\n'))
    .map((line) => line.trim().split(/\s+/))
    .flatMap(([, local = '', , state, , , , , , inode]) => {
      const [address = '', port = ''] = local.split(':');
      const host = loopbackHosts[address];
      return state === listening && host
        ? [{ host, port: Number.parseInt(port, 16), socket: `socket:[${inode}]` }]
        : [];
    });
}

function openFiles(pid: number): string[] {
  const descriptors = orEmpty(() => readdirSync(`/proc/${pid}/fd`).join(' ')).split(' ');
  return descriptors.map((descriptor) => descriptorTarget(pid, Number(descriptor)));
}

/**
 * The processes that may serve a debugging port. An Electron program can set the switch from its own code, and then
 * only its renderers show it, so a process counts if it started a renderer that does.
 */
function browsers(pids: readonly number[]): number[] {
  const commandOf = (pid: number): string => orEmpty(() => readFileSync(`/proc/${pid}/cmdline`, 'utf8'));
  const hasSwitch = (pid: number): boolean => commandOf(pid).includes('--remote-debugging-port');
  return pids.filter((pid) => withDescendants([pid]).some(hasSwitch));
}

/** The `host:port` of each debugging port that these processes listen on, or of `port` alone. */
export function debuggingEndpoints(programPids: () => readonly number[], port?: number): string[] {
  // Read before the processes, so that a socket opened in between is not taken for another process's.
  const open = listeners().filter((listener) => port === undefined || listener.port === port);
  const owners = port === undefined ? browsers(programPids()) : programPids();
  const theirs = new Set(owners.flatMap(openFiles));
  const owned = open.filter(({ socket }) => theirs.has(socket));
  if (port !== undefined && open.length > 0 && owned.length === 0) {
    throw new ShotboxError('forbidden', `port ${port} does not belong to a program of this session`, {
      details: ['start the browser in the session, with --remote-debugging-port=0'],
    });
  }
  return owned.map((listener) => `${listener.host}:${listener.port}`);
}
