import type { MatcherState } from 'vitest';
import { ShotboxError } from '@shotbox/core/internal';
import { compare, describeComparison, type CompareRules } from '@shotbox/pixels/internal';
import type { CaptureOptions } from '@shotbox/session';
import { shown } from './paths.js';
import { matchReference, nameAndOptions, quietMs, type Kind } from './reference.js';
import { asSession, missed, timeoutOf, type RetryOptions, type Verdict } from './retry.js';

export type ScreenshotOptions = RetryOptions & CompareRules & Pick<CaptureOptions, 'window' | 'crop' | 'park'>;

const optionNames = ['window', 'crop', 'park', 'fuzz', 'max', 'mask', 'perceptual'];

export async function toMatchScreenshot(
  this: MatcherState,
  subject: unknown,
  first?: string | ScreenshotOptions,
  second: ScreenshotOptions = {},
): Promise<Verdict> {
  const session = asSession(subject, 'toMatchScreenshot');
  const [name, options] = nameAndOptions(first, second);
  const timeoutMs = timeoutOf('toMatchScreenshot', subject, options, optionNames);
  const { timeoutMs: _, window, crop, park, ...rules } = options;
  const take = async (stableMs?: number): Promise<Buffer> => {
    if (window !== undefined) await session.wait.window(window, { timeoutMs });
    return session.capture({ window, crop, park, stableMs });
  };
  const kind: Kind = {
    matcher: 'toMatchScreenshot',
    extension: '.png',
    async sample(reference) {
      const content = await take();
      return { content, same: (await compare(reference, content, rules)).same };
    },
    async settled() {
      const content = await take(quietMs);
      // A reference that the very next screenshot fails would fail at random ever after.
      const next = await compare(content, await take(), rules);
      if (next.same) return content;
      throw new ShotboxError('check-failed', 'the picture keeps changing, so no reference was written', {
        details: [describeComparison(next), 'leave out what moves, with mask or crop'],
      });
    },
    explain: async (reference, actual, stem) => {
      const diff = `${stem}-diff.png`;
      const comparison = await compare(reference, actual, { ...rules, diff });
      const headline = `the picture does not match ${shown(reference)}: ${describeComparison(comparison)}`;
      return missed(this, headline, `actual: ${shown(actual)}`, `diff: ${shown(diff)}`);
    },
  };
  return matchReference(this, session, kind, name, timeoutMs);
}
