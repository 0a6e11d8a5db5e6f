import { expect, test } from 'vitest';
import { Session } from 'shotbox';
import { forms, patiently } from './programs.js';

test.each(['gtk3', 'qt5', 'qt6'] as const)("an item of a field's context menu is clicked in %s", async (toolkit) => {
  await using session = await Session.start({ a11y: true });
  const form = await session.spawn(forms[toolkit]);
  await session.a11y.fill('Name', 'doomed', patiently);
  await session.keyboard.press('ctrl+a');
  await session.a11y.click('Name', { button: 3 });
  await session.a11y.click('Delete');
  await expect.poll(() => form.output()).toMatch(/name 'doomed'\n[^]*name ''/);
  await session.wait.gone('Delete');
});
