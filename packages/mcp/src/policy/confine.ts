// Keeps the paths that an agent names inside the folders that it may use.
import { lstat, readlink, realpath } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { isWithin, quote, ShotboxError } from '@shotbox/core/internal';

const maxLinks = 40;

/** Where a path really leads, though its end may not exist yet or may be a symlink to nothing. */
export async function realLocation(path: string, links = 0): Promise<string> {
  const real = await realpath(path).catch(() => undefined);
  if (real !== undefined) return real;
  const located = join(await realLocation(dirname(path), links), basename(path));
  if (!(await lstat(located).catch(() => undefined))?.isSymbolicLink()) return located;
  if (links >= maxLinks) throw new ShotboxError('file', `the symlinks of ${quote(path)} form a loop`);
  return realLocation(resolve(dirname(located), await readlink(located)), links + 1);
}

/**
 * The real place of `path`, which is relative to the first of `folders`, if that is inside one of them. What is
 * returned has no symlink or `..` left in it, and is the path to use. `folders` are real paths, found before any
 * program ran: one that a program has since replaced with a symlink must not be followed.
 */
export async function confine(path: string, folders: readonly string[], verb: 'read' | 'write'): Promise<string> {
  if (path === '' || path.includes('\0')) throw new ShotboxError('bad-input', `${quote(path)} is not a file name`);
  const real = await realLocation(resolve(folders[0]!, path));
  if (folders.some((folder) => isWithin(real, folder))) return real;
  throw new ShotboxError('forbidden', `an agent may not ${verb} ${quote(path)}`, {
    details: [`it may ${verb} only under ${folders.join(', ')}; a symlink or .. that leads out counts as outside`],
  });
}
