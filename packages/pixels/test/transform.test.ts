import { expect, test } from 'vitest';
import { createBitmap, crop, drawLabel, fitWithin, scale, vision, type VisionKind } from '@shotbox/pixels/internal';

function rowOf(...pixels: string[]) {
  return { width: pixels.length, height: 1, data: Buffer.from(pixels.join(''), 'hex') };
}

function pixelsOf({ data }: { data: Uint8Array }) {
  return Buffer.from(data).toString('hex').match(/.{8}/g);
}

// Worked out apart from this code, from the matrices of Machado, Oliveira and Fernandes (2009) and sRGB's curve.
test.each<[VisionKind, string]>([
  ['protanopia', '6d5f00 ffe500 0059ff b9a200 50699b ffffff'],
  ['deuteranopia', 'a39000 efd63a 003dfb cab411 425f98 ffffff'],
  ['tritanopia', 'ff000f 00f7d9 006b96 fb8c87 007278 ffffff'],
  ['gray', '7f7f7f dcdcdc 4c4c4c adadad 636363 ffffff'],
])('%s', (kind, expected) => {
  const halfClear = (colours: string) => colours.split(' ').map((colour) => `${colour}80`);
  expect(pixelsOf(vision(rowOf(...halfClear('ff0000 00ff00 0000ff e69f00 336699 ffffff')), kind))).toEqual(
    halfClear(expected),
  );
});

test('shrinking averages by area, and a clear pixel lends no colour', () => {
  expect(pixelsOf(scale(rowOf('000000ff', 'ffffffff', '000000ff'), { width: 2, height: 1 }))).toEqual([
    '555555ff',
    '555555ff',
  ]);
  expect(pixelsOf(scale(rowOf('0000ffff', 'ff000000'), { width: 1, height: 1 }))).toEqual(['0000ff80']);
});

test('enlarging keeps a flat colour flat, and smooths an edge', () => {
  expect(new Set(pixelsOf(scale(rowOf('123456ff', '123456ff'), { width: 7, height: 3 })))).toEqual(
    new Set(['123456ff']),
  );
  const levels = scale(rowOf('000000ff', 'ffffffff'), { width: 4, height: 1 }).data.filter((_, at) => at % 4 === 0);
  expect([levels[0], levels[1]! + levels[2]!, levels[3]]).toEqual([0, 255, 255]);
  expect(levels[1]).toBeGreaterThan(20);
});

test('fitWithin keeps the shape and every limit', () => {
  const size = { width: 2560, height: 1440 };
  expect(fitWithin(size, { width: 1280 })).toEqual({ width: 1280, height: 720 });
  expect(fitWithin(size, { width: 9999 })).toEqual(size);
  expect(fitWithin(size, { pixels: 1_000_000 })).toEqual({ width: 1333, height: 750 });
  expect(fitWithin({ width: 900, height: 1 }, { width: 10 })).toEqual({ width: 10, height: 1 });
});

test('a crop is clipped to the picture, and one outside it is an error', () => {
  const row = rowOf('010101ff', '020202ff', '030303ff');
  expect(pixelsOf(crop(row, { x: 1, y: -4, width: 9, height: 9 }))).toEqual(['020202ff', '030303ff']);
  expect(() => crop(row, { x: 3, y: 0, width: 1, height: 1 })).toThrow('the crop 1x1+3+0 is outside the 3x1 picture');
});

test('a label stays in the picture, and each character has its own shape', () => {
  const shapes = [...'0123456789abcdefghijklmnopqrstuvwxyz .:-+/#@%?'].map((char) => {
    const bitmap = createBitmap({ width: 20, height: 20 });
    expect(drawLabel(bitmap, char, { x: 99, y: -5 })).toEqual({ x: 6, y: 0, width: 14, height: 18 });
    return String(pixelsOf(bitmap));
  });
  expect(new Set(shapes).size).toBe(shapes.length);
});
