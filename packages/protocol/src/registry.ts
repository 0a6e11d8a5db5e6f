// Named sessions. Each is a symlink to its host's socket, in a folder that only this user can enter.
import { lstatSync, mkdirSync, readdirSync, readlinkSync } from 'node:fs';
import { join } from 'node:path';
import { fileError, quote, ShotboxError } from '@shotbox/core/internal';
import { Connection } from './connection.js';

/** Set inside a session: the socket that its programs' commands use. */
export const socketVariable = 'SHOTBOX_SOCKET';

export function registryFolder(): string {
  const uid = process.getuid?.();
  const isOurs = (folder: string): boolean => {
    const stat = lstatSync(folder, { throwIfNoEntry: false });
    return stat !== undefined && stat.isDirectory() && stat.uid === uid;
  };
  // After `su` or `sudo`, the variable may still name another user's folder.
  const runtime = process.env.XDG_RUNTIME_DIR;
  let folder = `/tmp/shotbox-${uid}`;
  try {
    if (runtime && isOurs(runtime)) folder = join(runtime, 'shotbox');
  } catch {
    // It cannot even be looked at, so it is not ours.
  }
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
  } catch (error) {
    throw fileError('write', folder, error);
  }
  if (isOurs(folder) && (lstatSync(folder).mode & 0o077) === 0) return folder;
  throw new ShotboxError('forbidden', `${folder} must be a folder of this user's alone (mode 0700)`);
}

export function linkOf(name: string): string {
  // Unicode's classes take milliseconds to compile, which a short command feels.
  const isPlain = /^\w[\w.-]{0,63}$/.test(name);
  if (isPlain || new RegExp(String.raw`^[\p{L}\p{N}_][\p{L}\p{N}_.-]{0,63}$`, 'u').test(name))
    return join(registryFolder(), name);
  throw new ShotboxError(
    'bad-input',
    `${quote(name)} cannot name a session: use up to 64 letters, digits, "_", "-" or "."`,
  );
}

/** Every name that is registered, whether or not its host still runs. */
export function registeredNames(): string[] {
  return readdirSync(registryFolder()).sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));
}

export function socketOf(name: string): string | undefined {
  const link = linkOf(name);
  return lstatSync(link, { throwIfNoEntry: false })?.isSymbolicLink() ? readlinkSync(link) : undefined;
}

/** Undefined when no session of that name is running. */
export async function tryConnect(name: string): Promise<Connection | undefined> {
  const socket = socketOf(name);
  return socket === undefined ? undefined : Connection.open(socket);
}

/** Connects to the session with this name; with none, to the one that this process runs in. */
export async function connectTo(name: string | undefined): Promise<Connection> {
  if (name === undefined) {
    const socket = process.env[socketVariable];
    if (!socket)
      throw new ShotboxError('no-session', 'not in a session: give --session NAME, or run this under shotbox run');
    const connection = await Connection.open(socket);
    if (connection) return connection;
    throw new ShotboxError('session-lost', 'the session that this runs in has ended');
  }
  // A script may name its own session from inside it, where the registry is another.
  if (name === process.env.SHOTBOX_SESSION && socketOf(name) === undefined) return connectTo(undefined);
  const connection = await tryConnect(name);
  if (connection) return connection;
  const others = registeredNames().filter((other) => other !== name);
  const instead =
    others.length > 0
      ? `there ${others.length > 1 ? 'are' : 'is'} ${others.join(', ')}`
      : 'start one with shotbox start';
  throw new ShotboxError('no-session', `no session is named ${quote(name)}: ${instead}`);
}
