// What differs between the toolkits and servers of Debian 12 and 13. It runs on both.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Session } from 'shotbox';
import { forms, patiently } from '../a11y/programs.js';
import { workplace } from '../support/cli.js';
import { systemPython } from '../support/scratch.js';

const fixture = (name: string) => `${import.meta.dirname}/fixtures/${name}`;
const onDebian13 = /^VERSION_CODENAME=trixie$/m.test(readFileSync('/etc/os-release', 'utf8')) ? [[]] : [];

test.each([
  { version: '3', kind: 'wish', height: 800, button: 'Bottom' },
  { version: '4', kind: 'wish', height: 800, button: 'Bottom' },
  { version: '3', kind: 'minimum', height: 1000, button: 'Top' },
  { version: '4', kind: 'minimum', height: 1000, button: 'Top' },
])(
  'on Wayland, a GTK $version dialog whose $kind is too tall is $height high',
  async ({ version, kind, height, button }) => {
    await using session = await Session.start({ wayland: true, a11y: true });
    const program = await session.spawn([systemPython, fixture('tall.py'), version, kind]);
    await session.a11y.click(button, patiently);
    await expect.poll(() => program.output()).toContain(`clicked ${button}`);
    expect((await session.windows()).find(({ title }) => title === 'Tall')).toMatchObject({ y: 0, height });
  },
);

test.each([{ sandbox: false }, { sandbox: true }])(
  'programs that start together on Wayland all have trees %j',
  async (options) => {
    await using session = await Session.start({ wayland: true, a11y: true, ...options });
    const commands = [forms.qt5, forms.qt5, forms.qt5, forms.qt6, forms.gtk3, forms.gtk4];
    await Promise.all(commands.map((command) => session.spawn(command)));
    await expect.poll(async () => (await session.windows()).length, { timeout: 90_000 }).toBe(commands.length);
    for (const { id } of await session.windows()) await session.wait.node('Ask', { window: id, ...patiently });
  },
);

test('a sandboxed program can run bubblewrap as glycin does', async () => {
  const nested = 'bwrap --unshare-all --die-with-parent --ro-bind / / --dev /dev --tmpfs /tmp echo nested'.split(' ');
  expect(await workplace().ok('run', '--sandbox', '--', ...nested)).toBe('nested');
});

// Debian 12 has no glycin.
test.each(onDebian13)('glycin loads a picture under --sandbox', async () => {
  const { ok } = workplace();
  await ok('run', '--screen', '320x200', '--', 'shotbox', 'capture', 'a.png');
  expect(await ok('run', '--sandbox', '--', systemPython, fixture('glycin.py'), 'a.png')).toBe('320x200');
});
