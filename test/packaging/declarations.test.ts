import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { readManifest } from '../../scripts/workspace.js';
import { root } from '../support/scratch.js';

// The compiler chooses where an inferred type is imported from. One that a user cannot resolve silently becomes `any`.
test('declarations import only what is installed with their package', { timeout: 400_000 }, async () => {
  await execa(`${root}scripts/build`, ['--types']);
  const unresolved = [];
  for (const dir of [root, ...readdirSync(`${root}packages`).map((name) => `${root}packages/${name}/`)]) {
    const { name, dependencies, peerDependencies } = readManifest(dir);
    const installed = [name, ...Object.keys({ ...dependencies, ...peerDependencies })];
    const types = `${dir}dist/types/`;
    const files = readdirSync(types, { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.d.ts'));
    expect(files).not.toEqual([]);
    for (const path of files.map((file) => types + file)) {
      for (const [from] of readFileSync(path, 'utf8').matchAll(/(?<=(?:[}*] from |import\()["'])[^"']+/g)) {
        const file = join(dirname(path), from).replace(/\.js$/, '.d.ts');
        const found = from.startsWith('.')
          ? file.startsWith(types) && existsSync(file)
          : from.startsWith('node:') || installed.some((each) => `${from}/`.startsWith(`${each}/`));
        if (!found) unresolved.push(`${path}: ${from}`);
      }
    }
  }
  expect([...new Set(unresolved)]).toEqual([]);
});
