// An error's `sent`, on each way from the host to a caller.
import { expect, test } from 'vitest';
import { Session } from 'shotbox';
import { workplace } from '../support/cli.js';

test("a command's text says when input had gone out, and so does a script's", async () => {
  const { ok, run } = workplace();
  await ok('start', '--name', 't', '--terminal', '40x4');
  await ok('--session', 't', 'spawn', '--', 'cat');
  const said = 'input was sent: look before you try again';
  const typed = await run(['--session', 't', 'type', 'a', '--wait-for', 'never', '--timeout', 1, '--json']);
  expect([typed.stderr, JSON.parse(String(typed.stdout)).error.sent]).toEqual([expect.stringContaining(said), true]);
  const play = async (input: string) => String((await run(['--session', 't', 'play', '-'], { input })).stderr);
  expect(await play('wait text never --timeout 0')).not.toContain(said);
  expect(await play('type b\nwait text never --timeout 0')).toContain(`earlier ones did\n  ${said}`);
});

test('a batch that is cut short has sent what its steps did', async () => {
  await using session = await Session.start({ terminal: '40x4' });
  await session.spawn(['cat']);
  const cancel = new AbortController();
  const steps = [
    { tool: 'type', arguments: { text: 'first' } },
    { tool: 'wait', arguments: { for: 'text', pattern: 'never' } },
  ];
  const batch = session.calls.request('tool batch', { steps }, { signal: cancel.signal });
  const waiting = session.wait.text('never').catch((error: unknown) => error);
  await session.wait.text('first');
  cancel.abort();
  await expect(batch).rejects.toMatchObject({ code: 'cancelled', sent: true });
  await session.stop();
  expect(await waiting).toMatchObject({ code: 'session-lost', sent: false });
});
