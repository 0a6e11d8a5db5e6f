import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { workplace } from '../support/cli.js';
import { systemPython } from '../support/scratch.js';
import { fixtures, launch, type Launched } from './launch.js';

let rows: Launched;
beforeAll(async () => void (rows = await launch(`${systemPython} rows.py`)));
afterAll(() => rows.close());

test('each row is one control, with its name and its value', () => {
  expect(rows.text).toMatch(/combo box "Indent" @e\d+ = "Tabs"\n/);
  expect(rows.text).toMatch(/combo box "Side" @e\d+ = "Left"/);
  expect(rows.text.match(/"Advanced".*/g)).toEqual([expect.stringContaining('[collapsed]')]);
  expect(rows.text).toContain('button "Inform"');
});

test.each([
  ['Margin', '7', 'Margin 7.0'],
  ['Indent', 'Spaces', 'Indent 1'],
  ['Author', 'Ada', 'Author Ada'],
  ['Side', 'Right', 'Side Right'],
])('%s takes %s', async (name, text, got) => {
  await rows.agent.call('type', { name, text });
  expect(rows.lastGot()).toBe(got);
});

test("a row is set through its switch, by the row's name", async () => {
  const script = `shotbox spawn -- ${systemPython} rows.py && shotbox a11y set Wrap on >&2 && cat ~/got.txt`;
  const { stdout } = await workplace().run(['run', '--a11y', '--seed', fixtures, '--', 'sh', '-c', `cd; ${script}`]);
  expect(stdout).toMatch(/^Wrap True$/m);
});

test('an expander row tells that it has opened', async () => {
  expect((await rows.agent.call('click', { name: 'Advanced' })).text).toContain('[expanded]');
  await rows.agent.call('type', { name: 'Hints', text: 'on' });
  expect(rows.lastGot()).toBe('Hints True');
});

test("Nautilus's cells are selected, and its popover takes a new name", async () => {
  const { agent, text, read, close } = await launch('mkdir papers; echo words >papers/draft.txt; nautilus papers');
  onTestFinished(close);
  expect(text).toMatch(/table cell "draft.txt" @e\d+/);
  expect((await agent.call('click', { name: 'draft.txt' })).text).toMatch(/"draft.txt" @e\d+ \[.*selected/);
  await agent.call('key', { keys: 'F2' });
  await agent.call('type', { text: 'final.txt', clear: true, submit: true });
  await expect.poll(() => read('papers/final.txt')).toBe('words\n');
});
