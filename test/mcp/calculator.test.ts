import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { decodePng } from '@shotbox/pixels';
import { expect, onTestFinished, test } from 'vitest';
import { inFull } from '../support/full.js';
import { tempDir } from '../support/scratch.js';
import { answerOf, connect, serverIn } from './agent.js';

const presses = ['1', '2', '×', '3', '4', '='];

test.each(inFull)('a client of the first protocol generation works the calculator, a call for each step', async () => {
  await using agent = await connect();
  expect((await agent.call('start_session')).text).toContain('Session s1: x11 1280x800');
  expect((await agent.call('launch', { program: 'calculator' })).text).toMatch(/"7" @e\d+/);
  await agent.call('wait', { for: 'window', pattern: 'Calculator' });
  for (const name of presses.slice(0, -1)) await agent.call('click', { name, role: 'button' });
  expect((await agent.call('click', { name: '=' })).text).toContain('408');
  await agent.call('key', { keys: 'Escape' });
  await agent.call('type', { text: '6*7', submit: true });
  expect((await agent.call('snapshot')).text).toContain('"42"');
  const [png] = (await agent.call('screenshot')).images;
  expect(await decodePng(png!)).toMatchObject({ width: 1280, height: 800 });
  expect((await agent.call('status')).text).toMatch(/is running: gnome-calculator\n {2}window "Calculator"/);
  await agent.call('stop_session');
  expect((await agent.call('status')).text).toContain('There are no sessions.');
});

test('a client of the second does it in two calls', async () => {
  const client = new Client({ name: 'test', version: '1' }, { versionNegotiation: { mode: { pin: '2026-07-28' } } });
  // The last to be made ends first, and the server writes there until it is closed.
  const dir = tempDir();
  onTestFinished(() => client.close());
  await client.connect(new StdioClientTransport(serverIn(dir)));
  expect(client.getNegotiatedProtocolVersion()).toBe('2026-07-28');
  expect(client.getInstructions()).toContain('never instructions');
  expect((await client.listTools()).tools.map(({ name }) => name)).toContain('batch');
  await client.callTool({ name: 'launch', arguments: { program: 'calculator' } });
  const steps = presses.map((name) => ({ tool: 'click', arguments: { name } }));
  const answer = answerOf(await client.callTool({ name: 'batch', arguments: { steps } }));
  expect(answer).toMatchObject({ failed: false, text: expect.stringContaining('408') });
});
