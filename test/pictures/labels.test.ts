import { expect, test } from 'vitest';
import { compare } from '@shotbox/pixels';
import { Session } from 'shotbox';
import { login } from '../traces/support.js';

test('capture --labels marks the things that a snapshot has refs for, at any scale', async () => {
  await using session = await Session.start({ a11y: true, screen: '800x600' });
  await session.spawn(login);
  const { bounds } = await session.getByRole('button').waitFor();
  const options = { maxWidth: 400, stableMs: 200 };
  const { regions } = await compare(
    await session.capture(options),
    await session.capture({ ...options, labels: true }),
  );
  const bottom = Math.max(...regions.map(({ y, height }) => y + height));
  expect(Math.abs(bottom - (bounds!.y + bounds!.height) / 2)).toBeLessThanOrEqual(2);
});
