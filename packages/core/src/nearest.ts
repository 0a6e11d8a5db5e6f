/** The fewest insertions, removals and replacements that turn one into the other. */
export function editDistance(a: ArrayLike<string>, b: ArrayLike<string>): number {
  let row = Array.from({ length: b.length + 1 }, (_, index) => index);
  for (let i = 0; i < a.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < b.length; j++) {
      next.push(Math.min(next[j]! + 1, row[j + 1]! + 1, row[j]! + (a[i] === b[j] ? 0 : 1)));
    }
    row = next;
  }
  return row[b.length]!;
}

/** The names most like `wanted`, best first, for an error that says what was there instead. */
export function nearest(wanted: string, names: Iterable<string>, count = 3): string[] {
  const fold = (text: string): string => text.slice(0, 64).toLowerCase();
  const target = fold(wanted);
  const distance = (name: string): number =>
    editDistance(target, name) / Math.max(target.length, name.length, 1) - (name.includes(target) ? 1 : 0);
  return [...new Set(names)]
    .map((name) => ({ name, distance: distance(fold(name)) }))
    .sort((a, b) => a.distance - b.distance)
    .slice(0, count)
    .map(({ name }) => name);
}
