import { expect, test } from 'vitest';
import { Session } from 'shotbox';
import { calculatorOptions } from '../support/cli.js';

test('gnome-calculator is worked by the names of its buttons', async () => {
  await using session = await Session.start({ ...calculatorOptions, a11y: true });
  await session.spawn(['gnome-calculator']);
  await session.wait.window('Calculator');
  for (const name of ['1', '2', '×', '3', '4', '=']) await session.getByRole('button', { name }).click();
  await session.wait.node('408', { state: 'editable' });
  expect(await session.getByRole('text').first().text()).toBe('408');

  await session.getByRole('push button', { name: /^Clear/ }).click();
  await session.wait.gone('408', { state: 'editable' });
  const names = (await session.a11y.tree({ window: 'Calculator' })).map(({ name }) => name);
  expect(names.filter((name) => /^(Gtk|Adw|Math)[A-Z]/.test(name))).toEqual([]);
});
