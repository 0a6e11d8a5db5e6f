import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { tempDir } from '../../../test/support/scratch.js';
import { hideControllers } from '../src/internal.js';
import { uinputError } from '../src/requirements.js';

test('under bubblewrap, no way to a controller opens, and other devices still do', () => {
  const dev = tempDir();
  const files = ['input/event3', 'hidraw0', 'hidraw12', 'uhid', 'uinput', 'usb/hiddev0', 'bus/usb/001/002', 'usb/lp0'];
  for (const file of files) {
    mkdirSync(dirname(join(dev, file)), { recursive: true });
    writeFileSync(join(dev, file), '');
  }
  const opened = ['sh', '-c', 'for file; do if cat "$file" 2>/dev/null; then echo "$file"; fi; done', 'sh', ...files];
  const options = ['--dev-bind', '/', '/', ...hideControllers(dev), '--chdir', dev];
  expect(execFileSync('bwrap', [...options, ...opened], { encoding: 'utf8' })).toBe('usb/lp0\n');
});

test.each([
  ['ENOENT', /this machine lacks\n.*modprobe uinput/],
  ['EACCES', /write access to \/dev\/uinput: permission denied\n.*setfacl/],
])('%s from uinput says why and what to do', (code, message) => {
  expect(uinputError({ code }).message).toMatch(message);
});
