import { lstatSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { once } from 'node:events';
import { Seal } from '@shotbox/seal';
import { childrenOf } from '@shotbox/seal/internal';
import { afterEach, expect, test, vi } from 'vitest';
import { patience, Stage } from '../../../test/support/contract/stage.js';
import { tempDir } from '../../../test/support/scratch.js';
import { startX11 } from '../src/index.js';
import { DisplaySocket } from '../src/server/socket.js';
import { run, withManager } from './start.js';

const size = { width: 200, height: 100 };
const socketOf = ({ display }: Stage) => `/tmp/.X11-unix/X${display.env.DISPLAY!.slice(1)}`;
const isThere = (path: string) => lstatSync(path, { throwIfNoEntry: false }) !== undefined;

afterEach(() => vi.unstubAllEnvs());

test('only those with the cookie get in, and the pointer starts in the corner', async () => {
  await using stage = await Stage.open(withManager, size);
  expect((await run(stage, ['xdpyinfo'])).output).toMatch(/dimensions: +200x100 pixels/);
  expect(await run(stage, ['env', 'XAUTHORITY=/dev/null', 'xdpyinfo'])).toMatchObject({
    status: 1,
    output: expect.stringContaining('Authorization required'),
  });
  expect(await stage.display.pointer.position()).toEqual({ x: 199, y: 99 });
});

test('16 starts at once get 16 displays, and leave no socket', async () => {
  const widths = Array.from({ length: 16 }, (_, index) => 100 + index);
  const stages = await Promise.all(widths.map((width) => Stage.open(withManager, { width, height: 50 })));
  try {
    await Promise.all(stages.map(({ display }, index) => display.clipboard.set(`text ${index}`, patience())));
    const seen = await Promise.all(stages.map((stage) => run(stage, ['xclip', '-o', '-selection', 'clipboard'])));
    expect(seen.map(({ output }) => output)).toEqual(widths.map((_, index) => `text ${index}`));
  } finally {
    await Promise.all(stages.map((stage) => stage[Symbol.asyncDispose]()));
  }
  expect(stages.map(socketOf).filter(isThere)).toEqual([]);
});

test('a server that was killed outright leaves no socket', async () => {
  const stage = await Stage.open(withManager, size);
  process.kill(childrenOf(stage.seal.keeperPid)[0]!, 'SIGKILL');
  await expect.poll(() => stage.display.lost.reason?.message).toMatch(/Xvfb .*SIGKILL/);
  await stage[Symbol.asyncDispose]();
  expect(isThere(socketOf(stage))).toBe(false);
});

test('a number is passed over when its socket file is there, as one from another network namespace would be', async () => {
  await using seal = await Seal.create();
  const taken = await DisplaySocket.claim(seal);
  taken[Symbol.dispose]();
  // Bound under another name, so that nothing but the file tells of it.
  const other = createServer().listen(`${seal.runtimeDir}/other`);
  await once(other, 'listening');
  symlinkSync(`${seal.runtimeDir}/other`, taken.path);
  let next = taken.displayNumber;
  using socket = await DisplaySocket.claim(seal, () => next++);
  expect(socket.displayNumber).toBeGreaterThan(taken.displayNumber);
  expect(statSync(taken.path).isSocket()).toBe(true);
  other.close();
});

test('a server that dies as it starts is reported with its words, and its claim is given up', async () => {
  const bin = tempDir();
  writeFileSync(`${bin}/Xvfb`, `#!/bin/sh\necho "$1" > ${bin}/number\necho 'no screens found' >&2\nexit 1\n`, {
    mode: 0o755,
  });
  vi.stubEnv('PATH', `${bin}:${process.env.PATH}`);
  await using seal = await Seal.create();
  await expect(startX11(seal, { size })).rejects.toMatchObject({
    code: 'start-failed',
    message: expect.stringContaining('no screens found'),
  });
  expect(isThere(`/tmp/.X11-unix/X${readFileSync(`${bin}/number`, 'utf8').trim().slice(1)}`)).toBe(false);
});

test('a missing server names its package, and a screen past the limit is refused', async () => {
  await using seal = await Seal.create();
  await expect(startX11(seal, { size: { width: 8193, height: 1 } })).rejects.toMatchObject({ code: 'limit' });
  vi.stubEnv('PATH', tempDir());
  await expect(startX11(seal, { size })).rejects.toThrow('sudo apt install xvfb');
});
