import assert from 'node:assert/strict';
import { Session } from 'shotbox';
import { calculatorOptions } from '../support/cli.js';
import { multiply, saveAs } from '../support/jobs.js';
import { backends, failurePicture, times, type Part, type Trial } from './part.js';

function jobsOn(backend: 'X11' | 'Wayland'): Trial[] {
  const start = (more = {}) => Session.start({ ...backends[backend], ...more, a11y: true, failed: failurePicture() });
  return [
    {
      row: `Calculator, ${backend}`,
      async run() {
        await using session = await start(calculatorOptions);
        assert.equal(await multiply(session, 12, 34), '408');
      },
    },
    {
      row: `Save As, ${backend}`,
      async run() {
        await using session = await start();
        assert.equal(await saveAs(session, 'Grüße, mousepad'), 'Grüße, mousepad');
      },
    },
  ];
}

/** Each job in a fresh session, with the deadlines that a user gets by default. */
export const jobs: Part = {
  counts: 'runs of each job on each back end',
  count: 50,
  loaded: true,
  trials: (count) => times(count, () => [...jobsOn('X11'), ...jobsOn('Wayland')]).flat(),
};
