import { afterAll, beforeAll, beforeEach, expect, onTestFinished, test } from 'vitest';
import { Session, type Program } from 'shotbox';
import { a11yFixture } from '../support/accessible-desktop.js';
import { shotboxPath } from '../support/cli.js';
import { inFull } from '../support/full.js';
import { systemPython } from '../support/scratch.js';
import { forms, patiently } from './programs.js';

let session: Session;
let formProgram: Program;
let printedBefore: number;
/** The tests share one form, and each reads only what it has printed since that test began. */
const form = { output: async () => (await formProgram.output()).slice(printedBefore) };

beforeAll(async () => {
  session = await Session.start({ a11y: true });
  formProgram = await session.spawn(forms.gtk3);
  await session.wait.node('Ask', patiently);
});
beforeEach(async () => void (printedBefore = (await formProgram.output()).length));
afterAll(() => session.stop());

const command = (...args: string[]) => session.run([shotboxPath, ...args]);

async function startFaulty(fault: string) {
  const program = await session.spawn([systemPython, a11yFixture('faulty-program.py'), fault]);
  onTestFinished(async () => void (await program.kill()));
  await expect.poll(() => program.output()).toContain('registered');
  return program;
}

test('a miss lists the nearest names, and an ambiguity the candidates', async () => {
  await expect(session.a11y.click('Subscibe', { timeoutMs: 3000 })).rejects.toThrow(
    /^no node named "Subscibe" appeared within 3s\n {2}nearest: check box "Subscribe"/,
  );
  const twins = await command('a11y', 'click', 'Twin');
  expect(twins.status).toBe(1);
  expect(twins.output).toMatch(
    /^shotbox: 2 matches for the node named "Twin"\n {2}0: button "Twin" in "Form".*\n {2}1: /,
  );
  expect(await form.output()).not.toContain('clicked');
  expect((await command('a11y', 'click', 'Twin', '--nth', '1', '--role', 'push button')).status).toBe(0);
  await expect.poll(() => form.output()).toContain('clicked Twin');
});

test.each(inFull)('what cannot be done is refused, and nothing is changed', async () => {
  const before = await form.output();
  await expect(session.a11y.click('Never', { timeoutMs: 3000 })).rejects.toThrow('it is disabled');
  await expect(session.a11y.click('Ask', { role: 'buton' })).rejects.toThrow(
    'there is no role "buton"\n  nearest: "button"',
  );
  await expect(session.a11y.fill('Ask', 'x')).rejects.toThrow('button "Ask" is not a field');
  await expect(session.a11y.fill('Name', 'two\nlines')).rejects.toThrow('takes one line');
  await expect(session.a11y.set('Volume', 101)).rejects.toThrow('goes from 0 to 100');
  await expect(session.a11y.set('Subscribe', 'perhaps')).rejects.toThrow('is set on or off');
  await expect(session.a11y.menu(['File', 'Nwe'], { timeoutMs: 3000 })).rejects.toThrow('nearest: menu item "New"');
  expect(await form.output()).toBe(before);
  await session.wait.gone('New');
});

test('a fill that is ended while it pastes puts the clipboard back', async () => {
  await session.clipboard.set('kept');
  const leaving = new AbortController();
  const filling = session.a11y.fill('Code', 'too long', { ...patiently, signal: leaving.signal });
  await expect.poll(() => session.clipboard.get()).toBe('too long');
  leaving.abort();
  await expect(filling).rejects.toMatchObject({ code: 'cancelled' });
  await expect.poll(() => session.clipboard.get()).toBe('kept');
});

test('a click reports its dialog, whose refs are clicked while it is there, and refused once it is gone', async () => {
  expect((await session.a11y.click('Ask')).opened).toMatchObject([{ title: 'Question' }]);
  await session.wait.node('Yes');
  const ref = (await session.snapshot()).entries.find(({ name }) => name === 'Yes')!.ref;
  await session.a11y.click(ref);
  await session.wait.gone('Yes');
  await expect(session.a11y.click(ref)).rejects.toMatchObject({
    code: 'stale-ref',
    message: expect.stringContaining('look again'),
  });
  expect((await form.output()).match(/clicked Yes/g)).toHaveLength(1);
});

