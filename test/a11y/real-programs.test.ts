// Jobs in real programs, by name alone.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Session } from 'shotbox';
import { workplace } from '../support/cli.js';
import { inFull } from '../support/full.js';
import { patiently } from './programs.js';

test('mousepad saves what was typed under a new name, from the shell', async () => {
  const { dir, ok } = workplace();
  const inSession = (...args: string[]) => ok('--session', 'pad', ...args, '--timeout', '60');
  const path = join(dir, 'my notes.txt');
  await ok('start', '--name', 'pad', '--a11y');
  await ok('spawn', '--session', 'pad', '--', 'mousepad');
  await inSession('wait', 'node', 'File');
  await inSession('type', 'Grüße, mousepad');
  await inSession('a11y', 'menu', 'File', 'Save As...');
  await inSession('a11y', 'fill', 'Name:?', path, '--window', 'Save As');
  await inSession('a11y', 'click', 'Save');
  await inSession('wait', 'window', '.*my notes.txt - Mousepad');
  expect(readFileSync(path, 'utf8')).toBe('Grüße, mousepad');
});

test.each(inFull)('gnome-text-editor opens its preferences from the menu, and its text area has no name', async () => {
  await using session = await Session.start({ a11y: true });
  await session.spawn(['gnome-text-editor']);
  const window = 'Text Editor';
  await session.getByRole('text', { window }).fill('one\n  two\nthree', patiently);
  await expect(session.a11y.lint({ window })).resolves.toContainEqual(
    expect.objectContaining({ role: 'text', name: '' }),
  );
  await session.getByRole('button', { name: 'Menu', window }).click();
  await session.getByRole('menu item', { name: 'Preferences' }).click();
  expect(await session.wait.window('Preferences')).toMatchObject({ title: 'Preferences' });
});

test('featherpad keeps a preference that was ticked', async () => {
  await using session = await Session.start({ a11y: true });
  await session.spawn(['featherpad']);
  await session.a11y.menu(['Options', 'Preferences'], patiently);
  await session.getByRole('check box', { name: 'Do not show toolbar' }).check();
  await session.getByRole('button', { name: 'Close', window: 'Preferences' }).click();
  const config = join(session.home, '.config/featherpad/fp.conf');
  await session.wait.file(config);
  await expect.poll(() => readFileSync(config, 'utf8')).toContain('noToolbar=true');
});
