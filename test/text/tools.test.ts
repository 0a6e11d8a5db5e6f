// What a model is told of text and cells.
import { afterAll, beforeAll, expect, test } from 'vitest';
import { shellWord } from '@shotbox/core/internal';
import { connect, type Agent } from '../mcp/agent.js';
import { python } from './suite.js';

let agent: Agent;
const say = async (tool: string, input?: object) => (await agent.call(tool, input)).text;

beforeAll(async () => {
  agent = await connect([], { more: `notes = ${python('gtk-notes.py', '3').map(shellWord).join(' ')}` });
  await agent.call('launch', { program: 'notes' });
});
afterAll(() => agent[Symbol.asyncDispose]());

test('reports and snapshots have the selection, and then the caret', async () => {
  const line = 'selected text: "walrus", after "A 😀 and a 𝄞 come before the "';
  expect(await say('select', { text: 'walrus' })).toContain(line);
  expect(await say('snapshot')).toContain(line);
  expect(await say('key', { keys: 'Right' })).toMatch(
    /no text is selected now; caret: between ".*walrus" and " 🦭 here."/,
  );
});

test('several matches are listed, and nth picks one', async () => {
  expect(await agent.refusal('select', { text: 'line 20', name: 'Notes' })).toMatch(
    /is there 11 times[^]*0: "Filler line 20\."\n {2}1: "Filler line 200\."[^]*No input was sent/,
  );
  expect(await say('select', { text: '2', in: 'H2O, and 2', nth: 1 })).toContain('after "Water is H2O, and "');
});

test('a batch returns what its steps read, in pages', async () => {
  const steps = [
    { tool: 'read', arguments: { name: 'Notes', offset: 5071, max_chars: 100 } },
    { tool: 'read', arguments: { range: 'B500:C1000', max_chars: 100 } },
  ];
  expect(await say('batch', { steps })).toMatch(
    /The last word is zebra\.\n```\nThat is characters 5071 to 5094 of 5094[^]*\tB Code\tC Count\n500\tK3500\t1500\n[^]*read the range B506:C1000\./,
  );
});

test.each([
  ['read', { range: 'A1:Z4000' }, 'has 104,000 cells; the limit is 100,000'],
  ['read', { range: 'D1' }, 'has 1000 rows and 3 columns, so it has no cell D1'],
  ['select', { range: 'A999:A1001' }, 'so it has no cell A1001'],
  ['select', { text: 'narwhal' }, '"narwhal" is not in text "Notes"'],
  ['select', { text: 'a', range: 'A1' }, 'give either text'],
])('%s refuses %j', async (tool, input, why) => {
  expect(await agent.refusal(tool, input)).toContain(why);
});
