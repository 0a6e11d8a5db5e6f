import { Session } from 'shotbox';
import { expect, test } from 'vitest';
import { a11yFixture } from '../support/accessible-desktop.js';
import { systemPython } from '../support/scratch.js';
import { patiently } from './displays.js';

test.each(['5', '6'])('a click waits for a modal dialog of Qt %s to close, and for no other', async (version) => {
  await using session = await Session.start({ wayland: true, a11y: true });
  const program = await session.spawn([systemPython, a11yFixture('qt-dialogs.py'), version]);
  const click = (name: string) => session.a11y.click(name, patiently);
  await click('Find');
  await session.wait.node('Close Finder', patiently);
  await click('Work');
  for (const [opener, title] of [
    ['Ask', 'Question'],
    ['Warn', 'Warning'],
  ] as const) {
    await click(opener);
    await session.wait.node(`Close ${title}`, patiently);
    await expect(session.a11y.click('Work', { timeoutMs: 2500 })).rejects.toThrow(
      `the modal dialog "${title}" is open`,
    );
    expect((await session.windows()).find(({ focused }) => focused)?.title).toBe(title);
    await click(`Close ${title}`);
  }
  await click('Work');
  const clicks = async () => (await program.output()).match(/(?<=^clicked ).*/gm);
  await expect.poll(clicks).toEqual(['Find', 'Work', 'Ask', 'Close Question', 'Warn', 'Close Warning', 'Work']);
});
