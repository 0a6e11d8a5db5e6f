// What a spreadsheet makes of typed text is part of the reply.
import { afterAll, beforeAll, expect, test } from 'vitest';
import { Session } from 'shotbox';
import { patiently } from '../a11y/programs.js';
import { a11yFixture } from '../support/accessible-desktop.js';

let session: Session;
const cell = (name: string) => session.getByRole('cell', { name });
const type = async (input: object) => (await session.calls.request('tool type', input)).text;

beforeAll(async () => {
  session = await Session.start({ a11y: true, seed: a11yFixture('libreoffice-home') });
  await session.spawn(['soffice', '--calc', '--norestore', '--nologo']);
  await session.wait.node('A1', patiently);
});
afterAll(() => session.stop());

test('submit presses Enter once', async () => {
  await type({ name: 'A1', text: 'first', submit: true });
  expect(await session.a11y.focused()).toMatchObject({ name: 'A2' });
});

test('the reply has what was autocorrected, in a named cell and in the focused one', async () => {
  expect(await type({ name: 'B1', text: '(c) teh -- x' })).toContain('table cell "B1" shows "(c) the – x"');
  expect(await type({ text: 'a teh b', submit: true })).toMatch(/table cell "B2" shows ".* the b"/);
});

test('a formula whose result is an error has been entered', async () => {
  expect(await cell('C3').fill('=1/0', patiently)).toMatchObject({
    outcome: 'sent',
    reason: expect.stringMatching(/holds a formula that is drawn as "#DIV/),
  });
});

test('text for a label goes to its field, where a line break does not close the dialog', async () => {
  await session.a11y.menu(['Data', 'Validity...'], patiently);
  const window = 'Validity';
  await session.wait.window(window);
  await session.keyboard.press(['alt+a', 'Down', 'Down', 'Down', 'Down', 'Down', 'Down'], { observe: 'changes' });
  await type({ name: 'Entries', text: 'a\nb' });
  expect((await session.a11y.tree({ window })).filter(({ text }) => text === 'a\nb')).toHaveLength(1);
  await session.a11y.click('Cancel', { window });
});
