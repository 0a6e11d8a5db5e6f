import type { Display } from '@shotbox/core/internal';
import { statOf, threadsOf } from '@shotbox/seal/internal';
import type { Programs } from './programs.js';

/** R is running or waiting for a processor, and D is waiting for a disk. */
const isBusy = (thread: number): boolean => /[RD]/.test(statOf(thread)?.state ?? '');

/**
 * The threads at work in programs with a window, and in their children. One with none has nothing to show for its work,
 * unless it has left the screen empty, as between a splash window and the real one.
 */
export async function busyThreads(display: Display, programs: Programs, among?: readonly number[]): Promise<number[]> {
  if (among) return among.filter(isBusy);
  const owners = new Set((await display.windows.list()).flatMap(({ pid }) => pid ?? []));
  if (owners.size === 0)
    for (const { pid } of programs.list()) if (programs.hasHadWindow(programs.get(pid))) owners.add(pid);
  const family = new Set([...owners].flatMap((pid) => programs.ownerOf(pid)?.family() ?? pid));
  return [...family].flatMap(threadsOf).filter(isBusy);
}
