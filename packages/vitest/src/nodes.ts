// The matchers of a locator.
import type { MatcherState } from 'vitest';
import { formatDuration, quote, ShotboxError } from '@shotbox/core/internal';
import { asLocator, held, lookUntil, missed, timeoutOf, type RetryOptions, type Verdict } from './retry.js';

type Reading = { text: string; incomplete?: string[] };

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

export async function toBeVisible(this: MatcherState, subject: unknown, options?: RetryOptions): Promise<Verdict> {
  const locator = asLocator(subject, 'toBeVisible');
  const timeoutMs = timeoutOf('toBeVisible', subject, options);
  return verdictOf(this, this.isNot ? locator.waitFor({ state: 'gone', timeoutMs }) : locator.waitFor({ timeoutMs }));
}

export async function toBeChecked(this: MatcherState, subject: unknown, options?: RetryOptions): Promise<Verdict> {
  const locator = asLocator(subject, 'toBeChecked');
  const timeoutMs = timeoutOf('toBeChecked', subject, options);
  const verdict = await verdictOf(this, locator.waitFor({ state: this.isNot ? 'unchecked' : 'checked', timeoutMs }));
  // The wait is content with any match, and among several, one could be checked and another not.
  const matches = await locator.known();
  if (matches.length < 2) return verdict;
  throw new ShotboxError('ambiguous', `toBeChecked needs one node, and ${matches.length} match`, {
    details: [...matches.map(({ role, name }) => `${role} ${quote(name)}`), 'narrow it, or pick one with first()'],
  });
}

export async function toHaveText(
  this: MatcherState,
  subject: unknown,
  expected: string | RegExp,
  options?: RetryOptions,
): Promise<Verdict> {
  const locator = asLocator(subject, 'toHaveText');
  const timeoutMs = timeoutOf('toHaveText', subject, options);
  if (typeof expected !== 'string' && !(expected instanceof RegExp)) {
    throw new ShotboxError('bad-input', 'toHaveText needs a string or a RegExp');
  }
  const matches = (text: string): boolean =>
    typeof expected === 'string' ? text === expected : text.search(expected) >= 0;
  // What was not read could make it match, unless what was read rules that out.
  const isOpen = ({ text, incomplete }: Reading): boolean =>
    incomplete !== undefined && (typeof expected !== 'string' || expected.includes(text));
  const isWanted = (seen: Reading): boolean => (this.isNot ? !matches(seen.text) && !isOpen(seen) : matches(seen.text));
  const last = await lookUntil(timeoutMs, () => locator.read({ timeoutMs }), isWanted);
  if (isWanted(last)) return held(this);
  const { text: actual, incomplete = [] } = last;
  const wanted = typeof expected === 'string' ? quote(expected) : String(expected);
  if (!matches(actual) && isOpen(last))
    return missed(this, `could not tell whether the text matches ${wanted}`, ...incomplete);
  const headline = `the text did not ${this.isNot ? 'stop matching' : 'match'} ${wanted} within ${formatDuration(timeoutMs)}`;
  return { ...missed(this, headline, `it is ${quote(actual)}`), ...(!this.isNot && { actual, expected }) };
}
