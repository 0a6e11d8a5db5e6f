import { expect, test } from 'vitest';
import { openTerminal } from './open-terminal.js';

test('a slow session waits that much longer for a frame to end', async () => {
  const { terminal } = await openTerminal({ slow: 10 });
  const program = await terminal.spawn([
    'sh',
    '-c',
    `printf '\\033[?2026hhalf'; sleep 2.5; printf ' and whole\\033[?2026l'; exec cat`,
  ]);
  await expect.poll(() => program.output()).toContain('half');
  expect(await terminal.text()).toBe('half and whole');
});
