import { expect, test } from 'vitest';
import { detect } from '@shotbox/detect';
import { Session } from 'shotbox';

test('a screen full of text, which is read in several parts at once, keeps each line in its place', async () => {
  const lines = Array.from(
    { length: 24 },
    (_, index) => `Number ${index + 11} has the quick brown fox jump over the dog`,
  );
  await using session = await Session.start();
  const script = `printf '%s\\n' "$@"; printf '\\033[?25l\\033]2;Full\\007'; sleep 600`;
  await session.spawn([
    'xterm',
    '-fa',
    'Mono',
    '-fs',
    '14',
    '-geometry',
    '60x26',
    '-e',
    'sh',
    '-c',
    script,
    'sh',
    ...lines,
  ]);
  await session.wait.window('Full');
  const items = await detect(await session.capture({ window: 'Full', stableMs: 300 }));
  expect(items.map(({ text }) => text).filter(Boolean)).toEqual(lines);
});
