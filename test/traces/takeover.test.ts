import { loadToolkit } from '@shotbox/session/internal';
import { Session } from 'shotbox';
import { expect, test } from 'vitest';
import { openProbe } from '../support/probe.js';
import { tempDir } from '../support/scratch.js';

test('a look or a wait that would move the pointer, a window or a tab waits for the person', async () => {
  await using session = await Session.start({ screen: '400x300', a11y: true });
  const probe = await openProbe(session);
  const pad = `${tempDir()}/pad.png`;
  await session.capture(pad, { window: probe.title, stableMs: 100 });
  const person = new AbortController();
  const control = session.calls.request('take over', {}, { signal: person.signal }).catch(() => {});
  await expect.poll(() => session.capture(`${pad}.png`)).toMatchObject({ personInControl: true });

  const soon = { timeoutMs: 200 };
  const waited = 'did not hand it back';
  await expect(session.capture({ park: true, ...soon })).rejects.toThrow(waited);
  await expect(session.wait.match(pad, { click: true, ...soon })).rejects.toThrow(waited);
  await expect(session.a11y.contrast({ window: probe.title, ...soon })).rejects.toThrow(waited);
  const { callTool } = await loadToolkit();
  expect((await callTool(session.calls, 'page', { width: 320 }, soon)).text).toContain(waited);
  expect(await session.wait.match(pad, { fuzz: '100%' })).toMatchObject({ clicked: false, personInControl: true });
  expect(await probe.reports('button')).toEqual([]);
  person.abort();
  await control;
});
