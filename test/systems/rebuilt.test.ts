import { cpSync, readdirSync, renameSync, symlinkSync } from 'node:fs';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { workplace } from '../support/cli.js';
import { root, tempDir } from '../support/scratch.js';

test('a session whose checkout has been rebuilt says so, does what it has loaded, and stops', async () => {
  const checkout = tempDir();
  for (const name of ['dist', 'package.json']) cpSync(root + name, `${checkout}/${name}`, { recursive: true });
  symlinkSync(`${root}node_modules`, `${checkout}/node_modules`);
  const { env, run, ok } = workplace();
  await execa(process.execPath, [`${checkout}/dist/shotbox.cjs`, 'start', '--name', 'old'], { env });
  // As a build does to each part whose source has changed.
  for (const file of readdirSync(`${checkout}/dist`).filter((name) => /-\w{8}\.js$/.test(name))) {
    renameSync(`${checkout}/dist/${file}`, `${checkout}/dist/new-${file}`);
  }

  expect(await run(['--session', 'old', 'record', 'a.mp4', '--seconds', 1])).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('this session was started by another version of shotbox'),
  });
  await ok('--session', 'old', 'capture', 'a.png');
  await ok('stop', 'old');
});
