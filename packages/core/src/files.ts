// How every package reads and writes the files that users name.
// Not 'node:fs/promises', which the command would load even when it touches no file.
import { promises as fs } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { errnoOf, messageOf, ShotboxError } from './errors.js';
import { printable } from './text.js';

const reasons: Record<string, string> = {
  EACCES: 'permission denied',
  EDQUOT: 'the disk quota is used up',
  EEXIST: 'part of its path is a file, not a folder',
  EISDIR: 'it is a folder',
  ELOOP: 'its symlinks form a loop',
  ENAMETOOLONG: 'the name is too long',
  ENOENT: 'no such file or folder',
  ENOSPC: 'the disk is full',
  ENOTDIR: 'part of its path is a file, not a folder',
  EPERM: 'permission denied',
  EROFS: 'the file system is read-only',
};

export function fileError(verb: 'read' | 'write', path: string, cause: unknown): ShotboxError {
  if (cause instanceof ShotboxError) return cause;
  const reason = reasons[errnoOf(cause) ?? ''] ?? messageOf(cause);
  return new ShotboxError('file', `cannot ${verb} ${printable(path)}: ${reason}`, { cause });
}

/** Like `mkdir -p`. Node's own never returns for a path under `/proc`. */
export async function makeFolder(path: string): Promise<void> {
  if ((await fs.stat(path).catch(() => undefined))?.isDirectory()) return;
  if (dirname(path) !== path) await makeFolder(dirname(path));
  await fs.mkdir(path).catch(async (error: unknown) => {
    if (errnoOf(error) !== 'EEXIST' || !(await fs.stat(path)).isDirectory()) throw error;
  });
}

/** A name beside `path`, to write under and then rename. */
export function partialPath(path: string): string {
  return join(dirname(path), `.shotbox-${process.pid}-${Math.random().toString(36).slice(2)}.part`);
}

/** Makes the parent folders. The file appears whole or not at all, and a failure leaves the old one. */
export async function writeWhole(path: string, content: Uint8Array | string): Promise<void> {
  try {
    if (path.endsWith('/')) throw new Error('that is the name of a folder');
    // Each of these calls is a trip to another thread, which a small screenshot feels.
    const entry = await fs.lstat(path).catch(() => undefined);
    const old = entry?.isSymbolicLink() ? await fs.stat(path).catch(() => undefined) : entry;
    // A device or a pipe must not be replaced by a file.
    if (old && !old.isFile()) return await fs.writeFile(path, content);
    const target = old && old !== entry ? await fs.realpath(path) : path;
    if (!old) await makeFolder(dirname(target));
    const partial = partialPath(target);
    try {
      await fs.writeFile(partial, content, { flag: 'wx' });
      if (old) await fs.chmod(partial, old.mode);
      await fs.rename(partial, target);
    } catch (error) {
      await fs.rm(partial, { force: true });
      throw error;
    }
  } catch (error) {
    throw fileError('write', path, error);
  }
}

export async function readBytes(path: string): Promise<Buffer> {
  return fs.readFile(path).catch((error: unknown) => Promise.reject(fileError('read', path, error)));
}

/** Whether `path` is `folder` or lies in it, going by their names alone. */
export function isWithin(path: string, folder: string): boolean {
  return relative(folder, path).split('/')[0] !== '..';
}
