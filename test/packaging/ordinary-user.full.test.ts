// Someone who is not root, with an empty home and an empty npm cache, installs shotbox and uses it.
import { copyFileSync, cpSync, mkdirSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findExecutable } from '@shotbox/core/internal';
import { prepareSocketFolder } from '@shotbox/display-x11/internal';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { certificates, rootTarball } from '../support/install.js';
import { root, tempDir } from '../support/scratch.js';
import { expectMainJobToWork } from './main-job.js';

const timeout = 900_000;

/** `startServices` puts what is to be installed in the home, before the home becomes the user's. */
async function newUser(startServices: (home: string) => Promise<unknown>) {
  // Else it would be this user's, and Xwayland would start for no other.
  prepareSocketFolder();
  const home = tempDir();
  // Node and npm may be in a home that another user cannot enter.
  mkdirSync(`${home}/bin`);
  copyFileSync(process.execPath, `${home}/bin/node`);
  cpSync(join(realpathSync(findExecutable('npm')!), '../..'), `${home}/npm`, { recursive: true });
  symlinkSync('../npm/bin/npm-cli.js', `${home}/bin/npm`);
  const project = `${home}/project`;
  mkdirSync(project);
  writeFileSync(`${project}/package.json`, '{ "private": true }');
  await startServices(home);

  const ids = process.getuid!() === 0 ? { uid: 65_534, gid: 65_534 } : undefined;
  if (ids) await execa('chown', ['-R', `${ids.uid}:${ids.gid}`, home]);
  const path = `${home}/bin:/usr/bin:/bin`;
  const options = { ...ids, extendEnv: false, cwd: project, env: { HOME: home, PATH: path } };
  const network = {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => /_proxy$/i.test(name))),
    ...certificates,
    npm_config_registry: (await execa('npm', ['config', 'get', 'registry'])).stdout,
  };
  const npm = (...args: string[]) =>
    execa('npm', ['--no-audit', '--no-fund', '--no-update-notifier', ...args], {
      ...options,
      env: { ...options.env, ...network },
    });
  return { home, project, path, options, npm };
}

const cloneInto = (home: string) => execa('git', ['clone', '--bare', '--no-hardlinks', root, `${home}/shotbox.git`]);

test('from the tarball', { timeout }, async () => {
  const user = await newUser(async (home) => copyFileSync(await rootTarball(), `${home}/shotbox.tgz`));
  await user.npm('install', '../shotbox.tgz');
  await expectMainJobToWork(user.project, user.path, user.options);
});

test('from a git URL', { timeout }, async () => {
  const user = await newUser(cloneInto);
  await user.npm('install', `git+file://${user.home}/shotbox.git`);
  await expectMainJobToWork(user.project, user.path, user.options);
});

test('from a git URL, globally', { timeout }, async () => {
  const { home, options, npm } = await newUser(cloneInto);
  const packed = await npm('pack', '--silent', `git+file://${home}/shotbox.git`);
  await npm('install', '--global', '--prefix', home, `./${packed.stdout}`);
  expect((await execa('shotbox', ['run', '--', 'shotbox', 'windows', '--json'], options)).stdout).toBe('[]');
});
