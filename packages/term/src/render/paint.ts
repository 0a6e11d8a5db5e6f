import { checkLimit, limits, type Bitmap, type Rect } from '@shotbox/core/internal';
import { backgroundOf, type RawCell } from '../emulator/cells.js';
import type { Colours } from '../emulator/colours.js';
import type { Emulator } from '../emulator/emulator.js';
import { mix } from '../rgb.js';
import type { Glyphs } from './glyphs.js';
import { strokeOf } from './mask.js';
import { Surface } from './surface.js';

export interface Painting {
  bitmap: Bitmap;
  /** The characters that no font has. */
  missing: string[];
}

const dimming = 0.4;

function inkOf(cell: RawCell, colours: Colours): number {
  const ink = colours.resolve(cell.reverse ? cell.background : cell.foreground);
  return cell.dim ? mix(ink, backgroundOf(cell, colours), dimming) : ink;
}

/** Programs count a flag, a skin tone or a family as several characters, and a font draws each as one. */
function continuesEmoji(text: string, next: string): boolean {
  if (text.charCodeAt(0) < 0x2000) return false;
  return /^(\p{RI}\n\p{RI}|\p{ExtPict}.*(\u200d\n\p{ExtPict}|\n\p{EMod}))/u.test(`${text}\n${next}`);
}

/** Each thing to draw in a row, with the cells that it takes. */
function* clustersOf(cells: readonly RawCell[]): Generator<{ text: string; column: number; span: number }> {
  for (let column = 0; column < cells.length;) {
    let { text } = cells[column]!;
    let next = column + (cells[column]!.width || 1);
    for (; cells[next] && continuesEmoji(text, cells[next]!.text); next += cells[next]!.width || 1) {
      text += cells[next]!.text;
    }
    // A narrow symbol that asks to be an emoji spreads over a blank after it.
    const spreads = text.endsWith('\ufe0f') && cells[next]?.text === ' ';
    if (text !== ' ' && text !== '') yield { text, column, span: spreads ? 2 : Math.min(next - column, 2) };
    column = next;
  }
}

/** Draws the part of the screen that lies in `area`. */
export function paint(emulator: Emulator, glyphs: Glyphs, area: Rect): Painting {
  checkLimit('the picture', area.width * area.height, limits.picturePixels, 'pixels');
  const { colours, cursor, grid } = emulator;
  const { cell: size, baseline } = glyphs.typeface;
  const { width, height } = size;
  const stroke = strokeOf(size);
  const surface = new Surface(area, colours.background);
  const missing = new Set<string>();

  // One row more on each side, whose glyphs may overhang into the area.
  const firstRow = Math.max(Math.floor(area.y / height) - 1, 0);
  const endRow = Math.min(Math.ceil((area.y + area.height) / height) + 1, grid.rows);
  const rows = Array.from({ length: Math.max(endRow - firstRow, 0) }, (_, index) => emulator.row(firstRow + index));

  rows.forEach((cells, index) =>
    cells.forEach((cell, column) => {
      const paper = backgroundOf(cell, colours);
      if (paper !== colours.background) surface.fill(column * width, (firstRow + index) * height, width, height, paper);
    }),
  );

  const underCursor = cursor.visible ? rows[cursor.row - firstRow]?.[cursor.column] : undefined;
  if (underCursor) {
    const across = cursor.shape === 'bar' ? 2 * stroke : Math.max(underCursor.width, 1) * width;
    const tall = cursor.shape === 'underline' ? 2 * stroke : height;
    const colour = colours.cursor ?? inkOf(underCursor, colours);
    surface.fill(cursor.column * width, (cursor.row + 1) * height - tall, across, tall, colour);
  }
  const inkAt = (cell: RawCell): number =>
    cell === underCursor && cursor.shape === 'block' ? backgroundOf(cell, colours) : inkOf(cell, colours);

  rows.forEach((cells, index) => {
    const top = (firstRow + index) * height;
    for (const { text, column, span } of clustersOf(cells)) {
      const cell = cells[column]!;
      if (cell.hidden) continue;
      const glyph = glyphs.get(text, span, cell);
      if (glyph.missing) missing.add(text);
      surface.stamp(glyph, column * width, top, inkAt(cell));
    }
    cells.forEach((cell, column) => {
      if (cell.hidden) return;
      if (cell.underline) surface.fill(column * width, top + baseline + stroke, width, stroke, inkAt(cell));
      if (cell.strike) surface.fill(column * width, top + Math.round(baseline * 0.66), width, stroke, inkAt(cell));
      if (cell.overline) surface.fill(column * width, top, width, stroke, inkAt(cell));
    });
  });
  return { bitmap: surface.bitmap, missing: [...missing] };
}
