import { readFileSync } from 'node:fs';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { shotboxPath, workplace } from '../support/cli.js';
import { fullOnly } from '../support/full.js';
import { root } from '../support/scratch.js';
import { colourAt } from '../support/web.js';

test.each<[string, string[]]>([['x11', []], ...fullOnly<[string, string[]]>(['wayland', ['--wayland']])])(
  'the example game draws with OpenGL on %s, and is won by held keys',
  async (driver, flags) => {
    const { dir, ok } = workplace();
    expect(await ok('run', ...flags, '--', `${root}examples/sdl-game/play-keys.sh`)).toBe(
      `drawing with opengl on ${driver}`,
    );
    const picture = readFileSync(`${dir}/out/coins.png`);
    expect([await colourAt(picture, 240, 160), await colourAt(picture, 20, 300)]).toEqual(['#186038', '#60c8ff']);
  },
);

test('without uinput, --gamepads and doctor say why and how to get it', async () => {
  const { env } = workplace();
  const withoutUinput = (...args: string[]) =>
    execa('bwrap', ['--bind', '/', '/', '--dev', '/dev', shotboxPath, ...args], { env, reject: false });
  expect(await withoutUinput('run', '--gamepads', '1', '--', 'true')).toMatchObject({
    exitCode: 125,
    stderr: expect.stringMatching(/^shotbox: gamepads need \/dev\/uinput.*\n.*sudo modprobe uinput/),
  });
  expect((await withoutUinput('doctor')).stdout).toMatch(/^missing +--gamepads .*modprobe uinput/m);
});

test('a pad command in a session with none names the option', async () => {
  const { run } = workplace();
  expect(await run(['run', '--', 'shotbox', 'pad', 'press', 'a'])).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('start it with --gamepads 1'),
  });
});
