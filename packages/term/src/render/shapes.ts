// Characters that must meet their neighbours exactly are drawn to fit the cell, whatever the font.
import type { Size } from '@shotbox/core/internal';
import { drawBox } from './box-drawing.js';
import { Mask } from './mask.js';

/** U+2596 to U+259F. Bits: 1 upper left, 2 upper right, 4 lower left, 8 lower right. */
const quadrants = [4, 8, 1, 13, 9, 7, 11, 2, 6, 14];

/** Fills those parts of a grid, two wide, whose bit is set. */
function drawMosaic(mask: Mask, rows: number, bits: number): void {
  const x = (step: number): number => Math.round((step * mask.width) / 2);
  const y = (step: number): number => Math.round((step * mask.height) / rows);
  for (let part = 0; part < 2 * rows; part++) {
    if (bits & (1 << part)) mask.fill(x(part % 2), y(part >> 1), x((part % 2) + 1), y((part >> 1) + 1));
  }
}

/** U+2580 to U+259F. */
function drawBlock(mask: Mask, code: number): void {
  const eighths = (left: number, top: number, right: number, bottom: number, level?: number): void => {
    const x = (step: number): number => Math.round((step * mask.width) / 8);
    const y = (step: number): number => Math.round((step * mask.height) / 8);
    mask.fill(x(left), y(top), x(right), y(bottom), level);
  };
  if (code === 0x2580) eighths(0, 0, 8, 4);
  else if (code <= 0x2588) eighths(0, 0x2588 - code, 8, 8);
  else if (code <= 0x258f) eighths(0, 0, 0x2590 - code, 8);
  else if (code === 0x2590) eighths(4, 0, 8, 8);
  else if (code <= 0x2593) eighths(0, 0, 8, 8, 64 * (code - 0x2590));
  else if (code === 0x2594) eighths(0, 0, 8, 1);
  else if (code === 0x2595) eighths(7, 0, 8, 8);
  else drawMosaic(mask, 2, quadrants[code - 0x2596]!);
}

/** U+1FB00 to U+1FB3B count through the patterns, leaving out the two that are half blocks. */
function drawSextant(mask: Mask, code: number): void {
  const nth = code - 0x1fb00 + 1;
  drawMosaic(mask, 3, nth + (nth >= 21 ? 1 : 0) + (nth >= 41 ? 1 : 0));
}

/** U+2800 to U+28FF. The dots are evenly spaced across cells, since programs plot with them. */
function drawBraille(mask: Mask, code: number): void {
  const [columns, rows] = ['00011101', '01201233'];
  const size = Math.max(1, Math.round(mask.width / 4));
  for (let dot = 0; dot < 8; dot++) {
    if (!(code & (1 << dot))) continue;
    const left = Math.round(((Number(columns[dot]) + 0.5) * mask.width) / 2 - size / 2);
    const top = Math.round(((Number(rows[dot]) + 0.5) * mask.height) / 4 - size / 2);
    mask.fill(left, top, left + size, top + size);
  }
}

/** U+E0B0 to U+E0BF: arrows, half discs and slants, each solid and then as a line, facing one way and then the other. */
function drawPowerline(mask: Mask, code: number): void {
  const { width, height, stroke } = mask;
  const [kind, mirrored, outline] = [(code >> 2) & 3, (code & 2) !== 0, (code & 1) !== 0];
  // How far the solid shape reaches from its flat side, at a height.
  const reach = (y: number): number => {
    const offMiddle = Math.abs((2 * y) / height - 1);
    if (kind === 0) return width * (1 - offMiddle);
    return width * (kind === 2 ? y / height : 1 - y / height);
  };
  const inDisc = (x: number, y: number, inset: number): boolean =>
    (x / (width - inset)) ** 2 + ((y - height / 2) / (height / 2 - inset)) ** 2 <= 1;
  mask.shade((fromLeft, y) => {
    const x = mirrored ? width - fromLeft : fromLeft;
    if (kind === 1) return inDisc(x, y, 0) && !(outline && inDisc(x, y, stroke));
    return outline ? Math.abs(x - reach(y)) <= 0.75 * stroke : x <= reach(y);
  });
}

const ranges: [first: number, last: number, draw: (mask: Mask, code: number) => void][] = [
  [0x2500, 0x257f, (mask, code) => drawBox(mask, String.fromCharCode(code))],
  [0x2580, 0x259f, drawBlock],
  [0x2800, 0x28ff, drawBraille],
  [0xe0b0, 0xe0bf, drawPowerline],
  [0x1fb00, 0x1fb3b, drawSextant],
];

/** Undefined for a character that is left to the font. */
export function shapeOf(code: number, cell: Size): Mask | undefined {
  const draw = ranges.find(([first, last]) => code >= first && code <= last)?.[2];
  if (!draw) return undefined;
  const mask = new Mask(cell);
  draw(mask, code);
  return mask;
}

/** The hollow box that stands for a character which no font has. */
export function missingShape(size: Size): Mask {
  const mask = new Mask(size);
  const { width, height, stroke } = mask;
  mask.fill(stroke, 2 * stroke, width - stroke, height - 2 * stroke);
  mask.fill(2 * stroke, 3 * stroke, width - 2 * stroke, height - 3 * stroke, 0);
  return mask;
}
