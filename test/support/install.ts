import { chmodSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { execa } from 'execa';
import { root, tempDir } from './scratch.js';

/** The variable that npm may need to reach its registry, and that the tests otherwise run without. */
export const certificates = { NODE_EXTRA_CA_CERTS: process.env.SHOTBOX_TEST_CA_CERTS };

/** An empty project outside the checkout, which any user can read, with these installed by npm. */
export async function projectWith(...specs: string[]) {
  const dir = tempDir();
  chmodSync(dir, 0o755);
  writeFileSync(`${dir}/package.json`, '{ "private": true }');
  await execa('npm', ['install', '--prefer-offline', '--no-audit', '--no-fund', ...specs], {
    cwd: dir,
    env: certificates,
  });
  return dir;
}

/** Packs these `@shotbox/*` packages, and those that they depend on. */
export async function packInto(dir: string, ...names: string[]) {
  const filters = names.flatMap((name) => ['--filter', `@shotbox/${name}...`]);
  await execa(`${root}scripts/build`, ['--types']);
  await execa(`${root}scripts/pnpm`, [...filters, '--config.ignore-scripts=true', 'pack', '--pack-destination', dir], {
    cwd: root,
    env: certificates,
  });
  return readdirSync(dir).map((file) => `${dir}/${file}`);
}

export function tarballsOf(...names: string[]) {
  return packInto(tempDir(), ...names);
}

/** The tarball of `shotbox`, as `npm pack` makes it. */
export async function rootTarball() {
  const dir = tempDir();
  await execa('npm', ['pack', '--silent', '--pack-destination', dir], { cwd: root, env: certificates });
  return `${dir}/${readdirSync(dir)[0]}`;
}

/** The first example in that language in a package's README. */
export function readmeExample(name: string, language = 'js') {
  const readme = readFileSync(`${root}packages/${name}/README.md`, 'utf8');
  const example = new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, 's').exec(readme)?.[1];
  if (!example) throw new Error(`the README of ${name} has no ${language} example`);
  return example;
}
