import { ShotboxError } from './errors.js';
import { quote } from './text.js';

const unitMs: Record<string, number> = { ms: 1, s: 1000, m: 60_000, h: 3_600_000 };

/** The longest that a Node timer can wait: about 24 days. */
export const longestMs = 2 ** 31 - 1;

/** Milliseconds, from seconds (`0.5`) or from a number with its unit (`500ms`, `2s`, `3m`, `1h`). */
export function parseDuration(text: string): number {
  const match = /^(\d+(?:\.\d*)?|\.\d+)\s*(ms|s|m|h)?$/i.exec(text.trim());
  if (!match) throw new ShotboxError('bad-input', `${quote(text)} is not a time: give seconds, or 500ms, 2s or 3m`);
  return Math.min(Math.round(Number(match[1]) * unitMs[match[2]?.toLowerCase() ?? 's']!), longestMs);
}

export function formatDuration(ms: number): string {
  return `${Number((ms / 1000).toFixed(3))}s`;
}
