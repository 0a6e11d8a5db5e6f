import { copyFileSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { defineConfig, type Options } from 'tsup';
import { readManifest, workspacePackages } from './scripts/workspace.js';

/** Each file in `src/entries` is a process of its own: a command, or a child that `builtPath` finds by name. */
function processEntries(dir: string): Record<string, string> {
  const folder = `${dir}/src/entries`;
  const files = existsSync(folder) ? readdirSync(folder) : [];
  return Object.fromEntries(files.map((file) => [file.replace(/\.ts$/, ''), `${folder}/${file}`]));
}

function libraryEntries(dir: string): Record<string, string> {
  const entries = ['index', 'internal', 'runners'].map((name) => [name, `${dir}/src/${name}.ts`] as const);
  return Object.fromEntries(entries.filter(([, path]) => existsSync(path)));
}

/** Someone waits for each start of these, so each is one CommonJS file: Node's ESM loader would cost half as much again. */
const quickStarters = ['shotbox', 'keeper'];

/** Commander loads `child_process` to run subcommands that are programs of their own, and we have none. */
const commanderWithoutChildren: NonNullable<Options['esbuildPlugins']>[number] = {
  name: 'commander-without-children',
  setup(build) {
    build.onLoad({ filter: /\/commander\/lib\/command\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8').replace("require('node:child_process')", 'undefined'),
    }));
  },
};

/** Zod is a hundred modules, most of them locales, and every session's start would wait for Node to load them. */
const withZod: Options = {
  noExternal: ['zod'],
  onSuccess: async () => copyFileSync('node_modules/zod/LICENSE', 'dist/zod.LICENSE'),
};

function bundles(dir: string, entries: Record<string, string>, modules: Options = {}): Options[] {
  const { dependencies, peerDependencies } = readManifest(dir);
  const external = Object.keys({ ...dependencies, ...peerDependencies });
  const common: Options = {
    outDir: `${dir}/dist`,
    target: 'node20',
    external,
    removeNodeProtocol: false,
    silent: true,
  };
  const pick = (quick: boolean) =>
    Object.fromEntries(Object.entries(entries).filter(([name]) => quickStarters.includes(name) === quick));
  const quick: Options = {
    ...common,
    entry: pick(true),
    format: 'cjs',
    noExternal: ['commander', /^@shotbox\//],
    esbuildPlugins: [commanderWithoutChildren],
    shims: true,
    footer: {
      js:
        'shotbox' in entries
          ? `/* This file includes commander.\n${readFileSync('node_modules/commander/LICENSE', 'utf8')}*/`
          : '',
    },
    minifySyntax: true,
    minifyWhitespace: true,
  };
  return [{ ...common, ...modules, entry: pick(false), format: 'esm' } satisfies Options, quick].filter(
    ({ entry }) => Object.keys(entry!).length > 0,
  );
}

const dirs = workspacePackages().map(({ dir }) => dir);
const everyProcess = Object.fromEntries(dirs.flatMap((dir) => Object.entries(processEntries(dir))));

export default defineConfig([
  // The root package depends on no `@shotbox/*` package, so their sources are bundled into it.
  ...bundles('.', { ...libraryEntries('.'), ...everyProcess }, withZod),
  // An install from git needs the root package alone, and has only its dependencies.
  ...(process.env.SHOTBOX_BUILD === 'root' ? [] : dirs).flatMap((dir) =>
    bundles(dir, { ...libraryEntries(dir), ...processEntries(dir) }),
  ),
]);
