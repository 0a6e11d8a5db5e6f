// Programs that will not start here for a reason of the machine's, and what is said of them.
import { symlinkSync, writeFileSync } from 'node:fs';
import { execa } from 'execa';
import { expect, onTestFinished, test, vi } from 'vitest';
import { findChromium } from '@shotbox/browser';
import { adviceOn } from '@shotbox/seal/internal';
import { connect } from '../mcp/agent.js';
import { shotboxPath, workplace } from '../support/cli.js';
import { inFull } from '../support/full.js';
import { tempDir } from '../support/scratch.js';

const withStack = `echo '[1:1:FATAL:zygote.cc(1)] No usable sandbox! Update.' >&2; seq -f '#%g 0x55d0c0de0000 <unknown>' 200 >&2; exit 1`;

function adviceFor(uid: number, output: string, sandboxed = false) {
  const getuid = vi.spyOn(process, 'getuid').mockReturnValue(uid);
  onTestFinished(() => getuid.mockRestore());
  return adviceOn(output, { sandboxed, shown: output }).join('\n');
}

/** Runs shotbox, offline, in a user namespace as the given user, with these options of bubblewrap. */
function shotboxAs(uid: number, options: string[], args: string[]) {
  const { dir, env } = workplace();
  const bwrap = ['--dev-bind', '/', '/', '--unshare-user', '--unshare-net', '--uid', String(uid), ...options];
  return execa('bwrap', [...bwrap, shotboxPath, ...args], { cwd: dir, env, reject: false });
}

test.each([
  'VLC is not supposed to be run as root. Sorry.',
  'Running as root without --no-sandbox is not supported.',
  "Please don't start this as the superuser",
  '"root" execution of the server is not permitted.',
])('root is pointed to --sandbox by %j', (output) => {
  expect(adviceFor(0, output)).toContain('--sandbox runs it as an ordinary user');
  expect(adviceFor(0, output, true)).toContain('run shotbox as an ordinary user');
  expect(adviceFor(1000, output)).toBe('');
});

test.each(['cannot open /root/notes', 'cannot bind: must be run as root', 'running as root', 'no root window'])(
  '%j gets no advice',
  (output) => expect(adviceFor(0, output)).toBe(''),
);

test('shoot says that a snap cannot start', async () => {
  const script = 'echo /user.slice/session-1.scope is not a snap cgroup >&2; exit 1';
  const { stderr } = await workplace().run(['shoot', 'a.png', '--', 'sh', '-c', script]);
  expect(stderr).toContain('a snap cannot start in a session');
});

test('launch keeps the line that a stack trace buries, and gives its cure', async () => {
  await using agent = await connect([]);
  expect(await agent.refusal('launch', { program: 'sh', args: [withStack] })).toMatch(
    /it said: "No usable sandbox! Update."\n.*apparmor_restrict_unprivileged_userns=0.*--no-sandbox/,
  );
});

test('page goes on to a browser that starts', async () => {
  const bin = tempDir();
  writeFileSync(`${bin}/chromium`, `#!/bin/sh\n${withStack}`, { mode: 0o755 });
  symlinkSync(findChromium(), `${bin}/google-chrome`);
  const { dir, ok } = workplace({ PATH: `${bin}:${process.env.PATH}`, SHOTBOX_CHROMIUM: '' });
  writeFileSync(`${dir}/page.html`, '<title>Second choice</title>');
  expect(await ok('page', 'a.png', './page.html')).toContain('Second choice');
});

test.each(inFull)('Chromium, started by root through a shell, is pointed to --sandbox', async () => {
  const { stderr } = await shotboxAs(
    0,
    ['--tmpfs', '/tmp/.X11-unix'],
    ['shoot', 'a.png', '--', 'sh', '-c', 'chromium'],
  );
  expect(stderr).toMatch(/Running as root[^]*--sandbox runs it as an ordinary user/);
});

test.each(inFull)('with no user namespaces, doctor and page agree, and their cure works', async () => {
  const page = `${tempDir()}/page.html`;
  writeFileSync(page, '<title>Cured</title>');
  const run = (args: string[], ...more: string[]) => shotboxAs(1000, ['--disable-userns', ...more], args);
  const cure = ['--setenv', 'SHOTBOX_CHROMIUM_SANDBOX', '0'];

  const { stdout } = await run(['doctor']);
  expect(stdout).toMatch(/^missing +page .*SHOTBOX_CHROMIUM_SANDBOX=0$/m);
  expect(stdout).toMatch(/^missing +--sandbox/m);
  expect((await run(['page', 'a.png', page])).stderr).toMatch(/No usable sandbox[^]*SHOTBOX_CHROMIUM_SANDBOX=0/);
  expect((await run(['doctor'], ...cure)).stdout).toMatch(/^ok +page/m);
  expect((await run(['page', 'a.png', page], ...cure)).stdout).toContain('Cured');
});
