// The rules that screenshots and trees share: where a reference is, and when it may be written.
import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { MatcherState, RunnerTestCase } from 'vitest';
import { ShotboxError, writeWhole } from '@shotbox/core/internal';
import type { Session } from '@shotbox/session';
import { attemptOf, resultsFolder, shown, slugOf } from './paths.js';
import { held, lookUntil, missed, testOf, type Verdict } from './retry.js';

export interface Sample {
  content: Buffer | string;
  same: boolean;
}

/** What a kind of reference supplies. */
export interface Kind {
  matcher: string;
  extension: '.png' | '.txt';
  /** As it is now, against the reference. */
  sample(reference: string): Promise<Sample>;
  /** As it is once it has stopped changing. */
  settled(): Promise<Buffer | string>;
  /** How the two files differ. Further files may be left at `stem` and an ending. */
  explain(reference: string, actual: string, stem: string): Promise<Verdict>;
}

const unnamedCounts = new WeakMap<RunnerTestCase, Map<string, number>>();

function nextName(test: RunnerTestCase, extension: string): string {
  const counts = unnamedCounts.get(test) ?? new Map<string, number>();
  const key = attemptOf(test) + extension;
  const count = (counts.get(key) ?? 0) + 1;
  unnamedCounts.set(test, counts.set(key, count));
  return `${slugOf(test.fullTestName)}-${count}`;
}

export async function matchReference(
  state: MatcherState,
  session: Session,
  kind: Kind,
  given: string | undefined,
  timeoutMs: number,
): Promise<Verdict> {
  const { extension, matcher } = kind;
  const test = testOf(state, matcher);
  const bare = given?.endsWith(extension) ? given.slice(0, -extension.length) : given;
  const name = bare === undefined ? nextName(test, extension) : slugOf(bare);
  const { filepath } = test.file;
  const reference = join(dirname(filepath), '__references__', basename(filepath), name + extension);
  const stem = join(resultsFolder(test), name);
  const actual = `${stem}-actual${extension}`;
  const { snapshotState, isNot } = state;
  // Vitest has decided this from -u and from whether it runs in CI.
  const update = snapshotState.snapshotUpdateState;

  if (!existsSync(reference)) {
    if (isNot) throw new ShotboxError('file', `not.${matcher} needs ${shown(reference)}, and never writes it`);
    await writeWhole(update === 'none' ? actual : reference, await kind.settled());
    if (update === 'none') {
      const advice = 'none is written in CI: run vitest -u, and commit it';
      return missed(state, `there is no reference ${shown(reference)}`, advice, `actual: ${shown(actual)}`);
    }
    snapshotState.added.increment(test.id);
    return held(state);
  }

  // An update waits as well, or it would replace a good reference with the moment before it.
  const isWanted = ({ same }: Sample): boolean => same !== Boolean(isNot);
  const last = await lookUntil(timeoutMs, () => kind.sample(reference), isWanted);
  // Any reference differs from what a crash leaves.
  if (isNot) await session.calls.request('require no crash', {});
  if (isWanted(last)) return held(state);
  if (isNot) return missed(state, `it still matches ${shown(reference)}`);
  if (update === 'all') {
    await writeWhole(reference, await kind.settled());
    snapshotState.updated.increment(test.id);
    return held(state);
  }
  await writeWhole(actual, last.content);
  snapshotState.unmatched.increment(test.id);
  return kind.explain(reference, actual, stem);
}

/** The arguments of a matcher whose name may be left out. */
export function nameAndOptions<Options extends object>(
  first: string | Options | undefined,
  second: Options,
): [string | undefined, Options] {
  if (!['string', 'object', 'undefined'].includes(typeof first))
    throw new ShotboxError('bad-input', `give a reference's name or options, not ${typeof first}`);
  return typeof first === 'object' ? [undefined, first] : [first, second];
}

/** How long nothing must change before a reference is written. */
export const quietMs = 500;
