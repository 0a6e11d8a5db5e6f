import { spawn } from 'node:child_process';
import type { Socket } from 'node:net';
import {
  builtPath,
  childEnvironment,
  Deadline,
  errorFromData,
  ShotboxError,
  type CallOptions,
} from '@shotbox/core/internal';
import type { GivenOptions } from '@shotbox/host/internal';
import { Connection, type Settled } from '@shotbox/protocol/internal';

/** What the owner sends to `entries/host.ts`. */
export interface HostOrder {
  options: GivenOptions;
  /** The session has a name, and goes on when its owner has left. */
  lasting: boolean;
  commandScript?: string;
}

export type HostReport = Settled<{ socket: string }>;

/** A host gives up starting after a minute, and says why. This is for one that says nothing. */
const startWithinMs = 90_000;
const leaveWithinMs = 5000;

/**
 * Starts a host in a process of its own, and connects to it. Unless it is `lasting`, it stops when this process ends.
 * It gets this process's variables, less those that are `withheld`.
 */
export async function spawnHost(
  order: HostOrder,
  call: CallOptions & { withheld?: readonly string[] } = {},
): Promise<Connection> {
  const slow = Number(order.options.slow ?? process.env.SHOTBOX_SLOW) || 1;
  const { timeoutMs = startWithinMs * Math.max(1, slow), signal } = call;
  using deadline = new Deadline({ timeoutMs, signal }, 'the session did not start');
  deadline.signal.throwIfAborted();
  const child = spawn(process.execPath, [builtPath(import.meta.url, 'host.js')], {
    env: Object.fromEntries(Object.entries(childEnvironment()).filter(([name]) => !call.withheld?.includes(name))),
    // Ctrl-C is the owner's to act on.
    detached: true,
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
  });
  const stderr = child.stderr as Socket;
  let said = '';
  stderr.on('data', (chunk: Buffer) => {
    said = (said + chunk.toString()).slice(-4000);
    if (process.env.SHOTBOX_DEBUG) process.stderr.write(chunk);
  });
  const gone = new Promise<string>((resolve) => {
    child
      .on('error', (error) => resolve(error.message))
      .on('exit', (code, cause) => resolve(cause ?? `status ${code}`));
  });
  const reported = new Promise<HostReport>((resolve) => child.once('message', resolve));
  child.send(order, () => {});

  try {
    const report = await deadline.race(Promise.race([reported, gone]));
    if (typeof report !== 'string' && 'error' in report) throw errorFromData(report.error);
    const connection = typeof report === 'string' ? undefined : await Connection.open(report.value.socket);
    if (!connection) {
      throw new ShotboxError('start-failed', `the session's host ended as it started (${await gone})`, {
        details: said ? [said.trim()] : [],
      });
    }
    if (order.lasting) child.disconnect();
    // An owner that forgets to stop its session can still exit, and that stops it.
    for (const handle of [child, child.channel, stderr]) handle?.unref();
    return connection;
  } catch (error) {
    if (child.connected) child.disconnect();
    // Its keeper clears up after one that has to be killed.
    if (!(await new Deadline().attempt(leaveWithinMs, () => gone))) child.kill('SIGKILL');
    await gone;
    throw error;
  }
}