test('the focus is found and waited for', async () => {
  await session.a11y.click('Name');
  await session.keyboard.press('Tab');
  await session.wait.focus('Code');
  expect(await session.a11y.focused()).toMatchObject({ name: 'Code' });
  expect(await session.a11y.find({ role: 'button', name: 'Row 3\\d' })).toHaveLength(10);
  expect(await session.getByRole('scroll pane').getByRole('button').last().text()).toBe('Row 40');
});

test.each(inFull)(
  'a stopped program is named, the others are still read, and it is read again when it goes on',
  async () => {
    const other = await session.spawn([...forms.gtk3, 'Other']);
    onTestFinished(async () => void (await other.kill()));
    await session.a11y.tree({ window: 'Other', ...patiently });
    process.kill(other.pid, 'SIGSTOP');
    const { status, output } = await command('a11y', 'tree');
    expect(status).toBe(2);
    expect(output).toContain('frame "Form"');
    expect(output).toContain(`python3 (pid ${other.pid}) is stopped`);
    await expect(session.a11y.tree({ window: 'Other' })).rejects.toMatchObject({ code: 'unreadable' });
    await expect(session.wait.gone('Ask', { window: 'Other', timeoutMs: 2000 })).rejects.toThrow(`pid ${other.pid}`);
    process.kill(other.pid, 'SIGCONT');
    await session.wait.node('Ask', { window: 'Other' });
  },
);

test.each(inFull)('a program that hangs is given up on before the deadline', async () => {
  const { pid } = await startFaulty('hangs');
  const nodes = await session.a11y.tree({ timeoutMs: 4000 });
  expect(nodes.unread).toEqual([{ name: 'python3', pid, reason: 'did not answer' }]);
  expect(nodes[0]).toMatchObject({ name: 'Form' });
});

test('a program that exits while it is read is named', async () => {
  const { pid } = await startFaulty('exits');
  expect((await session.a11y.tree()).unread).toEqual([{ name: 'python3', pid, reason: 'exited while it was read' }]);
});

test('a cycle is read once and reported', async () => {
  const { pid } = await startFaulty('cycle');
  expect((await command('a11y', 'tree', '--window', 'Faulty')).output.trimEnd().split('\n')).toEqual([
    'frame "Faulty"',
    '  button "Sound"',
    '  panel',
    `(python3 (pid ${pid}) has a cycle in its tree, under frame/panel[1])`,
  ]);
});

test.each(inFull)('a tree with no bottom is cut off', async () => {
  await startFaulty('endless');
  const { warnings } = await session.a11y.tree({ window: 'Faulty', ...patiently });
  expect(warnings).toEqual([expect.stringContaining('more than 600 levels deep')]);
});

test('a ref has gone once its list item is reused for another row', async () => {
  const { pid } = await startFaulty('odd');
  await session.wait.node('Apples', patiently);
  const { ref } = (await session.snapshot({ window: 'Faulty' })).entries.find(({ name }) => name === 'Apples')!;
  expect(await session.wait.node(ref)).toMatchObject({ name: 'Apples' });
  process.kill(pid, 'SIGUSR1');
  await session.wait.node('Pears');
  await session.wait.gone(ref);
});

test('a slider whose program refuses the value is not said to be set', async () => {
  await startFaulty('odd');
  await expect(session.a11y.set('Pitch', 5, patiently)).rejects.toThrow('slider "Pitch" cannot be set');
});

test.each(inFull)('a spin button that refuses a number keeps the one that it had', async () => {
  await session.a11y.set('Copies', 7, patiently);
  await expect(session.a11y.set('Copies', 2.5, patiently)).rejects.toThrow('does not take 2.5');
  expect(await session.a11y.text('Copies')).toBe('7');
});
