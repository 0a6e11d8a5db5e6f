import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { folderCycles, readImports } from '../../scripts/import-rules.js';
import { root, tempDir } from '../support/scratch.js';

function treeOf(files: Record<string, string>) {
  const dir = tempDir();
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    writeFileSync(join(dir, path), text);
  }
  return dir;
}

const cyclesIn = (files: Record<string, string>) => folderCycles(readImports(treeOf(files)));

test.each([
  "import { x } from '../a/two.js';",
  "import type { X } from '../a/two.js';",
  "export { x } from '../a/two.js';",
  "const load = () => import('../a/two.js');",
  "type X = import('../a/two.js').X;",
])('a cycle between folders is found once, with its imports: %s', (back) => {
  expect(cyclesIn({ 'a/one.ts': "import '../b/one.js';", 'b/two.ts': back })).toEqual([
    'a/ -> b/ -> a/\n  a/one.ts imports b/one.ts\n  b/two.ts imports a/two.ts',
  ]);
});

test('a cycle may pass through files, and lie at any depth', () => {
  const [cycle] = cyclesIn({
    'top/a/deep/one.ts': "import '../../b.js';",
    'top/b.ts': "import './c.js';",
    'top/c.ts': "import './a/two.js';",
  });
  expect(cycle).toMatch(/^top\/a\/ -> top\/b.ts -> top\/c.ts -> top\/a\/\n/);
});

test('cycles of files alone, entry files and imports within strings are let through', () => {
  const files = {
    'one.ts': "import './two.js'; import './a/one.js';",
    'two.ts': "import './one.js';",
    'internal.ts': "import './a/one.js';",
    'a/one.ts': "import './two.js'; import '../internal.js';",
    'a/two.ts': "import './one.js'; const text = `import '../one.js';`;",
  };
  expect(cyclesIn(files)).toEqual([]);
});

test('check-imports refuses a cycle, export *, and a client that loads the host', async () => {
  const cwd = treeOf({
    'package.json': '{}',
    'pnpm-workspace.yaml': '',
    'src/index.ts': "export * from '@shotbox/session';",
    'packages/core/package.json': '{}',
    'packages/core/src/a/one.ts': "import '../two.js';",
    'packages/core/src/two.ts': "import './a/one.js';",
    'packages/session/package.json': '{ "dependencies": { "@shotbox/host": "*", "@shotbox/tools": "*" } }',
    'packages/session/src/entries/host.ts': "import { start } from '@shotbox/host/runners';",
    'packages/session/src/host-role.ts': "const load = () => import('@shotbox/tools/internal');",
    'packages/session/src/types.ts': "import type { A } from '@shotbox/host/internal';",
    'packages/session/src/values.ts': "import { type A } from '@shotbox/host/internal';",
  });
  const script = `${root}scripts/check-imports.ts`;
  const { exitCode, stderr } = await execa(`${root}node_modules/.bin/tsx`, [script], { cwd, reject: false });
  expect(stderr.split('\n')).toEqual([
    'imports: src/index.ts has export * from @shotbox/session: name the exports',
    'imports: packages/core/src has a cycle between folders: a/ -> two.ts -> a/',
    '  a/one.ts imports two.ts',
    '  two.ts imports a/one.ts',
    'imports: packages/session/src/values.ts may import only types from @shotbox/host/internal: use import type',
  ]);
  expect(exitCode).toBe(1);
});
