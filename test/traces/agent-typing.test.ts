import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { shellWord } from '@shotbox/core/internal';
import { connect, type Agent } from '../mcp/agent.js';
import { workplace } from '../support/cli.js';
import { login, loginTitle } from './support.js';

async function traceOf(agent: Agent) {
  await agent.call('stop_session');
  const trace = `${agent.dir}/out/traces/${readdirSync(`${agent.dir}/out/traces`)[0]}`;
  const script = await workplace().ok('trace', 'export', trace, '--as', 'play');
  return { journal: readFileSync(`${trace}/trace.jsonl`, 'utf8'), script };
}

test('a password stays out of the trace when it is typed key by key, or into a window at the back', async () => {
  await using agent = await connect([], { more: `login = ${login.map(shellWord).join(' ')}` });
  await agent.call('launch', { program: 'login' });
  await agent.call('click', { name: 'Password' });
  await agent.call('batch', { steps: [...'qz'].map((keys) => ({ tool: 'key', arguments: { keys } })) });
  await agent.call('launch', { program: 'desk' });
  await agent.call('type', { window: loginTitle, text: 'swordfish' });
  await agent.call('type', { name: 'Name', window: loginTitle, text: 'swordfish', wait_for: 'swordfish' });
  await agent.call('click', { name: 'Log in', role: 'button' });
  expect(
    (await agent.call('logs', { pid: Number(/pid (\d+)/.exec((await agent.call('status')).text)![1]) })).text,
  ).toContain('got swordfish qzswordfish');

  const { journal, script } = await traceOf(agent);
  expect(journal).not.toMatch(/swordfish|Pressed [qz]/);
  expect(script).toContain('PASSWORD_3');
});

test("a line that was cleared in a terminal is cleared by the same keys in the trace's script", async () => {
  await using agent = await connect(['--terminal', '40x10']);
  await agent.call('launch', { program: 'sh', args: ['cat'] });
  await agent.call('type', { text: 'second', clear: true });
  expect((await traceOf(agent)).script).toContain('key ctrl+e ctrl+u');
});
