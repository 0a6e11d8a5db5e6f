import { execa } from 'execa';
import { expect, test } from 'vitest';
import { projectWith } from '../support/install.js';
import { root, tempDir } from '../support/scratch.js';
import { expectShootToWork } from './works.js';

const timeout = 900_000;

test('npm installs it from git', { timeout }, async () => {
  await expectShootToWork(await projectWith(`git+file://${root}`));
});

test('and globally', { timeout }, async () => {
  const prefix = tempDir();
  await execa('npm', ['install', '--global', '--install-links', '--prefix', prefix, `git+file://${root}`], {
    cwd: prefix,
  });
  expect((await execa(`${prefix}/bin/shotbox`, ['run', '--', 'shotbox', 'windows', '--json'])).stdout).toBe('[]');
});
