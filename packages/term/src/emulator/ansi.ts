import { channelsOf } from '../rgb.js';
import { runsOf, type CellStyle, type RawCell } from './cells.js';
import { trueColour } from './colours.js';

const styleCodes: [keyof CellStyle, number][] = [
  ['bold', 1],
  ['dim', 2],
  ['italic', 3],
  ['underline', 4],
  ['reverse', 7],
  ['hidden', 8],
  ['strike', 9],
  ['overline', 53],
];

/** `base` is 30 for the foreground and 40 for the background. */
function colourCodes(colour: number, base: number): number[] {
  if (colour & trueColour) return [base + 8, 2, ...channelsOf(colour)];
  if (colour < 8) return [base + colour];
  if (colour < 16) return [base + 52 + colour];
  return colour < 256 ? [base + 8, 5, colour] : [];
}

function codesOf(cell: RawCell): string {
  const styles = styleCodes.filter(([style]) => cell[style]).map(([, code]) => code);
  return [...styles, ...colourCodes(cell.foreground, 30), ...colourCodes(cell.background, 40)].join(';');
}

/** A row as text with SGR sequences and no others, each closed where it ends, so that any line can stand alone. */
export function ansiOf(row: readonly RawCell[]): string {
  return runsOf(row, codesOf)
    .map(({ key, text }) => (key ? `\x1b[${key}m${text}\x1b[0m` : text))
    .join('')
    .replace(/ +$/, '');
}
