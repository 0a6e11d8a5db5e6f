import { ShotboxError } from './errors.js';

const megabyte = 1024 * 1024;

/** Past each of these, shotbox refuses at once. */
export const limits = {
  screenSide: 8192,
  picturePixels: 128_000_000,
  terminalSide: 1000,
  typedBytes: megabyte,
  clipboardBytes: 32 * megabyte,
  patternLength: 1000,
  batchSteps: 100,
  dragPoints: 1000,
  rangeCells: 100_000,
  treeNodes: 50_000,
  keptOutputBytes: megabyte,
} as const;

/** Refuses `amount` when it is past `most`: `checkLimit('the text', 5, 4, 'bytes')`. */
export function checkLimit(what: string, amount: number, most: number, unit: string): void {
  if (amount <= most) return;
  const [has, limit] = [amount, most].map((count) => String(count).replaceAll(/\B(?=(\d{3})+$)/g, ','));
  throw new ShotboxError('limit', `${what} has ${has} ${unit}; the limit is ${limit}`);
}
