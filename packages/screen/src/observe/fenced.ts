import { printableLines } from '@shotbox/core/internal';

/** Lines from a program, between fences that nothing in them can close, so that a model can tell them from ours. */
export function fenced(text: string): string {
  const lines = text.replace(/\r?\n$/, '').split(/\r?\n/);
  const longest = (lines.join(' ').match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  return [fence, ...lines.map(printableLines), fence].join('\n');
}
