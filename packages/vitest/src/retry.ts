// What every matcher shares: its subject, its deadline, and its verdict.
import { setTimeout as rest } from 'node:timers/promises';
import type { MatcherState, RunnerTestCase } from 'vitest';
import { checkOptions, ShotboxError } from '@shotbox/core/internal';
import type { Locator, Session } from '@shotbox/session';

export interface RetryOptions {
  /** How long to keep looking; 10 seconds by default, times the session's `slow`. */
  timeoutMs?: number;
}

export interface Verdict {
  pass: boolean;
  message: () => string;
  actual?: unknown;
  expected?: unknown;
}

const [firstRestMs, longestRestMs] = [25, 500];

export function defaultTimeoutMs(subject: unknown): number {
  return 10_000 * ((subject as Partial<Session | Locator> | undefined)?.slow ?? 1);
}

/** The deadline of a matcher whose other options are `known`. It refuses any more. */
export function timeoutOf(matcher: string, subject: unknown, options: RetryOptions = {}, known: string[] = []): number {
  checkOptions(matcher, options, ['timeoutMs', ...known]);
  const { timeoutMs = defaultTimeoutMs(subject) } = options;
  if (typeof timeoutMs === 'number' && timeoutMs >= 0) return timeoutMs;
  throw new ShotboxError('bad-input', `timeoutMs must be a number of milliseconds, not ${timeoutMs}`);
}

/** The verdict of a matcher that got what it was asked for, with or without `.not`. */
export function held({ isNot }: MatcherState): Verdict {
  return { pass: !isNot, message: () => '' };
}

export function missed({ isNot }: MatcherState, headline: string, ...details: readonly string[]): Verdict {
  return { pass: Boolean(isNot), message: () => [headline, ...details].join('\n  ') };
}

/** Looks until `isWanted` or the deadline, and returns the last look. No look is cut short to meet the deadline. */
export async function lookUntil<T>(
  timeoutMs: number,
  look: () => Promise<T>,
  isWanted: (seen: T) => boolean,
): Promise<T> {
  const deadlineMs = performance.now() + timeoutMs;
  for (let restMs = firstRestMs; ; restMs = Math.min(restMs * 2, longestRestMs)) {
    const seen = await look();
    const leftMs = deadlineMs - performance.now();
    if (isWanted(seen) || leftMs <= 0) return seen;
    await rest(Math.min(restMs, leftMs));
  }
}

export function testOf(state: MatcherState, matcher: string): RunnerTestCase {
  const { task } = state as { task?: RunnerTestCase };
  if (task) return task;
  throw new ShotboxError('bad-input', `${matcher} works only inside a test`);
}

// By shape, since the `shotbox` package has its own copy of both classes.
function has(subject: unknown, method: string): boolean {
  return typeof subject === 'object' && subject !== null && method in subject;
}

export function asLocator(subject: unknown, matcher: string): Locator {
  if (has(subject, 'waitFor')) return subject as Locator;
  throw new ShotboxError('bad-input', `${matcher} needs a locator, as in expect(session.getByText('Saved'))`);
}

export function asSession(subject: unknown, matcher: string): Session {
  if (has(subject, 'capture')) return subject as Session;
  throw new ShotboxError('bad-input', `${matcher} needs a session, as in expect(session)`, {
    details: ['its window option narrows it to one window'],
  });
}
