import { expect, test } from 'vitest';
import { attempt } from './attempt.js';
import { jobs } from './list.js';

test.each(jobs)('$name is done in two calls', { timeout: 300_000 }, async ({ program, job }) => {
  const { outcome, replies } = await attempt(program, job, 'x11');
  expect(outcome, replies.join('\n\n')).toBe('done');
});
