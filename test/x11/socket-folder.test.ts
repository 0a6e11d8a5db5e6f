import { chmodSync, mkdirSync } from 'node:fs';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { shotboxPath } from '../support/cli.js';

test('a session starts where the X socket folder is read-only, as it is under WSL', async () => {
  // Else bwrap would make the real one, with a mode that shuts other users out.
  if (mkdirSync('/tmp/.X11-unix', { recursive: true })) chmodSync('/tmp/.X11-unix', 0o1777);
  const readOnly = ['--dev-bind', '/', '/', '--tmpfs', '/tmp/.X11-unix', '--remount-ro', '/tmp/.X11-unix'];
  const script = 'xterm -T Here 2>/dev/null & shotbox wait window Here && shotbox windows --json';
  const { stdout } = await execa('bwrap', [...readOnly, shotboxPath, 'run', '--', 'sh', '-c', script]);
  expect(JSON.parse(stdout)).toMatchObject([{ title: 'Here' }]);
});
