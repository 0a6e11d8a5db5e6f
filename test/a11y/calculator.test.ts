import { expect, test } from 'vitest';
import { Session } from 'shotbox';
import { calculatorOptions } from '../support/cli.js';
import { multiply } from '../support/jobs.js';

test('gnome-calculator is worked by the names of its buttons', async () => {
  await using session = await Session.start({ ...calculatorOptions, a11y: true });
  expect(await multiply(session, 12, 34)).toBe('408');

  await session.getByRole('push button', { name: /^(Clear|C$)/ }).click();
  await session.wait.gone('408', { state: 'editable' });
  const names = (await session.a11y.tree({ window: 'Calculator' })).map(({ name }) => name);
  expect(names.filter((name) => /^(Gtk|Adw|Math)[A-Z]/.test(name))).toEqual([]);
});
