import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { findExecutable } from '@shotbox/core/internal';

/**
 * Whether a command starts something built on Chromium, Electron included, with its own sandbox on. That exits at once
 * under uid 0. The engine's resources lie beside the program, or in the folder that its launcher script is named for.
 */
export function refusesRoot([name = '', ...args]: readonly string[], searchPath: string, cwd: string): boolean {
  const file = args.includes('--no-sandbox') ? undefined : findExecutable(name, searchPath, cwd);
  if (!file) return false;
  const folder = dirname(realpathSync(file));
  const folders = [folder, ...['lib', 'lib64'].map((lib) => join(folder, '..', lib, basename(file)))];
  return [...folders, join(folder, '..')].some((each) => existsSync(join(each, 'resources.pak')));
}
