import { expect, test } from 'vitest';
import { Progress } from '../src/index.js';

test('Progress has the methods that it was released with', async () => {
  using progress = new Progress();
  using part = progress.part();
  const spending = part.spend(60_000);
  progress.endWith(AbortSignal.abort());
  await expect(spending).rejects.toMatchObject({ code: 'cancelled' });
});
