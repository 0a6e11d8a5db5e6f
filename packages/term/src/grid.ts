import { checkLimit, limits, parseSize, quote, ShotboxError, type Grid, type Place } from '@shotbox/core/internal';

export type { Grid, Place };

export function checkGrid(grid: Grid): Grid {
  checkLimit('the terminal', grid.columns, limits.terminalSide, 'columns');
  checkLimit('the terminal', grid.rows, limits.terminalSide, 'rows');
  if (grid.columns < 2) throw new ShotboxError('bad-input', 'a terminal needs 2 columns, to hold a wide character');
  return grid;
}

/** Reads `120x40`. */
export function parseGrid(text: string): Grid {
  try {
    const { width, height } = parseSize(text);
    return { columns: width, rows: height };
  } catch {
    throw new ShotboxError('bad-input', `${quote(text)} is not a size in cells: give COLSxROWS, such as 120x40`);
  }
}
