import { readdirSync } from 'node:fs';
import type { Display } from '@shotbox/core/internal';
import { statOf } from '@shotbox/seal/internal';
import type { Programs } from './programs.js';

function hasBusyThread(pid: number): boolean {
  try {
    // R is running or waiting for a processor, and D is waiting for a disk.
    return readdirSync(`/proc/${pid}/task`).some((thread) => /[RD]/.test(statOf(Number(thread))?.state ?? ''));
  } catch {
    return false;
  }
}

/**
 * Whether any thread or child of a program with a window is at work. One with none has nothing to show for its work,
 * unless it has left the screen empty, as between a splash window and the real one.
 */
export async function isWorking(display: Display, programs: Programs): Promise<boolean> {
  const owners = new Set((await display.windows.list()).flatMap(({ pid }) => pid ?? []));
  if (owners.size === 0)
    for (const { pid } of programs.list()) if (programs.hasHadWindow(programs.get(pid))) owners.add(pid);
  return [...owners].some((pid) => (programs.ownerOf(pid)?.family() ?? [pid]).some(hasBusyThread));
}
