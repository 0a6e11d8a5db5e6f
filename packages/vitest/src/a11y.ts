// The matchers of a session's accessible tree.
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as rest } from 'node:timers/promises';
import type { MatcherState } from 'vitest';
import { counted, lineBreak, printable, readText, ShotboxError } from '@shotbox/core/internal';
import type { Session, WindowName } from '@shotbox/session';
import { resultsFolder, shown } from './paths.js';
import { matchReference, nameAndOptions, quietMs, type Kind } from './reference.js';
import { asSession, defaultTimeoutMs, held, lookUntil, missed, testOf, timeoutOf } from './retry.js';
import type { RetryOptions, Verdict } from './retry.js';

export interface A11ySnapshotOptions extends RetryOptions {
  /** Only this window. */
  window?: WindowName;
}

export type A11yAuditOptions = Omit<NonNullable<Parameters<Session['a11y']['audit']>[0]>, 'outDir' | 'failed'>;

export async function toMatchA11ySnapshot(
  this: MatcherState,
  subject: unknown,
  first?: string | A11ySnapshotOptions,
  second: A11ySnapshotOptions = {},
): Promise<Verdict> {
  const session = asSession(subject, 'toMatchA11ySnapshot');
  const [name, options] = nameAndOptions(first, second);
  const timeoutMs = timeoutOf('toMatchA11ySnapshot', subject, options, ['window']);
  const { window } = options;
  /** Undefined while there is nothing to read, or a program does not answer. */
  const readWhole = async (): Promise<string | undefined> => {
    const id = window === undefined ? undefined : (await session.wait.window(window, { timeoutMs })).id;
    const { text, passed } = await session.calls.request('a11y tree', { window: id });
    return passed && text ? `${text}\n` : undefined;
  };
  const read = async (): Promise<string> => {
    const text = await lookUntil(timeoutMs, readWhole, Boolean);
    if (text !== undefined) return text;
    throw new ShotboxError('unreadable', 'the accessible tree is empty, or a program does not answer');
  };
  const readReference = async (path: string): Promise<string> =>
    `${(await readText(path))
      .split(lineBreak)
      .map((line) => line.trimEnd())
      .join('\n')
      .trimEnd()}\n`;
  const kind: Kind = {
    matcher: 'toMatchA11ySnapshot',
    extension: '.txt',
    async sample(reference) {
      const content = await read();
      return { content, same: content === (await readReference(reference)) };
    },
    async settled() {
      const readTwice = async () => [await read(), await rest(quietMs).then(read)] as const;
      const [before, after] = await lookUntil(timeoutMs, readTwice, ([a, b]) => a === b);
      if (before === after) return after;
      throw new ShotboxError('check-failed', 'the tree keeps changing, so no reference was written');
    },
    explain: async (reference, actual) => ({
      ...missed(this, `the tree does not match ${shown(reference)}`, `actual: ${shown(actual)}`),
      actual: await readText(actual),
      expected: await readReference(reference),
    }),
  };
  return matchReference(this, session, kind, name, timeoutMs);
}

export async function toPassA11yAudit(
  this: MatcherState,
  subject: unknown,
  { timeoutMs = defaultTimeoutMs(subject), ...options }: A11yAuditOptions = {},
): Promise<Verdict> {
  const session = asSession(subject, 'toPassA11yAudit');
  const outDir = join(resultsFolder(testOf(this, 'toPassA11yAudit')), 'audit');
  await session.wait.window(options.window, { timeoutMs });
  // The Tab walk presses real keys, so only the checks that look are repeated.
  const checks = (['lint', 'contrast'] as const).filter((check) => options.checks?.includes(check) ?? true);
  if (checks.length > 0) {
    const look = () => session.a11y.audit({ ...options, checks });
    await lookUntil(timeoutMs, look, ({ passed }) => passed !== Boolean(this.isNot));
  }
  const { passed, findings, unmeasured } = await session.a11y.audit({ ...options, outDir });
  if (this.isNot ? findings.length > 0 : passed) {
    await rm(outDir, { recursive: true, force: true });
    return held(this);
  }
  return missed(
    this,
    `the audit found ${counted(findings.length, 'problem')}`,
    ...[...findings, ...unmeasured].map(({ path, problem }) => printable(`${path}: ${problem}`)),
    `report: ${shown(join(outDir, 'index.html'))}`,
  );
}
