import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import { execa } from 'execa';
import { root, tempDir } from './scratch.js';

/** An empty project outside the checkout, which any user can read, with these installed by npm. */
export async function projectWith(...specs: string[]) {
  const dir = tempDir();
  chmodSync(dir, 0o755);
  writeFileSync(`${dir}/package.json`, '{ "private": true }');
  await execa('npm', ['install', '--prefer-offline', '--no-audit', '--no-fund', ...specs], { cwd: dir });
  return dir;
}

/** The tarballs of these `@shotbox/*` packages and of those that they depend on. */
export async function tarballsOf(...names: string[]) {
  const dir = tempDir();
  const filters = names.flatMap((name) => ['--filter', `@shotbox/${name}...`]);
  await execa(`${root}scripts/build`, ['--types']);
  await execa(`${root}scripts/pnpm`, [...filters, '--config.ignore-scripts=true', 'pack', '--pack-destination', dir], {
    cwd: root,
  });
  return (await execa('find', [dir, '-name', '*.tgz'])).stdout.split('\n');
}

/** The first JavaScript example in a package's README. */
export function readmeExample(name: string) {
  return /```js\n(.*?)```/s.exec(readFileSync(`${root}packages/${name}/README.md`, 'utf8'))?.[1];
}
