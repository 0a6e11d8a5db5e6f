// What a trace lacks, in words.
import { counted, printable } from '@shotbox/core/internal';
import type { GapLine } from './format.js';

export type Gap = Omit<GapLine, 'type' | 'time'>;

/** `steps 3 to 9, 12`. */
export function nameSteps(steps: readonly number[]): string {
  const sorted = [...new Set(steps)].sort((a, b) => a - b);
  const ranges: [first: number, last: number][] = [];
  for (const step of sorted) {
    const range = ranges.at(-1);
    if (range?.[1] === step - 1) range[1] = step;
    else ranges.push([step, step]);
  }
  const names = ranges.map(([first, last]) => (first === last ? first : `${first} to ${last}`));
  return `${sorted.length === 1 ? 'step' : 'steps'} ${names.join(', ')}`;
}

/** `steps 3 to 9, 2 screenshots or recordings (the disk is full)`. */
export function describeGaps(gaps: readonly Gap[]): string {
  const total = (key: 'files' | 'lines'): number => gaps.reduce((sum, gap) => sum + gap[key], 0);
  const steps = gaps.flatMap((gap) => gap.steps);
  const lost = [
    steps.length > 0 && nameSteps(steps),
    total('files') > 0 && counted(total('files'), 'screenshot or recording', 'screenshots or recordings'),
    total('lines') > 0 && counted(total('lines'), 'snapshot or piece of output', 'snapshots or pieces of output'),
  ];
  const reasons = [...new Set(gaps.map(({ reason }) => printable(reason)))];
  return `${lost.filter(Boolean).join(', ') || 'its last part'} (${reasons.join('; ')})`;
}
