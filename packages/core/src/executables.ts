// Finding what to start: the system's tools, and shotbox's own child processes.
import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { ShotboxError } from './errors.js';

/** A program that shotbox needs from the system. */
export interface Tool {
  name: string;
  debianPackage: string;
  /** Where distributions put it, if that is not on `PATH`. */
  alsoIn?: readonly string[];
}

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** Where a shell in `cwd` would find `name`. */
export function findExecutable(name: string, searchPath = process.env.PATH ?? '', cwd = '.'): string | undefined {
  const dirs = name.includes('/') ? ['.'] : searchPath.split(':');
  return dirs.map((dir) => resolve(cwd, dir, name)).find(isExecutable);
}

export function findTool({ name, alsoIn = [] }: Tool, searchPath = process.env.PATH ?? ''): string | undefined {
  return findExecutable(name, [searchPath, ...alsoIn].join(':'));
}

/** The tool's path, or an error that names its package. */
export function requireTool(tool: Tool, searchPath?: string): string {
  const path = findTool(tool, searchPath);
  if (path) return path;
  throw new ShotboxError('missing-tool', `${tool.name} is not installed: sudo apt install ${tool.debianPackage}`);
}

/**
 * A file that the build made, such as `host.js` from `src/entries/host.ts`. `from` is the asking module's
 * `import.meta.url`: in a bundle the file lies beside it, and from source it is in that package's `dist`.
 */
export function builtPath(from: string, file: string): string {
  let dir = dirname(fileURLToPath(from));
  if (existsSync(join(dir, file))) return join(dir, file);
  while (dir !== '/' && !existsSync(join(dir, 'package.json'))) dir = dirname(dir);
  const built = join(dir, 'dist', file);
  if (existsSync(built)) return built;
  throw new ShotboxError('internal', `${file} is missing from this install`, {
    details: ['a bundler must leave shotbox external; a checkout needs scripts/setup'],
  });
}

/** The caller's environment for a Node process of ours, less what would load the caller's code or slow its start. */
export function childEnvironment(): NodeJS.ProcessEnv {
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('NODE_')));
}
