// `pnpm jobs` does the jobs themselves. This holds that it judges them by what was saved.
import { expect, test } from 'vitest';
import { fullOnly } from '../support/full.js';
import { attempt } from './attempt.js';
import { click } from './job.js';
import { jobs } from './list.js';

const { program, job } = jobs.find(({ name }) => name === 'mousepad-last-word')!;

test.each([
  { outcome: 'done', steps: job.steps },
  ...fullOnly({ outcome: 'false', steps: job.steps.slice(0, -1) }, { outcome: 'refused', steps: [click('Publish')] }),
])('a job that is $outcome is called so', async ({ outcome, steps }) => {
  expect(await attempt(program, { ...job, steps }, 'x11')).toMatchObject({ outcome });
});
