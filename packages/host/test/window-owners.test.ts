import { expect, test } from 'vitest';
import { ChangeSignal, type Display } from '@shotbox/core/internal';
import type { Seal } from '@shotbox/seal';
import { WindowOwners } from '../src/runtime/window-owners.js';

test('a flood of window changes takes two looks, the last after the last change', async () => {
  const changes = new ChangeSignal();
  const [pids, asked]: [number[], number[]] = [[], []];
  let looks = 0;
  const list = async () => (looks++, pids.map((pid) => ({ pid })));
  new WindowOwners({} as Seal, { windows: { changes, list } } as unknown as Display, (pid) => void asked.push(pid));
  for (let pid = 1; pid <= 500; pid++) {
    pids.push(pid);
    changes.notify();
  }
  await expect.poll(() => asked).toEqual(pids);
  expect(looks).toBe(2);
});
