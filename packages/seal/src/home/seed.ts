import { constants } from 'node:fs';
import { chmod, copyFile, mkdir, readdir, realpath, rm, stat, symlink, utimes } from 'node:fs/promises';
import { dirname, join, relative } from 'node:path';
import { fileError, isWithin, printable, ShotboxError } from '@shotbox/core/internal';

/** A real folder, and where its copy is. */
interface Copied {
  from: string;
  to: string;
}

async function copyEntry(from: string, to: string, roots: readonly Copied[]): Promise<void> {
  const info = await stat(from);
  if (info.isFile()) {
    await copyFile(from, to, constants.COPYFILE_FICLONE);
    await chmod(to, (info.mode & 0o777) | 0o600);
    await utimes(to, info.atime, info.mtime);
  } else if (info.isDirectory()) {
    await mkdir(to, { recursive: true, mode: (info.mode & 0o777) | 0o700 });
    for (const entry of await readdir(from, { withFileTypes: true })) {
      const copy = entry.isSymbolicLink() ? copyLink : copyEntry;
      await copy(join(from, entry.name), join(to, entry.name), roots);
    }
  }
}

async function copyLink(link: string, to: string, roots: readonly Copied[]): Promise<void> {
  const target = await realpath(link).catch(() => undefined);
  // A link to nothing is left out: writing through it would make a file wherever it points.
  if (target === undefined) return;
  const root = roots.find(({ from }) => isWithin(target, from));
  if (root) return symlink(relative(dirname(to), join(root.to, relative(root.from, target))) || '.', to);
  if (roots.some(({ from, to }) => isWithin(from, target) || isWithin(to, target))) {
    const path = printable(`${link} links to ${target}`);
    throw new ShotboxError('bad-input', `${path}, which holds the seed or its copy: remove that link`);
  }
  await copyEntry(target, to, [...roots, { from: target, to }]);
}

/**
 * Fills `home` with a writable copy of `seed`. A symlink within the seed points within the copy, and one that leaves
 * the seed is replaced by a copy of its target, so no write in the home reaches an original.
 */
export async function copySeed(seed: string, home: string): Promise<void> {
  try {
    const from = await realpath(seed);
    if (!(await stat(from)).isDirectory()) {
      throw new ShotboxError('bad-input', `the seed ${printable(seed)} is not a folder`);
    }
    if (isWithin(await realpath(home), from)) {
      throw new ShotboxError(
        'bad-input',
        `the seed ${printable(seed)} holds the scratch directory: use a narrower one`,
      );
    }
    // The seed may have links where an empty home has folders.
    await rm(home, { recursive: true });
    await copyEntry(from, home, [{ from, to: home }]);
  } catch (error) {
    throw fileError('read', (error as NodeJS.ErrnoException).path ?? seed, error);
  }
}
