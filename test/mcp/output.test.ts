// When a reply carries what a program printed.
import { expect, test } from 'vitest';
import { Session } from 'shotbox';
import { connect } from './agent.js';

const chatty = (ending: string) => ({
  program: 'sh',
  args: [`echo chatter >&2; xterm -T Chatty -e head -1; ${ending}`],
});

test('output is left to logs, unless the program died unasked', async () => {
  await using agent = await connect();
  const launch = async (ending: string) =>
    /pid (\d+)/.exec((await agent.call('launch', { ...chatty(ending), observe: 'none' })).text)![1];
  const waitForever = { for: 'window', pattern: 'Never', timeout_ms: 200, observe: 'none' };

  await launch('exit 0');
  expect(await agent.refusal('wait', waitForever)).not.toMatch(/chatter|logs/);
  expect((await agent.call('logs')).text).toContain('chatter');
  const quit = await agent.refusal('key', { keys: 'Enter', wait_for: 'never' });
  expect(quit).toMatch(/exited with status 0$/m);
  expect(quit).not.toContain('its last output');

  const closing = await launch('exit 1');
  await agent.call('window', { action: 'close', observe: 'none' });
  const closed = await agent.call('wait', { for: 'exit', pattern: closing });
  expect(closed.text).toMatch(/exited with status 1$/m);

  const pid = Number(await launch('exit 1'));
  expect((await agent.call('kill', { pid })).text).not.toContain('its last output');

  await launch('exit 1');
  expect(await agent.refusal('key', { keys: 'Enter', wait_for: 'never' })).toMatch(/its last output:[^]*chatter/);
});

test('a timeout points once to the output of a program that has shown no window', async () => {
  await using session = await Session.start();
  const { pid } = await session.spawn(['sh', '-c', 'echo stuck; touch "$HOME/said"; sleep 600']);
  await session.wait.file(`${session.home}/said`);
  const timeOut = () => session.wait.window('Never', { timeoutMs: 200 }).then(String, String);
  expect(await timeOut()).toMatch(new RegExp(`no windows\\n {2}sh has printed something: see logs ${pid}$`));
  expect(await timeOut()).toMatch(/no windows$/);
  expect(await session.logs()).toBe('stuck\n');
});
