import { readdir, realpath, stat } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { fileError } from '@shotbox/core/internal';

/** A picture's name: `forms/login` for `./forms/login.png`. */
export function nameOf(path: string): string {
  return join(path).replace(/\.png$/i, '');
}

/**
 * The PNGs in a folder and those within it, as paths by name. Hidden files and folders are left out, and so are the
 * folders in `except`.
 */
export async function listPictures(folder: string, except: readonly string[]): Promise<Map<string, string>> {
  const skipped = new Set(except.map((path) => resolve(path)));
  const pictures = new Map<string, string>();
  const walk = async (inner: string, above: readonly string[]): Promise<void> => {
    const entries = await readdir(join(folder, inner), { withFileTypes: true }).catch((error: unknown) => {
      throw fileError('read', join(folder, inner), error);
    });
    const real = await realpath(join(folder, inner));
    // A link can lead back to a folder that holds it.
    if (above.includes(real)) return;
    // Backwards, so that `a.png` comes before `a.PNG` and gets the plain name.
    for (const entry of entries.sort((a, b) => (a.name < b.name ? 1 : -1))) {
      const path = join(inner, entry.name);
      if (entry.name.startsWith('.')) continue;
      const target = entry.isSymbolicLink() ? await stat(join(folder, path)).catch(() => entry) : entry;
      if (target.isDirectory()) {
        if (!skipped.has(resolve(folder, path))) await walk(path, [...above, real]);
      } else if (/\.png$/i.test(path)) pictures.set(pictures.has(nameOf(path)) ? path : nameOf(path), path);
    }
  };
  await walk('', []);
  return pictures;
}
