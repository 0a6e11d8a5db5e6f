// Observed actions by name, in programs that make and destroy nodes all the time. What the host keeps of them must go too.
import assert from 'node:assert/strict';
import { Session } from 'shotbox';
import { patiently } from '../a11y/programs.js';
import { systemPython } from '../support/scratch.js';
import { staysFlat, type Action } from './long-session.js';
import { failurePicture, fixture, times, type Part } from './part.js';

/** As in churn.py. */
const rowsAtOnce = 20;

/** The program lasts the whole run, so that its end cannot clear away a leak. */
async function lastingProgram(session: Session, window: string): Promise<Action[]> {
  await session.spawn([systemPython, '-B', fixture('churn.py'), window]);
  await session.wait.node('Ask', { window, ...patiently });
  const click = async (name: string, reported: RegExp, within = window): Promise<void> => {
    const { observation } = await session.a11y.click(name, { window: within, observe: 'changes' });
    assert.match(observation ?? '', reported);
  };
  let first = 1 - rowsAtOnce;
  const cycle: Action[] = [
    () => click('Add', new RegExp(`"Row ${(first += rowsAtOnce)}"`)),
    () => click(`Row ${first + 5}`, /was not checked/),
    () => click('Ask', /Dismiss/),
    () => click('Dismiss', /Question/, 'Question'),
    () => click('Remove', /removed/),
  ];
  return [() => session.focus(window), ...times(3, () => cycle).flat()];
}

/** A whole program comes, is read, and goes. */
function passingProgram(session: Session): Action[] {
  let pid = 0;
  return [
    async () => ({ pid } = await session.spawn([systemPython, '-B', fixture('tally.py'), '200'])),
    () => session.wait.node('Note'),
    () => session.snapshot(),
    () => session.close('Tally'),
    () => session.wait.exit(pid),
  ];
}

async function churnFor(count: number): Promise<string> {
  await using session = await Session.start({ a11y: true, failed: failurePicture() });
  return await staysFlat(count, async () => {
    const actions: Action[] = [];
    for (const toolkit of ['gtk3', 'gtk4', 'qt']) actions.push(...(await lastingProgram(session, toolkit)));
    return [...actions, ...passingProgram(session)];
  });
}

export const churn: Part = {
  counts: 'actions in one session, most of them observed, on nodes that come and go',
  count: 4000,
  alone: true,
  hungMs: 120 * 60_000,
  trials: (count) => [{ row: `${count} actions on nodes that come and go`, run: () => churnFor(count) }],
};
