import { expect, test } from 'vitest';
import { Session } from 'shotbox';
import { a11yFixture } from '../support/accessible-desktop.js';
import { systemPython } from '../support/scratch.js';
import { forms, patiently } from './programs.js';

test('LibreOffice Calc sums two cells, and only the cells in view are read', async () => {
  await using session = await Session.start({ a11y: true, seed: a11yFixture('libreoffice-home') });
  await session.spawn(['soffice', '--calc', '--norestore', '--nologo']);
  const cell = (name: string) => session.getByRole('cell', { name });
  await cell('A1').fill('12', patiently);
  await cell('A2').fill('30', patiently);
  await cell('A3').fill('=SUM(A1:A2)', patiently);
  expect(await cell('A3').text(patiently)).toBe('42');

  const nodes = await session.a11y.tree(patiently);
  expect(nodes.find(({ totalChildren }) => totalChildren)?.totalChildren).toBeGreaterThan(1e9);
  expect(nodes.find(({ name }) => name === 'A3')).toMatchObject({
    cell: { row: 2, column: 0 },
    toolkit: 'libreoffice',
  });
  expect(nodes.length).toBeLessThan(2000);
  expect((await session.snapshot()).text).toMatch(/A3.*42/);
  await cell('A1').fill('70', patiently);
  await session.wait.node('100', { role: 'cell' });
}, 300_000);

test('a current GTK 4 makes an announcement', async () => {
  await using session = await Session.start({ a11y: true });
  await session.spawn(forms.currentGtk4);
  await session.a11y.click('Save', patiently);
  expect(await session.wait.announce('notes')).toMatchObject({ politeness: 'polite', text: 'Saved to notes.md' });
});

test('a Slint window is worked through AccessKit', async () => {
  await using session = await Session.start({ a11y: true });
  const form = await session.spawn(forms.slint);
  await session.getByLabel('Name').fill('Ada', patiently);
  await session.getByLabel('Subscribe').check();
  await session.getByLabel('Volume').set(25);
  expect((await session.getByRole('button', { name: 'Save' }).click()).node.toolkit).toBe('accesskit');
  for (const line of ["name 'Ada'", 'subscribe True', 'volume 25', 'clicked Save']) {
    await expect.poll(() => form.output()).toContain(line);
  }
});

test('a tree stops at 50,000 nodes and says so', async () => {
  await using session = await Session.start({ a11y: true });
  const program = await session.spawn([systemPython, a11yFixture('faulty-program.py'), 'wide']);
  await expect.poll(() => program.output(), { timeout: 150_000 }).toContain('registered');
  const nodes = await session.a11y.tree({ timeoutMs: 110_000 });
  expect([nodes.length, nodes.truncated, nodes.unread]).toEqual([50_000, true, []]);
  // It may be among the nodes that were not read.
  await expect(session.wait.gone('Unread', { timeoutMs: 30_000 })).rejects.toMatchObject({ code: 'timeout' });
}, 300_000);
