import type { Highlight } from '@shotbox/core/internal';
import { hexOf } from '../rgb.js';
import { backgroundOf, runsOf, type RawCell } from './cells.js';
import type { Colours } from './colours.js';

export function highlightsOf(rows: readonly (readonly RawCell[])[], colours: Colours): Highlight[] {
  const runs = rows.flatMap((cells, row) =>
    runsOf(cells, (cell) => backgroundOf(cell, colours)).map((run) => ({ ...run, row })),
  );
  // A program may paint the whole screen, so the ordinary background is whichever covers the most.
  const covered = new Map<number, number>();
  for (const { key, columns } of runs) covered.set(key, (covered.get(key) ?? 0) + columns);
  const [ordinary] = [...covered].reduce((most, other) => (other[1] > most[1] ? other : most));
  return runs
    .filter(({ key, text }) => key !== ordinary && key !== colours.background && text.trim() !== '')
    .map(({ row, column, columns, text, key }) => ({
      row,
      column,
      columns,
      text: text.trim(),
      background: hexOf(key),
    }));
}
