// Sessions that outlast the command that started them.
import { rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { Deadline, ShotboxError } from '@shotbox/core/internal';
import type { GivenOptions, ResultOf } from '@shotbox/host/internal';
import { connectTo, linkOf, registeredNames, socketOf, tryConnect, type Connection } from '@shotbox/protocol/internal';
import { removeAbandoned } from '@shotbox/seal/internal';
import { call } from './call.js';
import { spawnHost } from './host-process.js';
import { endSilentHost, stopHost } from './stop-host.js';

export type SessionInfo = Omit<ResultOf<'info'>, 'env'>;

export type ListedSession =
  | (SessionInfo & { name: string; state: 'running' | 'lost' })
  /** `dead` has no host any more. `silent` has one that does not answer. */
  | { name: string; state: 'dead' | 'silent' };

export interface Stopped {
  name: string | undefined;
  kept: string | undefined;
  /** What it failed to write: logs, its trace and videos. Also that it had to be ended by force. */
  logProblems: string[];
}

const answerWithinMs = 3000;

async function describe(connection: Connection, signal?: AbortSignal): Promise<SessionInfo> {
  const { env: _env, ...info } = await call(connection, 'info', {}, { signal });
  return info;
}

/** The running session of that name, if it is of any use. One whose display has died is stopped. */
async function reusable(name: string, options: GivenOptions): Promise<SessionInfo | undefined> {
  using connection = await tryConnect(name);
  const info = connection && (await describe(connection));
  if (connection && !info?.lost) await call(connection, 'reuse', { given: options });
  if (!info?.lost) return info;
  if (connection) await stopHost(connection, name);
  return undefined;
}

export async function startNamed(
  options: GivenOptions,
  role: { reuse?: boolean; commandScript?: string },
): Promise<SessionInfo> {
  const reused = role.reuse ? options.name : undefined;
  if (role.reuse && reused === undefined) throw new ShotboxError('bad-input', '--reuse needs --name');
  const running = reused === undefined ? undefined : await reusable(reused, options);
  if (running) return running;
  try {
    using connection = await spawnHost({ options, lasting: true, commandScript: role.commandScript });
    return await describe(connection);
  } catch (error) {
    // Another command started it in the meantime.
    const winner =
      reused !== undefined && ShotboxError.from(error).code === 'name-taken' && (await reusable(reused, options));
    if (winner) return winner;
    throw error;
  }
}

/** With no name, it stops the session that this process runs in. Returns the scratch directory if that is kept. */
export async function stopNamed(name: string | undefined): Promise<Stopped> {
  using connection = await connectTo(name);
  const info = await call(connection, 'info', {}, { timeoutMs: answerWithinMs }).catch((error: unknown) =>
    ShotboxError.from(error),
  );
  const failure = info instanceof ShotboxError ? info : undefined;
  const { warnings, kept } =
    failure?.code === 'no-answer' ? await endSilentHost(connection, failure, name) : await stopHost(connection, name);
  return { name, kept: info instanceof ShotboxError ? kept : info.kept, logProblems: warnings };
}

async function inspect(name: string): Promise<ListedSession> {
  using connection = await tryConnect(name);
  if (!connection) return { name, state: 'dead' };
  const info = await new Deadline().attempt(answerWithinMs, () => describe(connection).catch(() => undefined));
  return info ? { ...info, name, state: info.lost ? 'lost' : 'running' } : { name, state: 'silent' };
}

export function listSessions(): Promise<ListedSession[]> {
  return Promise.all(registeredNames().map(inspect));
}

export async function stopAll(): Promise<Stopped[]> {
  const living = (await listSessions()).filter(({ state }) => state !== 'dead');
  return Promise.all(living.map(({ name }) => stopNamed(name)));
}

/** Removes the names and scratch directories of sessions whose processes are gone, and returns what it removed. */
export async function cleanSessions(): Promise<string[]> {
  const dead = (await listSessions()).filter(({ state }) => state === 'dead').map(({ name }) => name);
  const folders = removeAbandoned(dead.map((name) => dirname(dirname(socketOf(name) ?? '/'))));
  for (const name of dead) rmSync(linkOf(name), { force: true });
  return [...dead, ...folders];
}
