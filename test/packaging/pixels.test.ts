import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { projectWith, readmeExample, tarballsOf } from '../support/install.js';
import { root } from '../support/scratch.js';

test('@shotbox/pixels stands alone', { timeout: 400_000 }, async () => {
  const cwd = await projectWith(...(await tarballsOf('pixels')));
  const { packages } = JSON.parse(readFileSync(`${cwd}/package-lock.json`, 'utf8'));
  const installed = Object.keys(packages)
    .filter(Boolean)
    .map((path) => path.replace('node_modules/', ''));
  expect(installed.sort()).toEqual(['@shotbox/core', '@shotbox/pixels', 'pixelmatch', 'pngjs']);
  expect(JSON.stringify(packages)).not.toContain('hasInstallScript');
  const files = readdirSync(`${cwd}/node_modules`, { recursive: true, encoding: 'utf8' });
  expect(files.filter((file) => /\.(node|so|wasm|gyp)$/.test(file))).toEqual([]);

  // With no PATH, no system tool can be of help.
  const run = async (file: string, source = '') => {
    writeFileSync(`${cwd}/${file}`, source);
    return (await execa(process.execPath, [file], { cwd, extendEnv: false, env: { PATH: '/nowhere' } })).stdout;
  };
  expect(await run('a.mjs', readmeExample('pixels'))).toMatch(/same: false,\s+differing: 1,/);
  expect(readFileSync(`${cwd}/report.html`, 'utf8')).toContain('1 picture: 1 changed');
  const required = `require('@shotbox/pixels').compare('shots/home.png', 'fresh/home.png', { perceptual: true })
    .then(({ differing }) => console.log(differing));`;
  expect(await run('b.cjs', required)).toBe('1');

  const typed = `import { compare } from '@shotbox/pixels';
    compare('a.png', new Uint8Array(), { fuzz: '1%' }).then(({ regions }): string => regions[0].width);`;
  for (const file of ['c.mts', 'd.cts']) writeFileSync(`${cwd}/${file}`, typed);
  const flags = ['--noEmit', '--strict', '--module', 'nodenext', '--target', 'esnext', '--skipLibCheck'];
  const types = ['--typeRoots', `${root}node_modules/@types`, '--types', 'node'];
  const { stdout } = await execa(`${root}node_modules/.bin/tsc`, [...flags, ...types, 'c.mts', 'd.cts'], {
    cwd,
    reject: false,
  });
  const wrongOnPurpose = expect.stringContaining("Type 'number' is not assignable to type 'string'");
  expect(stdout.split('\n')).toEqual([wrongOnPurpose, wrongOnPurpose]);
});
