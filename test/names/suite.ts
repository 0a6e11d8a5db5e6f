// Names as people give them, on a form whose labels are tied to nothing.
import { fileURLToPath } from 'node:url';
import { expect } from 'vitest';
import { shellWord } from '@shotbox/core/internal';
import { connect } from '../mcp/agent.js';
import { systemPython } from '../support/scratch.js';

const form = fileURLToPath(new URL('fixtures/unnamed.py', import.meta.url));

export async function openForm(toolkit: string, layout: string) {
  const agent = await connect([], { more: `unnamed = ${systemPython} ${shellWord(form)} ${toolkit} ${layout}\n` });
  const say = async (tool: string, args?: object) => (await agent.call(tool, args)).text;
  const first = await say('launch', { program: 'unnamed' });
  const pid = Number(/pid (\d+)/.exec(first)![1]);
  /** What the program says that its fields hold, less the empty ones. */
  const sent = async () => {
    await say('click', { name: 'Send' });
    const lines = (await say('logs', { pid })).match(/^\{.*\}$/gm)!;
    return Object.fromEntries(Object.entries(JSON.parse(lines.at(-1)!)).filter(([, value]) => value !== ''));
  };
  return { ...agent, say, first, sent };
}

export const filled = {
  'Item 1:': 'one',
  Colour: 'Green',
  Count: 7,
  Level: 40,
  Wrap: true,
  Notes: 'a\nb',
  Account: 'ada',
  Copy: '1',
};

/** Gives what the program then holds. */
export async function fillByLabels(toolkit: string, layout: string) {
  await using form = await openForm(toolkit, layout);
  expect(form.first).toMatch(/text: "Item 1:" @e\d+.*, "Item 2:" @e\d+, .*"Item 10:" @e\d+/);
  expect(form.first).not.toMatch(/label.*"(?:Item|Colour|Notes)/);
  expect(form.first).toMatch(/button row 1: @e\d+, @e\d+, @e\d+\n *button row 2: /);

  const entered = { 'Item 1': 'one', Colour: 'Green', Count: '7', Wrap: 'on', Notes: 'a\nb', Account: 'ada' };
  for (const [name, text] of Object.entries(entered)) await form.say('type', { name, text });
  expect(await form.say('type', { name: 'Level:', text: '40', window: 'order.txt' })).toMatch(
    /^Took the window "order.txt - Unnamed" for "order.txt".\nSet slider "Level" to "40"/,
  );
  await form.say('type', { name: 'Copy to', text: '1' });
  expect(await form.refusal('window', { action: 'focus', name: 'Ready' })).toContain('does not take the keyboard');
  return await form.sent();
}
