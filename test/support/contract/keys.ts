import { expect, test } from 'vitest';
import { probeKeys } from '../probe.js';
import { patience, sharedProbe, type Stage } from './stage.js';

export function keysContract(stage: () => Stage) {
  const probe = sharedProbe(stage);
  const leave = (state: 'down' | 'up', ...chords: string[]) => stage().keyboard.press(chords, { state }, patience());
  /** A held key repeats as presses with no release between. */
  const withoutRepeats = async () => (await probe().keys()).filter((key, index, all) => key !== all[index - 1]);

  test('a chord goes down in order and up in reverse, with its modifiers on', async () => {
    await stage().press('ctrl+alt+k');
    await expect.poll(withoutRepeats).toEqual(['+Control_L', '+Alt_L', '+k', '-k', '-Alt_L', '-Control_L']);
    expect(await probe().reports('key')).toContainEqual({ name: 'k', down: true, held: ['control', 'alt'] });
  });

  test.each([
    'Return',
    'Left',
    'Page_Down',
    'F12',
    'F20',
    'KP_Enter',
    'KP_7',
    'less',
    'eacute',
    'Cyrillic_zhe',
    'AudioPlay',
  ])('the key %s arrives by that name', async (name) => {
    await stage().press(name === 'AudioPlay' ? 'XF86AudioPlay' : name);
    await expect.poll(() => probe().keys()).toContain(`+${name}`);
  });

  test('more keys are pressed than the layout has spare ones', async () => {
    const letters = Array.from({ length: 120 }, (_, index) => String.fromCodePoint(0x4e00 + index));
    await stage().press(...letters);
    await expect.poll(() => probe().text()).toBe(letters.join(''));
  });

  test('a held key repeats until it is let go', async () => {
    await leave('down', 'w');
    await expect.poll(() => probe().text()).toMatch(/^w{3,}$/);
    await leave('up', 'w');
    await expect.poll(async () => (await probe().keys()).at(-1)).toBe('-w');
  });

  test('a held modifier stays down through typing', async () => {
    await leave('down', 'shift');
    await stage().type('Bé');
    await stage().press('a');
    await expect.poll(() => probe().text()).toMatch(/^B[éÉ]A$/);
    expect(await probe().keys()).not.toContain('-Shift_L');
  });

  test.each([
    ['Right', 'añb'],
    ['q', 'aqb'],
    ['ntilde', 'añéb'],
  ])('%s stays down while %j is typed', async (key, text) => {
    await leave('down', key);
    await stage().type(text);
    await expect.poll(() => probe().keys()).toContain('-b');
    await expect.poll(() => probe().text()).toContain(text);
    await probe().forget();
    await leave('up', key);
    await expect.poll(() => probe().keys()).toContain(`-${key}`);
  });

  test('Caps Lock does not change typed text, and is still on afterwards', async () => {
    await stage().press('Caps_Lock');
    await stage().type('aB éÉ ж1');
    await stage().press('z', 'Caps_Lock', 'z');
    await expect.poll(() => probe().text()).toBe('aB éÉ ж1Zz');
  });

  test('drain returns only when the program has handled the input', async () => {
    await using slow = await stage().probe();
    await stage().press(probeKeys.work);
    process.kill(slow.pid, 'SIGKILL');
    await expect.poll(() => slow.reports('worked')).toHaveLength(1);
  });
}
