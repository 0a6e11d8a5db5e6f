// What /proc says that processes use. Any of them may vanish between two reads.
import { readdirSync, readFileSync, readlinkSync } from 'node:fs';
import { statOf, withDescendants } from '@shotbox/seal/internal';

const tickMs = 10;

function read(pid: number, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'utf8');
  } catch {
    return '';
  }
}

export function commandOf(pid: number): string {
  return read(pid, 'cmdline').replaceAll('\0', ' ').trim();
}

/** Zombies too. */
export function processesUnder(pid = process.pid): number[] {
  return withDescendants([pid]).slice(1);
}

export function isZombie(pid: number): boolean {
  return statOf(pid)?.state === 'Z';
}

const entries = { host: '/host.js', keeper: '/keeper.cjs' };

/** The first host or keeper below a process. */
export function findProcess(role: keyof typeof entries, under = process.pid): number | undefined {
  return processesUnder(under).find((pid) => read(pid, 'cmdline').split('\0')[1]?.endsWith(entries[role]));
}

export function descriptorsOf(pid: number): string[] {
  return readdirSync(`/proc/${pid}/fd`).flatMap((name) => {
    try {
      return readlinkSync(`/proc/${pid}/fd/${name}`);
    } catch {
      return [];
    }
  });
}

/** Resident memory: now, or at its peak. */
export function megabytesOf(pid: number, field: 'VmRSS' | 'VmHWM' = 'VmRSS'): number {
  return Number(new RegExp(`${field}:\\s*(\\d+)`).exec(read(pid, 'status'))?.[1] ?? 0) / 1024;
}

/** The soft limit on private memory, in bytes. */
export function dataLimitOf(pid: number): string {
  return /^Max data size\s+(\S+)/m.exec(read(pid, 'limits'))![1]!;
}

/** The processor time so far of processes and their ended children: by default, of this one and all below it. */
export function cpuMs(pids: readonly number[] = withDescendants([process.pid])): number {
  const ticks = pids.flatMap((pid) => {
    const stat = read(pid, 'stat');
    return stat
      .slice(stat.lastIndexOf(')') + 2)
      .split(' ')
      .slice(11, 15);
  });
  return tickMs * ticks.reduce((sum, count) => sum + Number(count), 0);
}
