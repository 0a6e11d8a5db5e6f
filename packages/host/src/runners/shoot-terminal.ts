// What `shoot` does differently for a terminal, and for the window of `shotbox term`.
import { constants } from 'node:fs';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import {
  Deadline,
  parseRect,
  printable,
  ShotboxError,
  until,
  type Rect,
  type TerminalText,
} from '@shotbox/core/internal';
import type { SealedProcess } from '@shotbox/seal';
import type { HostContext } from '../runtime/context.js';

/** A terminal's window is there at once, so what is awaited instead is the program's first text, or its end. */
export async function firstText(
  { screen }: HostContext,
  terminal: TerminalText,
  program: SealedProcess,
  withinMs: number,
): Promise<boolean> {
  const poll = async () => (program.exit || (await terminal.text()) !== '' ? { found: true } : { notYet: 'no text' });
  return (await new Deadline().attempt(withinMs, (child) => until(child, screen.display.damage, poll))) ?? false;
}

/** The warnings of a `shotbox term` that is the program, whose output nobody sees when all goes well. */
export function warningsIn(output: string): string[] {
  return [...output.matchAll(/^shotbox: (warning: .*)/gm)].map(([, warning]) => printable(warning!));
}

/** The box of its own window that a program has asked to be cropped to, in `$SHOTBOX_SCRATCH/crop`. */
export async function cropAskedFor({ seal }: HostContext): Promise<Rect | undefined> {
  // A sandboxed program may have put anything there: a link, a pipe, or a file with no end.
  const flags = constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK;
  const file = await open(join(seal.scratch, 'crop'), flags).catch(() => undefined);
  if (!file) return undefined;
  try {
    const { buffer, bytesRead } = await file.read(Buffer.alloc(64));
    return parseRect(buffer.toString('utf8', 0, bytesRead));
  } catch {
    throw new ShotboxError('bad-input', '$SHOTBOX_SCRATCH/crop must hold a size in pixels, such as 400x300');
  } finally {
    await file.close();
  }
}
