// U+2500 to U+257F. A font's own lines stop short of the cell's edges, or blur there, so they would not join.
import type { Mask } from './mask.js';

/** For each character, its left, right, upper and lower arm: 0 none, 1 light, 2 heavy, 3 double. */
const armTable = [
  '1100 2200 0011 0022 1100 2200 0011 0022 1100 2200 0011 0022 0101 0201 0102 0202',
  '1001 2001 1002 2002 0110 0210 0120 0220 1010 2010 1020 2020 0111 0211 0121 0112',
  '0122 0221 0212 0222 1011 2011 1021 1012 1022 2021 2012 2022 1101 2101 1201 2201',
  '1102 2102 1202 2202 1110 2110 1210 2210 1120 2120 1220 2220 1111 2111 1211 2211',
  '1121 1112 1122 2121 1221 2112 1212 2221 2212 2122 1222 2222 1100 2200 0011 0022',
  '3300 0033 0301 0103 0303 3001 1003 3003 0310 0130 0330 3010 1030 3030 0311 0133',
  '0333 3011 1033 3033 3301 1103 3303 3310 1130 3330 3311 1133 3333 0101 1001 1010',
  '0110 0000 0000 0000 1000 0010 0100 0001 2000 0020 0200 0002 1200 0012 2100 0021',
].flatMap((row) => row.split(' '));

const double = 3;
const dashes: [characters: string, count: number][] = [
  ['╌╍╎╏', 2],
  ['┄┅┆┇', 3],
  ['┈┉┊┋', 4],
];

/** Where a line of this weight starts and ends, across the middle of `length` pixels. A double one is three strokes. */
function band(mask: Mask, length: number, weight: number): [number, number] {
  const middle = Math.floor((length - mask.stroke) / 2);
  return weight <= 1 ? [middle, middle + mask.stroke] : [middle - mask.stroke, middle + 2 * mask.stroke];
}

function drawArms(mask: Mask, arms: readonly number[]): void {
  const draw = (index: number, weight: number, stop: readonly [number, number], level: number): void => {
    const [length, breadth] = index < 2 ? [mask.width, mask.height] : [mask.height, mask.width];
    const [from, to] = index % 2 === 0 ? [0, stop[1]] : [stop[0], length];
    const [near, far] = band(mask, breadth, weight);
    if (index < 2) mask.fill(from, near, to, far, level);
    else mask.fill(near, from, far, to, level);
  };
  const middleOf = (index: number, weight: number): [number, number] =>
    band(mask, index < 2 ? mask.width : mask.height, weight);
  const crossing = (index: number): number[] => (index < 2 ? arms.slice(2) : arms.slice(0, 2));
  const each = (wanted: (weight: number) => boolean, action: (index: number) => void): void =>
    arms.forEach((weight, index) => wanted(weight) && action(index));
  const isDouble = (weight: number): boolean => weight === double;

  // A double arm is a wide one with its middle cleared, which leaves the right gaps at every junction.
  each(isDouble, (index) => draw(index, double, middleOf(index, Math.max(...crossing(index))), 255));
  each(isDouble, (index) => draw(index, 1, middleOf(index, 1), 0));
  each(
    (weight) => weight === 1 || weight === 2,
    (index) => {
      const [start, end] = middleOf(index, Math.max(...crossing(index)));
      const endsAtNearLine = arms[index ^ 1] === 0 && crossing(index).every(isDouble);
      draw(index, arms[index]!, endsAtNearLine ? [end - mask.stroke, start + mask.stroke] : [start, end], 255);
    },
  );
}

function cutDashes(mask: Mask, count: number, horizontal: boolean): void {
  for (let dash = 1; dash <= count; dash++) {
    const end = Math.round((dash * (horizontal ? mask.width : mask.height)) / count);
    if (horizontal) mask.fill(end - mask.stroke, 0, end, mask.height, 0);
    else mask.fill(0, end - 2 * mask.stroke, mask.width, end, 0);
  }
}

function drawRoundCorner(mask: Mask, [left, , up]: readonly number[]): void {
  const half = mask.stroke / 2;
  const [middleX, middleY] = [band(mask, mask.width, 1)[0] + half, band(mask, mask.height, 1)[0] + half];
  const radius = Math.min(middleX, mask.width - middleX) - half;
  mask.shade((x, y) => {
    // Measured from the middle, towards the two arms.
    const [along, down] = [left ? middleX - x : x - middleX, up ? middleY - y : y - middleY];
    if (along > radius) return Math.abs(down) < half;
    if (down > radius) return Math.abs(along) < half;
    return Math.abs(Math.sqrt((radius - along) ** 2 + (radius - down) ** 2) - radius) < half;
  });
}

export function drawBox(mask: Mask, char: string): void {
  const arms = [...armTable[char.charCodeAt(0) - 0x2500]!].map(Number);
  if ('╭╮╯╰'.includes(char)) return drawRoundCorner(mask, arms);
  if ('╱╳'.includes(char)) mask.line(0, mask.height, mask.width, 0);
  if ('╲╳'.includes(char)) mask.line(0, 0, mask.width, mask.height);
  drawArms(mask, arms);
  const dashCount = dashes.find(([characters]) => characters.includes(char))?.[1];
  if (dashCount) cutDashes(mask, dashCount, arms[0] !== 0);
}
