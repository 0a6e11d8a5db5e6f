// What /proc says of processes. Any of them may vanish between two reads.
import { existsSync, readdirSync, readFileSync, readlinkSync } from 'node:fs';

export interface ProcessStat {
  pid: number;
  name: string;
  /** `R` running, `S` asleep, `T` stopped, `Z` ended but not reaped. */
  state: string;
  parent: number;
  group: number;
  session: number;
  /** The process group in the foreground of its terminal, or -1. */
  foreground: number;
  /** In clock ticks since boot. With the pid, it tells one process from a later one. */
  startedAt: number;
  /** The processor time that it has used, in hundredths of a second. */
  cpuTicks: number;
}

function orElse<T>(read: () => T, gone: T): T {
  try {
    return read();
  } catch {
    return gone;
  }
}

export function statOf(pid: number): ProcessStat | undefined {
  const text = orElse(() => readFileSync(`/proc/${pid}/stat`, 'utf8'), '');
  if (!text) return undefined;
  const nameEnd = text.lastIndexOf(')');
  const fields = text.slice(nameEnd + 2).split(' ');
  const field = (index: number): number => Number(fields[index]);
  return {
    pid,
    name: text.slice(text.indexOf('(') + 1, nameEnd),
    state: fields[0]!,
    parent: field(1),
    group: field(2),
    session: field(3),
    foreground: field(5),
    startedAt: field(19),
    cpuTicks: field(11) + field(12),
  };
}

export function isRunning(pid: number): boolean {
  return (statOf(pid)?.state ?? 'Z') !== 'Z';
}

/** One process, and no later one that is given its pid. */
export interface KnownProcess {
  pid: number;
  startedAt: number | undefined;
}

export function identify(pid: number): KnownProcess {
  return { pid, startedAt: statOf(pid)?.startedAt };
}

export function stillRuns({ pid, startedAt }: KnownProcess): boolean {
  const stat = statOf(pid);
  return stat !== undefined && stat.state !== 'Z' && stat.startedAt === startedAt;
}

export function threadsOf(pid: number): number[] {
  return orElse(() => readdirSync(`/proc/${pid}/task`), []).map(Number);
}

/** What one of the files that /proc has for each thread says, by thread. It is empty for a thread that has just ended. */
export function threadFiles(pid: number, file: 'children' | 'schedstat' | 'status'): Map<number, string> {
  const read = (thread: number): string =>
    orElse(() => readFileSync(`/proc/${pid}/task/${thread}/${file}`, 'latin1'), '');
  return new Map(threadsOf(pid).map((thread) => [thread, read(thread)]));
}

export function childrenOf(pid: number): number[] {
  if (!existsSync(`/proc/self/task/${process.pid}/children`)) {
    // A kernel built without CONFIG_PROC_CHILDREN.
    return readdirSync('/proc')
      .map(Number)
      .filter((other) => other > 0 && statOf(other)?.parent === pid);
  }
  return [...threadFiles(pid, 'children').values()].join(' ').split(' ').filter(Boolean).map(Number);
}

/** These processes and all their descendants, parents first. */
export function withDescendants(roots: readonly number[]): number[] {
  const found = new Set(roots);
  for (const pid of found) for (const child of childrenOf(pid)) found.add(child);
  return [...found];
}

/** What a process has open as a descriptor. */
export function descriptorTarget(pid: number, descriptor: number): string {
  return orElse(() => readlinkSync(`/proc/${pid}/fd/${descriptor}`), '');
}

/**
 * Signals a process, or with a negative number its group. To the kernel 0 is the caller's own group, -1 every process
 * and 1 init: none is ever ours to end, so a pid that was never set or was misread signals nothing.
 */
export function sendSignal(pid: number, signal: NodeJS.Signals): void {
  if (Number.isInteger(pid) && Math.abs(pid) > 1) orElse(() => process.kill(pid, signal), true);
}
