import fc from 'fast-check';
import pixelmatch from 'pixelmatch';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { contains, type Bitmap, type Rect } from '@shotbox/core/internal';
import {
  compare,
  createBitmap,
  crop,
  drawLabel,
  fillBox,
  samePixels,
  scale,
  search,
  type Colour,
} from '@shotbox/pixels/internal';
import { seeded } from '../../../test/support/properties.js';
import { anyScreenshot, makePng } from './png-maker.js';

const dot = (colour: Colour) => createBitmap({ width: 1, height: 1 }, colour);

function whiteWith(boxes: Rect[], colour: Colour = [0, 0, 0]) {
  const bitmap = createBitmap({ width: 200, height: 120 }, [255, 255, 255]);
  for (const box of boxes) fillBox(bitmap, box, colour);
  return bitmap;
}

/** The rule, as plainly as it can be written. */
function differingPoints(a: Bitmap, b: Bitmap, levels: number, mask: Rect) {
  const points = Array.from({ length: a.width * a.height }, (_, at) => ({
    at: at * 4,
    x: at % a.width,
    y: Math.floor(at / a.width),
  }));
  return points.filter(({ at, ...point }) => {
    if (contains(mask, point) || (a.data[at + 3] === 0 && b.data[at + 3] === 0)) return false;
    return [0, 1, 2, 3].some((channel) => Math.abs(a.data[at + channel]! - b.data[at + channel]!) > levels);
  });
}

test('rows compared while still filtered give the count that decoded pixels do', async () => {
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 3 });
  const side = fc.integer({ min: 1, max: 4 });
  const masks = fc.record({ x: fc.integer({ min: -2, max: 12 }), y: fc.nat(8), width: side, height: side });
  const agrees = fc.asyncProperty(
    anyScreenshot,
    edits,
    fc.constantFrom(0, 3, 90),
    masks,
    async (parts, changes, levels, mask) => {
      const rows = [...parts.rows];
      for (const [place, value] of changes) {
        const at = place % rows.length;
        rows[at] = at % (rows.length / parts.height) === 0 ? value % 5 : value;
      }
      const [a, b] = [makePng(parts), makePng({ ...parts, rows })];
      const expected = differingPoints(PNG.sync.read(a), PNG.sync.read(b), levels, mask);
      for (const other of [b, PNG.sync.read(b)]) {
        const { differing, regions } = await compare(a, other, { fuzz: levels / 255, mask });
        expect(differing).toBe(expected.length);
        expect(expected.every((point) => regions.some((region) => contains(region, point)))).toBe(true);
      }
    },
  );
  await fc.assert(agrees, seeded(500));
});

test.each<[string, Colour, Colour, string, boolean]>([
  ['opaque white and clear white', [255, 255, 255, 255], [255, 255, 255, 0], '0%', false],
  ['two clear colours', [255, 0, 0, 0], [0, 9, 0, 0], '0%', true],
  ['one level', [9, 9, 9], [9, 9, 10], '0%', false],
  ['two levels in every channel', [9, 9, 9], [11, 7, 11, 253], '1%', true],
  ['three levels in one channel', [9, 9, 9], [9, 12, 9], '1%', false],
])('%s', async (_, a, b, fuzz, same) => {
  expect((await compare(dot(a), dot(b), { fuzz })).same).toBe(same);
});

test('near changes are one region, and far ones are apart', async () => {
  const boxes = [
    { x: 190, y: 3, width: 10, height: 2 },
    { x: 0, y: 17, width: 5, height: 9 },
    { x: 12, y: 20, width: 30, height: 20 },
  ];
  expect(await compare(whiteWith([]), whiteWith(boxes))).toEqual({
    same: false,
    differing: 665,
    regions: [boxes[0], { x: 0, y: 17, width: 42, height: 23 }],
  });
  expect(samePixels(whiteWith([]), whiteWith(boxes), { masks: boxes })).toBe(true);
  expect(samePixels(whiteWith([]), whiteWith(boxes), { masks: boxes.slice(1) })).toBe(false);
});

test('pictures of two sizes are never the same, and the strip counts', async () => {
  const from = { width: 200, height: 120 };
  const to = { width: 200, height: 118 };
  expect(await compare(whiteWith([]), crop(whiteWith([]), { x: 0, y: 0, ...to }), { max: 1000 })).toEqual({
    same: false,
    differing: 400,
    regions: [{ x: 0, y: 118, width: 200, height: 2 }],
    resized: { from, to },
  });
});

test('perceptual counts what pixelmatch counts', async () => {
  const [a, b] = ['shot 1', 'shot 7'].map((text, index) => {
    const bitmap = whiteWith([{ x: 0, y: 90, width: 200, height: 30 }], [200, 200, 200 + index]);
    drawLabel(bitmap, text, { x: 10 + index, y: 10 }, { zoom: 4 });
    return scale(bitmap, { width: 130, height: 78 });
  }) as [Bitmap, Bitmap];
  const { differing } = await compare(a, b, { perceptual: true });
  expect(differing).toBe(pixelmatch(a.data, b.data, undefined, 130, 78));
  expect(differing).toBeGreaterThan(0);
  expect(differing).toBeLessThan((await compare(a, b)).differing);
});

test.each([{ fuzz: 'lots' }, { fuzz: '101%' }, { fuzz: -1 }, { max: 1.5 }, { mask: '10+10' }])(
  '%j is refused',
  async (rules) => {
    await expect(compare(dot([0, 0, 0]), dot([0, 0, 0]), rules)).rejects.toMatchObject({ code: 'bad-input' });
  },
);

test('search finds the closest place, within what is allowed', async () => {
  const marks = [20, 120].map((x) => ({ x, y: 50, width: 8, height: 8 }));
  const wanted = crop(whiteWith(marks), { x: 18, y: 48, width: 12, height: 12 });
  const scene = whiteWith(
    [...marks, { x: 19, y: 49, width: 3, height: 1 }, { x: 119, y: 49, width: 1, height: 1 }],
    [2, 2, 2],
  );
  expect(await search(scene, wanted, { tolerance: 2 })).toEqual([]);
  expect(await search(scene, wanted, { max: 3 })).toEqual([]);
  expect(await search(scene, wanted, { tolerance: 2, max: 3 })).toMatchObject([{ x: 118, y: 48, differing: 1 }]);
  const masks = [{ x: 0, y: 1, width: 12, height: 1 }];
  expect(await search(scene, wanted, { tolerance: 2, masks })).toMatchObject([{ x: 18 }, { x: 118 }]);
  await expect(search(scene, dot([0, 0, 0, 0]))).rejects.toThrow('would match anywhere');
});
