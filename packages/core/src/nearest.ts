import leven from 'leven';

/** The names most like `wanted`, best first, for an error that says what was there instead. */
export function nearest(wanted: string, names: Iterable<string>, count = 3): string[] {
  const fold = (text: string): string => text.slice(0, 64).toLowerCase();
  const target = fold(wanted);
  const distance = (name: string): number =>
    leven(target, name) / Math.max(target.length, name.length, 1) - (name.includes(target) ? 1 : 0);
  return [...new Set(names)]
    .map((name) => ({ name, distance: distance(fold(name)) }))
    .sort((a, b) => a.distance - b.distance)
    .slice(0, count)
    .map(({ name }) => name);
}
