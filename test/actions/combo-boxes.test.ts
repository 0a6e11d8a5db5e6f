import { expect, test } from 'vitest';
import { Session } from 'shotbox';
import { patiently } from '../a11y/programs.js';
import { a11yFixture, chromiumOn } from '../support/accessible-desktop.js';
import { fullOnly, inFull } from '../support/full.js';
import { systemPython } from '../support/scratch.js';

test.each([['qt5', false], ...fullOnly(['qt6', false], ['gtk3', false], ['qt5', true])] as const)(
  'a combo box of %s takes text or an option (Wayland: %s)',
  async (toolkit, wayland) => {
    await using session = await Session.start({ a11y: true, wayland });
    const program = await session.spawn([systemPython, a11yFixture('combo-boxes.py'), toolkit]);
    await session.wait.node('Book', patiently);
    const { a11y } = session;

    // One would complete it to "Oslo", and the other opens a list over the button.
    expect(await a11y.fill('From', 'Os')).toMatchObject({ outcome: 'confirmed' });
    await a11y.fill('Via', 'Oslo');
    expect(await a11y.set('To', 'Ber')).toMatchObject({ outcome: 'confirmed' });
    await a11y.click('Book');
    await expect.poll(() => program.output()).toContain('booked Os Ber Oslo\n');

    await a11y.select('From', 'Bern');
    await a11y.set('Zoom', '150');
    await a11y.click('Book');
    await expect.poll(() => program.output()).toContain('zoom 150\nbooked Bern Ber Oslo\n');
  },
);

test.each(inFull)("a page's combo box takes text, and the suggestion that says the same is chosen", async () => {
  await using session = await Session.start({ a11y: true });
  await session.spawn(chromiumOn(a11yFixture('combo-boxes.html')));
  await session.wait.node('Book', patiently);
  await session.a11y.fill('From', 'Ber');
  await session.a11y.fill('To', 'Bergen');
  await session.a11y.click('Book');
  await expect.poll(async () => (await session.windows())[0]?.title).toBe('Booked Ber Bergen');
});
