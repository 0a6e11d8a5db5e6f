import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { test as base, type RunnerTestCase, type TestAPI } from 'vitest';
import { messageOf } from '@shotbox/core/internal';
import { Session, type SessionOptions } from '@shotbox/session';
import { wantsTerminal } from '@shotbox/session/internal';
import { resultsFolder, shown } from './paths.js';

export interface ShotboxFixtures {
  /** What `session` is started with. Set it for a file or a suite with `test.override`. */
  sessionOptions: SessionOptions;
  /** A session of this test's own, stopped when the test ends. */
  session: Session;
}

const lastScreenshotTimeoutMs = 5000;

async function saveFailureFiles(test: RunnerTestCase, session: Session, folder: string, trace: string): Promise<void> {
  const path = join(folder, 'screen.png');
  const picture = await session.capture(path, { timeoutMs: lastScreenshotTimeoutMs }).then(
    () => shown(path),
    (error: unknown) => `none, because ${messageOf(error)}`,
  );
  const error = test.result?.errors?.at(-1);
  if (error) error.message += `\n  screen: ${picture}\n  trace: ${shown(trace)}`;
}

/** Vitest's `test`, with a `session`. A test that fails leaves its last screenshot and its trace in `test-results/`. */
export const test: TestAPI<ShotboxFixtures> = base.extend<ShotboxFixtures>({
  sessionOptions: {},
  session: async ({ sessionOptions, task, signal }, use) => {
    const folder = resultsFolder(task);
    const forget = (): Promise<void> => rm(folder, { recursive: true, force: true });
    await forget();
    const { trace = join(folder, 'trace'), a11y = !wantsTerminal(sessionOptions) || undefined } = sessionOptions;
    const session = await Session.start({ ...sessionOptions, a11y, signal: sessionOptions.signal ?? signal, trace });
    await use(session);

    const failed = task.result?.state === 'fail' && !task.fails;
    if (failed) await saveFailureFiles(task, session, folder, trace);
    await session.stop();
    if (!failed) await forget();
  },
});
