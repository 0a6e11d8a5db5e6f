import { setTimeout as pause } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Stage } from '../../../test/support/contract/stage.js';
import { wayland } from './start.js';

test('the last of two resizes wins, wherever in the drawing of the first it falls', async () => {
  await using stage = await Stage.open(wayland);
  await using probe = await stage.probe();
  const { id } = await stage.window(probe.title);
  for (let gapMs = 0; gapMs < 30; gapMs++) {
    const wanted = { width: 420 + gapMs, height: 320 };
    await stage.display.windows.resize(id, { width: 600 + gapMs, height: 500 });
    await pause(gapMs);
    await stage.display.windows.resize(id, wanted);
    await expect.poll(() => probe.last('size'), { message: `after ${gapMs} ms` }).toEqual(wanted);
    await stage.drain();
    await stage.window(probe.title, ({ width }) => width === wanted.width);
  }
});
