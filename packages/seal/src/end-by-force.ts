// Ends a seal from outside, when the process that holds it does not answer.
import { endProcesses } from './end-processes.js';
import { isLocal, readOwnerFile } from './home/abandoned.js';
import { removeLayout, type Layout } from './home/layout.js';
import { identify, stillRuns, withDescendants, type KnownProcess } from './process-table.js';

/** Time for a host that was only suspended to finish its trace, and for the keeper to end the rest. */
const graceMs = { host: 3000, keeper: 5000, others: 600 };

function pidsOf(processes: readonly KnownProcess[]): number[] {
  return processes.filter(stillRuns).map(({ pid }) => pid);
}

/**
 * Ends the host and the keeper that `folder` records, and what runs under that keeper, then removes their folders and
 * `links` to them. Undefined if it cannot tell which processes those are, or they would not end.
 */
export async function endByForce(folder: string, links: readonly string[]): Promise<Layout | undefined> {
  const owner = readOwnerFile(folder);
  const [host, keeper] = owner?.holders ?? [];
  if (!owner || !host || !keeper || !isLocal(owner)) return undefined;
  // Noted first, as they are nobody's once the keeper has gone. The caller may be one of them.
  const others = withDescendants(pidsOf([keeper]))
    .filter((pid) => pid !== process.pid)
    .map(identify);
  await endProcesses(() => pidsOf([host]), graceMs.host);
  await endProcesses(() => pidsOf([keeper]), graceMs.keeper);
  await endProcesses(() => withDescendants(pidsOf(others)).filter((pid) => pid !== process.pid), graceMs.others);
  if (pidsOf([host, keeper]).length > 0) return undefined;
  removeLayout(owner.layout, links);
  return owner.layout;
}
