import { Session } from 'shotbox';
import { expect, test } from 'vitest';
import { a11yFixture } from '../support/accessible-desktop.js';
import { systemPython } from '../support/scratch.js';
import { forms, patiently } from './programs.js';

const toolkits = [
  { name: 'GTK 4.8', python: systemPython, version: '4', hidesToggles: true },
  { name: 'GTK 3', python: systemPython, version: '3', hidesToggles: false },
  { name: 'a current GTK 4', python: forms.currentGtk4[0]!, version: '4', hidesToggles: false },
];

test.each(toolkits)(
  'in $name, select and set succeed only where they took',
  async ({ python, version, hidesToggles }) => {
    await using session = await Session.start({ a11y: true });
    const program = await session.spawn([python, a11yFixture('gtk-choices.py'), version]);
    const briefly = { timeoutMs: 2500 };
    await session.a11y.select('Fruit', 'Pear', patiently);
    await expect(session.a11y.select('Fruit', 'Sold out', briefly)).rejects.toThrow('did not become selected');
    await session.a11y.select('Toppings', 'Nuts');
    await session.a11y.select('Toppings', 'Nuts');
    await session.wait.node('Nuts', { state: 'selected' });
    await session.a11y.select('Actions', 'Slice');

    for (const value of ['on', 'on', 'off']) await session.a11y.set('Bold', value);
    await expect(session.a11y.set('Erase', 'on', briefly)).rejects.toThrow(
      hidesToggles ? 'it was clicked, and may be a plain button' : 'is not something that is checked',
    );
    const done = async () => (await program.output()).match(/(?<=^(?:clicked|activated) ).*/gm);
    await expect.poll(done).toEqual(['Pear', 'Sold out', 'Slice', 'Bold', 'Bold', ...(hidesToggles ? ['Erase'] : [])]);
  },
);

test.each(toolkits)("in $name, a plain drop-down's option and a tree view's rows are reached", async (toolkit) => {
  await using session = await Session.start({ a11y: true });
  const program = await session.spawn([toolkit.python, a11yFixture('gtk-views.py'), toolkit.version]);
  const option = toolkit.version === '3' ? 'Shade 60' : 'Green';
  await session.a11y.select('Colour:', option, patiently);
  await expect.poll(() => program.output()).toContain(`colour ${option}`);
  expect((await session.snapshot()).text).toContain('"Plover"');
});
