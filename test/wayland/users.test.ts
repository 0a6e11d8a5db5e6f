// Sway 1.7 will not run as root. A user namespace lets these tests be any user, whoever runs them.
import { chmodSync, chownSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { prepareSocketFolder } from '@shotbox/display-x11/internal';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { shotboxPath, workplace } from '../support/cli.js';
import { tempDir } from '../support/scratch.js';

const job =
  'xterm -T X -e sh -c "read line; echo \\$line > out" & shotbox wait window X && shotbox type "Zoë\n" && wait && cat out';
const runJob = ['run', '--xwayland', '--', 'sh', '-c', job];

async function shotboxBy(wrapper: string[], args: string[], { userNamespaces = true } = {}) {
  const { dir, env } = workplace();
  const tools = tempDir();
  const refusal = '#!/bin/sh\necho "unshare: Operation not permitted" >&2; exit 1\n';
  if (!userNamespaces) writeFileSync(join(tools, 'unshare'), refusal, { mode: 0o755 });
  const [file, ...rest] = [...wrapper, 'env', `PATH=${tools}:${process.env.PATH}`, shotboxPath, ...args];
  const { exitCode, all } = await execa(file!, rest, { cwd: dir, env, reject: false, all: true, stdin: 'ignore' });
  return { exitCode, output: all };
}

const isRoot = process.getuid?.() === 0;
const ordinaryUser = isRoot ? ['unshare', '--user', '--map-user=1234', '--map-group=1234'] : [];
const rootAlone = ['unshare', '--user', '--map-root-user'];
const typed = { exitCode: 0, output: expect.stringMatching(/Zoë$/) };

test('an ordinary user needs no user namespace', async () => {
  expect(await shotboxBy(ordinaryUser, runJob, { userNamespaces: false })).toEqual(typed);
});

// Only the real root can become another user.
test.runIf(isRoot)('root with no user namespaces runs sway as nobody', async () => {
  expect(await shotboxBy([], runJob, { userNamespaces: false })).toEqual(typed);
});

test('a root that can do neither is told why, and so is doctor', async () => {
  for (const args of [runJob, ['doctor']]) {
    const { output } = await shotboxBy(rootAlone, args, { userNamespaces: false });
    expect(output).toMatch(/user namespaces and changing user are forbidden.*not permitted.*ordinary user/s);
  }
});

test("Xwayland leaves another server's socket file alone", async () => {
  // In a mount namespace, on a socket folder of this test's own.
  const folder = '/tmp/.X11-unix';
  const script = `mkdir -p ${folder} && mount -t tmpfs none ${folder} && echo kept > ${folder}/X0 && "$@" && cat ${folder}/X0`;
  const apart = [...rootAlone, '--mount', 'sh', '-c', script, 'sh'];
  expect(await shotboxBy(apart, ['run', '--xwayland', '--', 'printenv', 'DISPLAY'])).toEqual({
    exitCode: 0,
    output: expect.stringMatching(/^:[1-9]\d*\nkept$/),
  });
});

// Only the real root can give a folder away.
test.runIf(isRoot)('a socket folder that another user made is named as the cause', async () => {
  const theirs = tempDir();
  chmodSync(theirs, 0o1777);
  chownSync(theirs, 4321, 4321);
  prepareSocketFolder();
  const apart = [...rootAlone, '--mount', 'sh', '-c', 'mount --bind "$0" /tmp/.X11-unix && "$@"', theirs];
  expect(await shotboxBy(apart, ['run', '--xwayland', '--', 'true'])).toEqual({
    exitCode: 125,
    output: expect.stringMatching(/belongs to another user.*sudo chown root \/tmp\/\.X11-unix/s),
  });
});
