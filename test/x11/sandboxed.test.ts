import { decodePng } from '@shotbox/pixels';
import { expect, test } from 'vitest';
import { Session } from 'shotbox';

test('a sandboxed program is offered no shared memory, and is captured all the same', async () => {
  await using session = await Session.start({ network: false, screen: '300x200' });
  const { output } = await session.run(['xdpyinfo']);
  expect(output).toContain('XTEST');
  expect(output).not.toContain('MIT-SHM');
  await session.spawn(['xterm', '-bg', '#123456', '-geometry', '80x24', '-e', 'cat']);
  const lastPixel = async () => [...(await decodePng(await session.capture())).data.subarray(-4)];
  await expect.poll(lastPixel).toEqual([0x12, 0x34, 0x56, 0xff]);
});
