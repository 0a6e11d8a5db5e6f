import type { Phrase } from '@shotbox/detect/internal';

/** Of 255. Toolkits draw what is disabled at a third to a half of the usual contrast, and hints at more. */
const maxGreyContrast = 105;
const maxShareOfUsual = 0.5;

/** Whether it is much fainter than the other words round it. */
export function isGreyed({ contrast }: Phrase, all: readonly Phrase[]): boolean {
  if (contrast === undefined || contrast > maxGreyContrast) return false;
  return contrast < maxShareOfUsual * Math.max(...all.map((other) => other.contrast ?? 0));
}
