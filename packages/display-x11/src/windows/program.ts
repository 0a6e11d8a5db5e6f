// The process behind a window.
import { printable } from '@shotbox/core/internal';
import { statOf } from '@shotbox/seal/internal';
import type { Connection } from '../wire/connection.js';

/** By X-Resource, which has it from the socket. `_NET_WM_PID` is often missing, and wrong in a PID namespace. */
export async function pidOf(x: Connection, window: number): Promise<number | undefined> {
  const localClientPid = 2;
  return (await x.ask('res.QueryClientIds', [{ client: window, mask: localClientPid }]))[0]?.value[0];
}

/** A progress note that names the program and what it `failed` to do, and says so if it is stopped. */
export function describeProgram(pid: number | undefined, failed: string): string {
  const stat = pid === undefined ? undefined : statOf(pid);
  if (!stat) return `the program ${failed}`;
  const stopped = stat.state.toUpperCase() === 'T' ? `\nit is stopped: kill -CONT ${pid} lets it go on` : '';
  return `${printable(stat.name)} (pid ${pid}) ${failed}${stopped}`;
}
