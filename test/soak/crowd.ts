import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Session } from 'shotbox';
import { patiently } from '../a11y/programs.js';
import { calculatorOptions } from '../support/cli.js';
import { multiply, saveAs } from '../support/jobs.js';
import { watchLeftovers } from './leftovers.js';
import { backendNames, backends, failurePicture, inTurn, times, type Part } from './part.js';

/** Does a job whose answer is this session's alone. The result checks, once all have done, that it still stands. */
async function work(session: Session, index: number): Promise<() => Promise<void>> {
  const mark = `session ${index} ✓`;
  if (session.backend === 'terminal') {
    await session.spawn(['sh', '-c', 'echo ready; head -n 1 > "$HOME/line"; echo saved; exec sleep 600']);
    await session.wait.text('ready', patiently);
    await session.keyboard.type(`${mark}\n`, patiently);
    await session.wait.text('saved', patiently);
    assert.equal(readFileSync(join(session.home, 'line'), 'utf8'), `${mark}\n`);
    return async () => assert.equal((await session.terminal.text(patiently)).trim(), `ready\n${mark}\nsaved`);
  }
  await session.clipboard.set(mark, patiently);
  const calculates = Math.floor(index / backendNames.length) % 2 === 0;
  const answer = calculates ? String((11 + index) * 34) : mark;
  assert.equal(
    await (calculates ? multiply(session, 11 + index, 34, patiently) : saveAs(session, mark, patiently)),
    answer,
  );
  return async () => {
    assert.equal(await session.clipboard.get(patiently), mark);
    assert.equal((await session.windows(patiently)).length, 1);
    assert.equal(await session.getByRole('text').first().text(patiently), answer);
  };
}

/** Lets all finish, and then fails with every failure. */
async function all<T>(jobs: Promise<T>[]): Promise<T[]> {
  const errors = (await Promise.allSettled(jobs)).flatMap((job) => (job.status === 'rejected' ? [job.reason] : []));
  if (errors.length > 0) throw new AggregateError(errors, `${errors.length} of ${jobs.length} sessions failed`);
  return Promise.all(jobs);
}

async function crowdOf(count: number): Promise<void> {
  const expectNothingLeft = watchLeftovers();
  const starts = times(count, (index) => {
    const backend = inTurn(backendNames, index);
    const options = backends[backend];
    const env = { ...calculatorOptions.env, ...options.env };
    return Session.start({
      ...options,
      ...calculatorOptions,
      env,
      a11y: backend !== 'terminal',
      failed: failurePicture(),
    });
  });
  try {
    const checks = await all((await all(starts)).map(work));
    await all(checks.map((check) => check()));
  } finally {
    await Promise.allSettled(starts.map(async (start) => (await start).stop()));
  }
  await expectNothingLeft();
}

export const crowd: Part = {
  counts: 'sessions at once',
  count: 16,
  alone: true,
  trials: (count) => [{ row: `${count} sessions at once`, run: () => crowdOf(count) }],
};
