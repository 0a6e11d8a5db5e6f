import { loadToolkit } from '@shotbox/session/internal';
import { Session } from 'shotbox';
import { expect, test } from 'vitest';
import { fullOnly } from '../support/full.js';
import { openProbe } from '../support/probe.js';
import { repetitions, tempDir } from '../support/scratch.js';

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

test.each([{}, ...fullOnly({ wayland: true })])(
  'handing back lets go of what was still on its way (%j)',
  async (options) => {
    await using session = await Session.start({ ...options, screen: '400x300' });
    const probe = await openProbe(session);
    await session.focus(probe.title);
    const events = [
      { type: 'key', key: 'Control', down: true, modifiers: ['ctrl'] },
      { type: 'key', key: 'Alt', down: true, modifiers: ['ctrl', 'alt'] },
      { type: 'button', x: 9, y: 9, button: 1, down: true, modifiers: ['ctrl', 'alt'] },
    ];
    const pass = (...events: object[]) => session.calls.request('person input', { events });
    for (let round = 1; round <= 6 * repetitions(3); round++) {
      const person = new AbortController();
      const control = session.calls.request('take over', {}, { signal: person.signal }).catch(() => {});
      await expect.poll(() => pass()).toBeDefined();
      // The hand-back comes before, between and after the events in turn.
      await pass(...events.slice(0, round % 3));
      const passing = [pass(...events.slice(round % 3))];
      person.abort();
      passing.push(pass(...events));
      await Promise.allSettled([control, ...passing]);
      await session.keyboard.type('a');
      await expect.poll(() => probe.text()).toBe('a'.repeat(round));
      expect((await probe.last('button'))?.down).not.toBe(true);
    }
  },
);
