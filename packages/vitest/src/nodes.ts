// The matchers of a locator.
import type { MatcherState } from 'vitest';
import { formatDuration, quote, ShotboxError } from '@shotbox/core/internal';
import { asLocator, defaultTimeoutMs, held, lookUntil, missed, type RetryOptions, type Verdict } from './retry.js';

/** A wait that runs out fails the assertion. Anything else, such as a crash, is an error with or without `.not`. */
async function verdictOf(state: MatcherState, wait: Promise<unknown>): Promise<Verdict> {
  try {
    await wait;
    return held(state);
  } catch (error) {
    if (error instanceof ShotboxError && error.code === 'timeout') return missed(state, error.message);
    throw error;
  }
}

export async function toBeVisible(
  this: MatcherState,
  subject: unknown,
  { timeoutMs = defaultTimeoutMs(subject) }: RetryOptions = {},
): Promise<Verdict> {
  const locator = asLocator(subject, 'toBeVisible');
  return verdictOf(this, this.isNot ? locator.waitFor({ state: 'gone', timeoutMs }) : locator.waitFor({ timeoutMs }));
}

export async function toBeChecked(
  this: MatcherState,
  subject: unknown,
  { timeoutMs = defaultTimeoutMs(subject) }: RetryOptions = {},
): Promise<Verdict> {
  const locator = asLocator(subject, 'toBeChecked');
  const verdict = await verdictOf(this, locator.waitFor({ state: this.isNot ? 'unchecked' : 'checked', timeoutMs }));
  // The wait is content with any match, and among several, one could be checked and another not.
  const matches = await locator.all();
  if (matches.length < 2) return verdict;
  throw new ShotboxError('ambiguous', `toBeChecked needs one node, and ${matches.length} match`, {
    details: [...matches.map(({ role, name }) => `${role} ${quote(name)}`), 'narrow it, or pick one with first()'],
  });
}

export async function toHaveText(
  this: MatcherState,
  subject: unknown,
  expected: string | RegExp,
  { timeoutMs = defaultTimeoutMs(subject) }: RetryOptions = {},
): Promise<Verdict> {
  const locator = asLocator(subject, 'toHaveText');
  if (typeof expected !== 'string' && !(expected instanceof RegExp)) {
    throw new ShotboxError('bad-input', 'toHaveText needs a string or a RegExp');
  }
  const isWanted = (text: string): boolean =>
    (typeof expected === 'string' ? text === expected : text.search(expected) >= 0) !== Boolean(this.isNot);
  const actual = await lookUntil(timeoutMs, () => locator.text({ timeoutMs }), isWanted);
  if (isWanted(actual)) return held(this);
  const wanted = typeof expected === 'string' ? quote(expected) : String(expected);
  const headline = `the text did not ${this.isNot ? 'stop matching' : 'match'} ${wanted} within ${formatDuration(timeoutMs)}`;
  return { ...missed(this, headline, `it is ${quote(actual)}`), ...(!this.isNot && { actual, expected }) };
}
