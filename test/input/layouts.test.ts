// Text and chords mean the same whatever layout and locks a program has set.
import { describe, expect, test } from 'vitest';
import { fullOnly } from '../support/full.js';
import { probeCommand, type Toolkit } from '../support/probe.js';
import { sharedSession, type Place } from './field.js';

const text = 'lazy/Quiz_7@é^`~{€}<|ЖжñÜ.,';

describe.each<Place>(['x11', ...fullOnly<Place>('xwayland')])('on %s', (place) => {
  const { session, field, open } = sharedSession(place);
  const setLayout = async (layout: string) =>
    expect(await session().run(['setxkbmap', '-option', '', '-option', 'grp:sclk_toggle', layout])).toMatchObject({
      status: 0,
    });

  test.each([['de', 0], ['us,ru', 1], ...fullOnly<[string, number]>(['fr', 0], ['ru', 0], ['us,de,fr', 2])])(
    'with the layout %s in group %i',
    async (layout, group) => {
      const probe = await field();
      await setLayout(layout);
      for (let at = 0; at < group; at++) await session().keyboard.press('ISO_Next_Group');
      await session().keyboard.type(text);
      await expect.poll(() => probe.text()).toBe(text);

      await session().keyboard.press(['ctrl+a', 'z', 'A', '1', '@', '/', 'shift+q', 'Cyrillic_zhe']);
      await expect.poll(() => probe.text()).toBe('zA1@/Qж');
      await session().keyboard.press('ctrl+z');
      await expect.poll(() => probe.last('key')).toEqual({ name: 'z', control: true });
    },
  );

  test('a letter that was lent for a shortcut leaves the next layout alone', async () => {
    const probe = await field();
    await setLayout('ru');
    await session().keyboard.press('ctrl+a');
    await setLayout('us');
    await session().keyboard.type('éa');
    await expect.poll(() => probe.text()).toBe('éa');
    expect((await session().run(['xkbcomp', '-xkb', session().env.DISPLAY!, '-'])).output).not.toContain('Cyrillic_ef');
  });

  test.each<Toolkit>(['qt', ...fullOnly<Toolkit>('gtk4', 'tk', 'xterm')])(
    '%s gets its text in French',
    async (toolkit) => {
      const probe = await open((title) => ['env', 'QT_QPA_PLATFORM=xcb', ...probeCommand({ toolkit, title })]);
      await setLayout('fr');
      await session().keyboard.type(`${text}\n`);
      await expect.poll(() => probe.text()).toBe(`${text}\n`);
    },
  );
});

describe.each<Place>(['x11', ...fullOnly<Place>('wayland', 'xwayland')])('locks and held keys on %s', (place) => {
  const { session, field } = sharedSession(place);

  test('Caps Lock and Num Lock change neither text nor the keypad', async () => {
    const probe = await field();
    await session().keyboard.press(['Caps_Lock', 'Num_Lock']);
    await session().keyboard.type(text);
    await session().keyboard.press(['KP_Home', 'KP_7', 'z', 'Caps_Lock', 'Num_Lock', 'z']);
    await expect.poll(() => probe.text()).toBe(`7Zz${text}`);
  });

  test('text is refused while Ctrl is left down', async () => {
    const probe = await field();
    await session().keyboard.down('ctrl');
    await expect(session().keyboard.type('lost')).rejects.toMatchObject({ code: 'not-actionable', sent: false });
    await session().keyboard.up('ctrl');
    await session().keyboard.type('kept');
    await expect.poll(() => probe.text()).toBe('kept');
  });
});
