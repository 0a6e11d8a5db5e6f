import { Pattern, Deadline } from '@shotbox/core/internal';
import { expect, test } from 'vitest';
import { AnnouncementLog } from '../../packages/screen/src/announcement-log.js';

function logOf(texts: string[]) {
  const log = new AnnouncementLog();
  for (const text of texts) log.add({ politeness: 'polite', text, pid: 1 });
  return log;
}

test('the newest 1,000 announcements are kept, and a reader keeps its place among them', async () => {
  const log = logOf(Array.from({ length: 1500 }, (_, index) => `tick ${index}`));
  expect([log.count, log.after(0).length, log.after(0)[0]!.text]).toEqual([1500, 1000, 'tick 500']);
  expect(log.after(1498).map(({ text }) => text)).toEqual(['tick 1498', 'tick 1499']);
  using deadline = new Deadline({ timeoutMs: 20 });
  await expect(log.take(new Pattern('tick 0'), deadline)).rejects.toThrow('the oldest 500 are no longer kept');
});

test('long announcements are kept up to 1 MB, and the newest always', () => {
  const initials = (...texts: string[]) =>
    logOf(texts)
      .after(0)
      .map(({ text }) => text[0]);
  expect(initials(...['a', 'b', 'c'].map((letter) => letter.repeat(400_000)))).toEqual(['b', 'c']);
  expect(initials('a', 'b'.repeat(2_000_000))).toEqual(['b']);
});
