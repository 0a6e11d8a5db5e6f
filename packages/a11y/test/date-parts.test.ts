import { expect, test } from 'vitest';
import { unitsOf } from '../src/toolkits/date-parts.js';

const parts = (...ranges: [number, number][]) =>
  ranges.map(([minimum, maximum]) => ({
    role: 'spin button' as const,
    name: 'Teil',
    description: '',
    value: { current: 0, minimum, maximum },
  }));

test('parts with names in another language are told by their ranges', () => {
  const units = unitsOf(parts([1, 31], [1, 12], [1, 275_760], [1, 12], [0, 59], [0, 59], [1, 2]));
  expect(units).toEqual(['day', 'month', 'year', 'hour', 'minute', 'second', 'period']);
});

test('a range that has been narrowed is not guessed at', () => {
  expect(unitsOf(parts([1, 12], [3, 3], [2027, 2027]))).toBeUndefined();
});
