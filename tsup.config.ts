import { existsSync, readdirSync } from 'node:fs';
import { defineConfig, type Options } from 'tsup';
import { readManifest, workspacePackages } from './scripts/workspace.js';

/** Each file in `src/entries` is a process of its own: a command, or a child that `builtPath` finds by name. */
function processEntries(dir: string): Record<string, string> {
  const folder = `${dir}/src/entries`;
  const files = existsSync(folder) ? readdirSync(folder) : [];
  return Object.fromEntries(files.map((file) => [file.replace(/\.ts$/, ''), `${folder}/${file}`]));
}

function libraryEntries(dir: string): Record<string, string> {
  const entries = ['index', 'internal'].map((name) => [name, `${dir}/src/${name}.ts`] as const);
  return Object.fromEntries(entries.filter(([, path]) => existsSync(path)));
}

function bundle(dir: string, entry: Record<string, string>): Options {
  const { dependencies, peerDependencies } = readManifest(dir);
  return {
    entry,
    outDir: `${dir}/dist`,
    format: 'esm',
    target: 'node20',
    external: Object.keys({ ...dependencies, ...peerDependencies }),
    removeNodeProtocol: false,
    clean: true,
    silent: true,
  };
}

const dirs = workspacePackages().map(({ dir }) => dir);
const everyProcess = Object.fromEntries(dirs.flatMap((dir) => Object.entries(processEntries(dir))));

export default defineConfig([
  // The root package depends on no `@shotbox/*` package, so their sources are bundled into it.
  bundle('.', { ...libraryEntries('.'), ...everyProcess }),
  // An install from git needs the root package alone, and has only its dependencies.
  ...(process.env.SHOTBOX_BUILD === 'root' ? [] : dirs).map((dir) =>
    bundle(dir, { ...libraryEntries(dir), ...processEntries(dir) }),
  ),
]);
