import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { Session } from 'shotbox';
import { watchLeftovers } from './leftovers.js';
import { backendNames, backends, inTurn, times, type Backend, type Part } from './part.js';

async function cycle(backend: Backend): Promise<void> {
  const expectNothingLeft = watchLeftovers();
  const session = await Session.start({ ...backends[backend], a11y: backend !== 'terminal', name: 'cycle' });
  try {
    await session.spawn(['sh', '-c', 'setsid sleep 600 & exec sleep 600']);
    await session.capture();
  } finally {
    await session.stop();
  }
  assert(!existsSync(session.scratch), 'stop returned before the scratch directory had gone');
  await expectNothingLeft();
}

export const cycles: Part = {
  counts: 'starts and stops, shared among the back ends',
  count: 300,
  alone: true,
  trials: (count) =>
    times(count, (index) => {
      const backend = inTurn(backendNames, index);
      return { row: `Start and stop, ${backend}`, run: () => cycle(backend) };
    }),
};
