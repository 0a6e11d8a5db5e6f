import { dirname } from 'node:path';
import { ShotboxError } from '@shotbox/core/internal';
import { linkOf, type Connection } from '@shotbox/protocol/internal';
import { endByForce } from '@shotbox/seal/internal';

export interface HostStopped {
  /** What the session failed to write, or that it had to be ended by force. */
  warnings: string[];
  /** The scratch directory of a session that was ended by force, if that is kept. */
  kept?: string;
}

/** Ends the processes of a host that does not answer. Any other `error` is thrown again. */
export async function endSilentHost(connection: Connection, error: unknown, name?: string): Promise<HostStopped> {
  if (!(error instanceof ShotboxError) || error.code !== 'no-answer') throw error;
  const layout = await endByForce(dirname(dirname(connection.path)), name === undefined ? [] : [linkOf(name)]);
  connection[Symbol.dispose]();
  if (!layout) throw new ShotboxError('no-answer', `${error.headline}, and could not be ended from here`);
  return { warnings: [`${error.headline}, so it was ended by force`], kept: layout.keep ? layout.scratch : undefined };
}

/** Stops a session, whether or not its host answers, and waits until nothing is left of it. */
export function stopHost(connection: Connection, name?: string): Promise<HostStopped> {
  return connection.askToStop().then(
    (warnings) => ({ warnings }),
    (error: unknown) => endSilentHost(connection, error, name),
  );
}
