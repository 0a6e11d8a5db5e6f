// A session's host as a process of its own. Its owner sends one order, and holds the channel open for as long as it lives.
import { errorToData } from '@shotbox/core/internal';
import { startHost } from '@shotbox/host/runners';
import type { HostOrder, HostReport } from '../host-process.js';
import { hostRole } from '../host-role.js';

const ownerGone = new AbortController();
let outlivesOwner = false;

function report(message: HostReport): Promise<unknown> {
  return new Promise((resolve) => process.send?.(message, resolve));
}

async function serve({ options, lasting, commandScript }: HostOrder): Promise<void> {
  try {
    const host = await startHost(options, {
      ...hostRole(commandScript),
      registered: lasting,
      signal: ownerGone.signal,
    });
    outlivesOwner = lasting;
    await report({ value: { socket: host.socket } });
    await host.stopped;
  } catch (error) {
    await report({ error: errorToData(error) });
  }
  process.exit(0);
}

process.stderr.on('error', () => {});
process.once('message', (order: HostOrder) => void serve(order));
process.on('disconnect', () => outlivesOwner || ownerGone.abort());
for (const signal of ['SIGTERM', 'SIGINT', 'SIGHUP']) process.on(signal, () => ownerGone.abort());
