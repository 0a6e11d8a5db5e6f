import { expect, test } from 'vitest';
import { Session } from 'shotbox';
import { workplace } from '../support/cli.js';
import { controls } from './table.js';

test('a command reports what changed when asked, and its errors as JSON', async () => {
  const { ok, run } = workplace();
  const session = ['--session', await ok('start', '--a11y')];
  const json = async (...words: string[]) => {
    const { exitCode, stdout } = await run([...session, ...words, '--json']);
    return { exitCode, ...JSON.parse(String(stdout)) };
  };
  await ok(...session, 'spawn', '--', ...controls);
  await ok(...session, 'wait', 'node', 'Canvas');

  expect(await ok(...session, 'a11y', 'fill', 'Name', 'Ann')).toBe('');
  const changes = await ok(...session, 'a11y', 'click', 'Staple', '--observe', 'changes');
  expect(changes).toMatch(/^Clicked check box "Staple"\.\n.*"Staple" @e\d+.*checked/s);
  expect(changes).not.toContain('changed text');
  expect(await ok(...session, 'key', 'F5', '--observe', 'snapshot')).toMatch(/"Name" @e\d+.*"Ann"/);

  const found = await ok(...session, 'a11y', 'find', 'Row 4.?');
  expect(found).toMatch(/^button "Row 4" @e\d+ in "Controls"\nbutton "Row 40" @e\d+ in "Controls" \[out-of-view\]$/);
  expect(await json('a11y', 'click', /@e\d+/.exec(found)![0])).toMatchObject({ exitCode: 0, outcome: 'sent' });
  expect(await json('a11y', 'set', 'Copies', '3')).toMatchObject({ exitCode: 0, outcome: 'confirmed' });

  const failure = (exitCode: number, code: string, sent: boolean, message: string) => ({
    exitCode,
    error: { code, sent, message: expect.stringContaining(message) },
  });
  expect(await json('a11y', 'click', '1*1', '--exact', '--timeout', '0.3')).toEqual(
    failure(1, 'timeout', false, '"1*1"'),
  );
  expect(await json('a11y', 'set', 'Copies', '2.5')).toEqual(failure(1, 'check-failed', true, 'does not take 2.5'));
  expect(await json('a11y', 'scroll', 'Rows', '50', '--until', 'Row 41')).toEqual(
    failure(1, 'not-found', true, 'nothing scrolls'),
  );
  expect(await json('a11y', 'click', 'Work', '--action', 'fly')).toEqual(
    failure(1, 'not-actionable', false, 'it has "click"'),
  );
  expect(await json('a11y', 'click', 'Canvas', '--position', '5,120')).toEqual(
    failure(1, 'not-actionable', false, 'outside'),
  );
  expect(await json('click', '1', '1', '--modifiers', 'a')).toEqual(failure(2, 'bad-input', false, 'not a modifier'));
  expect(await json('click', '1', '1', '--clicks', '4')).toEqual(failure(2, 'bad-input', false, '--clicks'));
  expect(await json('click', '1')).toEqual(failure(2, 'bad-input', false, 'Y is missing'));
});

test('the library observes too, and takes exact names', async () => {
  await using session = await Session.start({ a11y: true });
  await session.spawn(controls);
  const work = session.getByRole('button', { name: 'Work' });
  expect(await work.click({ waitFor: /^Fin/, observe: 'changes' })).toMatchObject({
    outcome: 'sent',
    observation: expect.stringContaining('Finished'),
  });
  await expect(session.a11y.click(/Work/, { exact: true })).rejects.toThrow('cannot be a RegExp');
  expect(await session.getByRole('button', { name: '1.', exact: true }).count()).toBe(0);
  expect(await session.getByRole('button', { name: '1.' }).count()).toBe(1);
});

test('a replay keeps what was done, by names that hold in another session', async () => {
  const { dir, ok } = workplace();
  await using session = await Session.start({ a11y: true, trace: `${dir}/trace` });
  await session.spawn(controls);
  const window = await session.window('Controls');
  await session.wait.node('Ready', { window });
  const missed = session.a11y.click('Staple', { waitFor: 'Never', timeoutMs: 2000 });
  await expect(missed).rejects.toMatchObject({ sent: true, headline: '"Never" did not appear within 2s' });
  await session.stop();
  const script = await ok('trace', 'export', 'trace', '--as', 'play');
  expect(script).toContain('wait node Ready --window Controls');
  expect(script).toContain("a11y click Staple --role 'check box'");
  expect(script).not.toContain('wait shown');
});
