import { chmodSync, copyFileSync, mkdirSync } from 'node:fs';
import { execa } from 'execa';
import { expect } from 'vitest';
import { readPng } from '@shotbox/pixels';

/** Takes a picture with a project's `shotbox`, as an ordinary user, while the one inside the session does the waiting. */
export async function expectShootToWork(project: string) {
  const work = `${project}/work`;
  mkdirSync(work);
  chmodSync(work, 0o777);
  // Node itself may be in a home that another user cannot enter.
  copyFileSync(process.execPath, `${work}/node`);
  const script = 'xterm -bg blue -e sleep 600 & shotbox wait window app=xterm && id -u > uid && wait';
  const args = ['shoot', 'x.png', '--a11y', '--wait', 'file:uid', '--window', 'app=xterm', '--', 'sh', '-c', script];
  const user = process.getuid!() === 0 ? { uid: 65_534, gid: 65_534 } : {};
  const env = { PATH: `${work}:/usr/bin:/bin` };
  const shotbox = (args: string[]) =>
    execa(`${project}/node_modules/.bin/shotbox`, args, { cwd: work, env, extendEnv: false, ...user });
  await shotbox(args);
  expect((await execa('cat', [`${work}/uid`])).stdout).not.toBe('0');
  const { data, width } = await readPng(`${work}/x.png`);
  expect([...data.subarray((50 * width + 50) * 4).subarray(0, 3)]).toEqual([0, 0, 255]);

  const sandboxed = 'xterm -T Boxed -e sleep 600 & shotbox wait window Boxed && shotbox windows';
  expect((await shotbox(['run', '--no-network', '--', 'sh', '-c', sandboxed])).stdout).toContain('"Boxed"');
}
