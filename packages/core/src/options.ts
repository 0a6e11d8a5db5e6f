import { ShotboxError } from './errors.js';
import { nearest } from './nearest.js';
import { quote } from './text.js';

/** What is wrong with options that are none of `known`, and which of those may have been meant. */
export function explainUnknown(unknown: readonly string[], known: readonly string[]): string {
  const [near] = nearest(unknown[0]!, known, 1);
  const only = near === undefined ? '' : `, only ${known.join(', ')}; the nearest is ${near}`;
  return `it takes no ${unknown.map(quote).join(', ')}${only}`;
}

/** Refuses an option that a call would otherwise pass over. One that is `undefined` counts as not given. */
export function checkOptions(call: string, options: unknown, known: readonly string[]): void {
  if (options === undefined) return;
  if (typeof options !== 'object' || options === null || Array.isArray(options) || options instanceof RegExp)
    throw new ShotboxError('bad-input', `${call}: its options must be an object, with any of ${known.join(', ')}`);
  const unknown = Object.entries(options).flatMap(([key, value]) =>
    value === undefined || known.includes(key) ? [] : key,
  );
  if (unknown.length > 0) throw new ShotboxError('bad-input', `${call}: ${explainUnknown(unknown, known)}`);
}
