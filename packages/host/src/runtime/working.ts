import { readdirSync } from 'node:fs';
import { statOf } from '@shotbox/seal/internal';
import type { CallContext } from './operation.js';

function hasBusyThread(pid: number): boolean {
  try {
    // R is running or waiting for a processor, and D is waiting for a disk.
    return readdirSync(`/proc/${pid}/task`).some((thread) => /[RD]/.test(statOf(Number(thread))?.state ?? ''));
  } catch {
    return false;
  }
}

/** Whether any thread or child of a program with a window is at work. One with none has nothing to show for its work. */
export async function isWorking({ screen, programs }: CallContext): Promise<boolean> {
  const owners = new Set((await screen.display.windows.list()).flatMap(({ pid }) => pid ?? []));
  return [...owners].some((pid) => (programs.ownerOf(pid)?.family() ?? [pid]).some(hasBusyThread));
}
