import { Session } from 'shotbox';
import { describe, expect, test } from 'vitest';
import { formSuite } from '../a11y/form-suite.js';
import { forms } from '../a11y/programs.js';
import { both, patiently } from './displays.js';

for (const { name, options } of both) {
  for (const toolkit of ['gtk3', 'gtk4', 'currentGtk4'] as const) {
    formSuite(`${toolkit} on ${name}`, forms[toolkit], options);
  }
}

describe.each(both)('$name', ({ options }) => {
  test.each(['qt5', 'qt6'] as const)('%s is worked through its fields, menus and a dialog', async (toolkit) => {
    await using session = await Session.start({ ...options, a11y: true });
    const form = await session.spawn(forms[toolkit]);
    await session.a11y.fill('Name', 'Zoë', patiently);
    await session.a11y.select('Colour', 'Blue');
    await session.a11y.menu(['File', 'Recent', 'notes.md']);
    for (const name of ['Ask', 'Yes']) await session.a11y.click(name);
    await expect.poll(() => form.output()).toMatch(/name 'Zoë'.*colour Blue.*chose notes.md.*clicked Yes/s);
  });
});
