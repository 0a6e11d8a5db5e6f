import { limits } from '@shotbox/core/internal';
import { expect, test } from 'vitest';
import { patience, Stage, type StartDisplay } from './stage.js';

export function clipboardContract(stage: () => Stage, start: StartDisplay) {
  const get = (from = stage()) => from.display.clipboard.get(patience());
  const set = (text: string) => stage().display.clipboard.set(text, patience());

  test('it starts empty', async () => {
    await using unused = await Stage.open(start);
    expect(await get(unused)).toBe('');
  });

  test.each(['gtk3', 'gtk4'] as const)('%s pastes what was set, and what it copies is got', async (toolkit) => {
    await using probe = await stage().probe({ toolkit });
    await set('Grüße\n日本 😀');
    await stage().press('ctrl+v');
    await expect.poll(() => probe.text()).toBe('Grüße\n日本 😀');
    await stage().type('!');
    await stage().press('ctrl+a', 'ctrl+c');
    expect(await get()).toBe('Grüße\n日本 😀!');
  });

  test('it can be emptied, and refuses too much without losing what it had', async () => {
    await set('kept');
    await expect(set('x'.repeat(limits.clipboardBytes + 1))).rejects.toMatchObject({ code: 'limit' });
    expect(await get()).toBe('kept');
    await set('');
    expect(await get()).toBe('');
  });
}
