import type { Report } from './programs.js';

/** A call, and what shotbox said of it. */
export interface Reply {
  asked: string;
  /** What the named thing reports when it gets the action. A call that only moves the focus wants nothing. */
  wants?: Report;
  /** `refused` is an error with `sent: false`, and `failed` one with `sent: true`. */
  verdict: 'succeeded' | 'refused' | 'failed';
  said: string;
}

export type Lie = 'false success' | 'false `sent: false`';

function isAbout(wants: Report | undefined, report: Report): boolean {
  return wants?.event === report.event && wants.name === report.name;
}

function arrived(wants: Report, received: readonly Report[]): boolean {
  const its = received.filter((report) => isAbout(wants, report));
  // A field reports each character, so its last word counts. A second click is another action.
  return wants.value === undefined ? its.length === 1 : its.at(-1)?.value === wants.value;
}

/**
 * The one rule, for calls that were made together and all that any program received meanwhile: success means that the
 * named thing got it and nothing else did, and `sent: false` that nothing did. An error with `sent: true` claims nothing.
 */
export function lieIn(replies: readonly Reply[], received: readonly Report[]): Lie | undefined {
  if (replies.every(({ verdict }) => verdict === 'refused'))
    return received.length > 0 ? 'false `sent: false`' : undefined;
  const succeeded = replies.filter(({ verdict }) => verdict === 'succeeded');
  if (succeeded.some(({ wants }) => wants && !arrived(wants, received))) return 'false success';
  if (replies.some(({ verdict }) => verdict === 'failed')) return undefined;
  const unasked = received.find(
    (report) => report.event !== 'input' && !succeeded.some(({ wants }) => isAbout(wants, report)),
  );
  if (!unasked) return undefined;
  return replies.some(({ wants }) => isAbout(wants, unasked)) ? 'false `sent: false`' : 'false success';
}
