import { execa } from 'execa';
import { expect, test } from 'vitest';
import { projectWith, rootTarball } from '../support/install.js';
import { root } from '../support/scratch.js';
import { expectMainJobToWork } from './main-job.js';

test.for([22, 24])('the main job runs on Node %i', { timeout: 400_000 }, async (major) => {
  const project = await projectWith(await rootTarball());
  const path = `${root}.cache/node${major}/bin:/usr/bin:/bin`;
  const version = await execa('sh', ['-c', 'node --version'], { env: { PATH: path } });
  expect(version.stdout).toMatch(`v${major}.`);
  await expectMainJobToWork(project, path);

  // A newer Node must have no deprecation to warn of, on any back end.
  for (const flags of [['--a11y'], ['--wayland'], ['--terminal', '80x24']]) {
    const args = ['run', ...flags, '--', 'shotbox', 'capture', 'screen.png'];
    const { stderr } = await execa('node_modules/.bin/shotbox', args, { cwd: project, env: { PATH: path } });
    expect(stderr).toBe('');
  }
});
