import type { Bitmap, Size } from '@shotbox/core/internal';
import { createBitmap, paste, type Colour } from './bitmap.js';
import { drawLabel, labelSize } from './draw.js';

const columns = 4;
const gap = 8;
const background: Colour = [48, 48, 52];

function cellOf(sizes: readonly Size[]): Size {
  const width = Math.max(...sizes.map((size) => size.width));
  return { width: width + gap, height: Math.max(...sizes.map((size) => size.height)) + labelSize('').height + 2 * gap };
}

export function sheetSize(sizes: readonly Size[]): Size {
  const cell = cellOf(sizes);
  const rows = Math.ceil(sizes.length / columns);
  return { width: Math.min(columns, sizes.length) * cell.width + gap, height: rows * cell.height + gap };
}

/** The pictures in rows of four, each under its caption. `bitmapAt` is asked for one at a time, to save memory. */
export async function sheet(
  cells: readonly (Size & { caption: string })[],
  bitmapAt: (index: number) => Promise<Bitmap>,
): Promise<Bitmap> {
  const cell = cellOf(cells);
  const whole = createBitmap(sheetSize(cells), background);
  for (const [index, { caption }] of cells.entries()) {
    const [x, y] = [gap + (index % columns) * cell.width, gap + Math.floor(index / columns) * cell.height];
    const zoom = labelSize(caption).width <= cell.width ? 2 : 1;
    drawLabel(whole, caption, { x, y }, { background, zoom });
    paste(whole, await bitmapAt(index), x, y + labelSize('').height + gap / 2);
  }
  return whole;
}
