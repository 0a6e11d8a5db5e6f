import { expect, test } from 'vitest';
import { probeKeys } from '../probe.js';
import { freshProbe, patience, type Stage } from './stage.js';

export function grabsContract(stage: () => Stage) {
  const probe = freshProbe(stage);
  const grabs = () => stage().display.grabs!();

  test("an open menu is its program's grab of both devices, until it closes", async () => {
    expect(await grabs()).toEqual({});
    await stage().mouse.click(await stage().pointIn(probe(), { x: 50, y: 50 }), {}, patience());
    await stage().press(probeKeys.menu);
    const held = { pid: probe().pid };
    await expect.poll(grabs).toMatchObject({ pointer: held, keyboard: held });
    await stage().press('Escape');
    await expect.poll(grabs).toEqual({});
  });

  test('a button that is held down is no grab, and asking disturbs no program', async () => {
    await stage().mouse.click(await stage().pointIn(probe(), { x: 50, y: 50 }), { state: 'down' }, patience());
    await stage().drain();
    await probe().forget();
    expect(await grabs()).toEqual({});
    await stage().mouse.releaseAll();
    await expect.poll(() => probe().last('button')).toMatchObject({ down: false });
    expect(await probe().reports('focus')).toEqual([]);
  });
}
