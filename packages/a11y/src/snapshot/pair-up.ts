/**
 * For each of `after`, the one of `before` with the same key. Two looks mostly have the same things in the same order,
 * so keys are made only for the stretch between their first and last difference. `isSame` implies equal keys.
 */
export function pairUp<T>(
  before: readonly T[],
  after: readonly T[],
  isSame: (a: T, b: T) => boolean,
  keyOf: (thing: T) => string,
): { partners: (T | undefined)[]; gone: T[] } {
  let [start, oldEnd, newEnd] = [0, before.length, after.length];
  while (start < oldEnd && start < newEnd && isSame(before[start]!, after[start]!)) start++;
  for (; start < oldEnd && start < newEnd && isSame(before[oldEnd - 1]!, after[newEnd - 1]!); newEnd--) oldEnd--;
  const spare = new Map(before.slice(start, oldEnd).map((thing) => [keyOf(thing), thing]));
  const between = after.slice(start, newEnd).map((thing) => {
    const key = keyOf(thing);
    const partner = spare.get(key);
    spare.delete(key);
    return partner;
  });
  const partners = (before.slice(0, start) as (T | undefined)[]).concat(between, before.slice(oldEnd));
  return { partners, gone: [...spare.values()] };
}
