import type { IBufferCell } from '@xterm/headless';
import type { Cell, CellContent, CellStyle } from '@shotbox/core/internal';
import { hexOf } from '../rgb.js';
import { trueColour, type Colours } from './colours.js';
import { specialColours } from './xterm.js';

export type { Cell, CellStyle };

/** A cell whose colours are as the program named them: see `Colours.resolve`. */
export interface RawCell extends CellContent {
  foreground: number;
  background: number;
}

function colourOf(value: number, isTrue: boolean, fallback: number): number {
  if (isTrue) return value | trueColour;
  return value < 0 ? fallback : value;
}

export function readCell(cell: IBufferCell): RawCell {
  const width = cell.getWidth();
  return {
    text: cell.getChars() || (width === 0 ? '' : ' '),
    width,
    foreground: colourOf(cell.getFgColor(), cell.isFgRGB(), specialColours.foreground),
    background: colourOf(cell.getBgColor(), cell.isBgRGB(), specialColours.background),
    bold: cell.isBold() !== 0,
    dim: cell.isDim() !== 0,
    italic: cell.isItalic() !== 0,
    underline: cell.isUnderline() !== 0,
    strike: cell.isStrikethrough() !== 0,
    overline: cell.isOverline() !== 0,
    reverse: cell.isInverse() !== 0,
    hidden: cell.isInvisible() !== 0,
  };
}

export function resolveCell(cell: RawCell, colours: Colours): Cell {
  const [foreground, background] = [colours.resolve(cell.foreground), colours.resolve(cell.background)];
  return { ...cell, foreground: hexOf(foreground), background: hexOf(background) };
}

/** The colour that fills the cell. */
export function backgroundOf(cell: RawCell, colours: Colours): number {
  return colours.resolve(cell.reverse ? cell.foreground : cell.background);
}

/** Splits a row wherever `keyOf` changes. */
export function runsOf<Key>(
  row: readonly RawCell[],
  keyOf: (cell: RawCell) => Key,
): { key: Key; column: number; columns: number; text: string }[] {
  const runs: { key: Key; column: number; columns: number; text: string }[] = [];
  for (const [column, cell] of row.entries()) {
    const [key, last] = [keyOf(cell), runs.at(-1)];
    if (last && (last.key === key || cell.width === 0)) {
      last.columns++;
      last.text += cell.text;
    } else runs.push({ key, column, columns: 1, text: cell.text });
  }
  return runs;
}
