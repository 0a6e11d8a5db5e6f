import { decodePng } from '@shotbox/pixels';
import { expect, test } from 'vitest';
import { Session } from 'shotbox';
import { workplace } from '../support/cli.js';
import { probeCommand, reportsIn } from '../support/probe.js';

test("--xephyr shows a sealed session in a window on the caller's display", async () => {
  // It stands in for a desktop, and one whose keyboard is not American.
  await using desktop = await Session.start({ screen: '800x600' });
  expect(await desktop.run(['setxkbmap', 'fr'])).toMatchObject({ status: 0 });
  const { ok, run } = workplace({ DISPLAY: desktop.env.DISPLAY!, XAUTHORITY: desktop.env.XAUTHORITY! });
  const name = await ok('start', '--xephyr', '--screen', '640x480');
  const pid = await ok('spawn', '--session', name, '--', ...probeCommand({ title: 'Nested' }));
  const last = async (kind: string) => reportsIn(await ok('--session', name, 'logs', pid), kind).at(-1);
  await ok('--session', name, 'wait', 'window', 'Nested');

  const windows = await desktop.windows();
  expect(windows).toMatchObject([{ title: 'shotbox', width: 640, height: 480 }]);
  const corner = async () => [...(await decodePng(await desktop.capture())).data.subarray(0, 3)];
  await expect.poll(corner).toEqual([255, 0, 0]);

  // What a person does in the window reaches the program, and shotbox's own typing is still exact afterwards.
  await desktop.mouse.click(20, 30);
  await expect.poll(() => last('button')).toMatchObject({ x: 20, y: 30, down: false });
  await desktop.keyboard.press('Return');
  await expect.poll(() => last('text')).toEqual({ text: '\n' });
  await ok('--session', name, 'type', 'qwaz 1! éЖ');
  await expect.poll(() => last('text')).toEqual({ text: '\nqwaz 1! éЖ' });

  await ok('stop', name);
  await expect.poll(() => desktop.windows()).toEqual([]);
  expect(await run(['run', '--xephyr', '--', 'true'], { env: { DISPLAY: '' } })).toMatchObject({
    exitCode: 125,
    stderr: expect.stringContaining('DISPLAY is not set'),
  });
});
