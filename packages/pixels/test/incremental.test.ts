import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { decodePng, encodePng, scale, type Bitmap } from '@shotbox/pixels';
import { createBitmap, fillBox, PngEncoder, Scaler } from '@shotbox/pixels/internal';
import { inFull } from '../../../test/support/full.js';
import { seeded } from '../../../test/support/properties.js';
import { systemPython } from '../../../test/support/scratch.js';
import { EarlierPictures } from '../src/earlier-pictures.js';

/** Wide, so that few rows make several bands. There are more sizes than are kept, and two have the same area. */
const sizes = [
  [4001, 35],
  [4001, 34],
  [2000, 70],
  [4000, 35],
  [1, 1],
  [3, 2],
] as const;

const anyEdit = fc.record({
  which: fc.oneof(fc.constant(0), fc.nat(sizes.length - 1)),
  y: fc.nat(69),
  rows: fc.nat(13),
  whole: fc.boolean(),
  // Few, so that rows repeat and changes are undone.
  level: fc.constantFrom(0, 90, 255),
  alpha: fc.constantFrom(255, 255, 255, 255, 128, 0),
});

/** Pictures in turn, each an earlier one of its size with a box filled. They are changed in place. */
function* edited(edits: (typeof anyEdit extends fc.Arbitrary<infer Edit> ? Edit : never)[]): Generator<Bitmap> {
  const bitmaps = sizes.map(([width, height]) => createBitmap({ width, height }, [0, 0, 0]));
  for (const { which, y, rows, whole, level, alpha } of edits) {
    const bitmap = bitmaps[which]!;
    const { width, height, data } = bitmap;
    const [first, end] = [y % height, Math.min(height, (y % height) + rows)];
    for (let row = first; row < end; row++)
      (data as Buffer).fill(
        Buffer.from([level, 0, level, alpha]),
        (whole ? row * width : (row + 1) * width - 1) * 4,
        (row + 1) * width * 4,
      );
    yield bitmap;
    // Makes it opaque again, which then follows a picture that was not.
    if (alpha !== 255) fillBox(bitmap, { x: 0, y: first, width, height: end - first }, [level, 0, level]);
  }
}

const anyHistory = fc.array(anyEdit, { minLength: 2, maxLength: 10, size: 'max' });

test('whatever was encoded before, and while that is under way, the bytes are those of a first encode', async () => {
  const agrees = fc.asyncProperty(anyHistory, async (edits) => {
    const encoder = new PngEncoder();
    const pending = Array.from(edited(edits), (bitmap) =>
      Promise.all([encoder.encode(bitmap), encodePng(bitmap), Promise.resolve(Buffer.from(bitmap.data))]),
    );
    for (const [png, first, pixels] of await Promise.all(pending)) {
      expect(png.equals(first)).toBe(true);
      expect(pixels.equals((await decodePng(png)).data)).toBe(true);
    }
  });
  await fc.assert(agrees, seeded(40));
});

test('whatever was scaled before, the pixels are those of a first scaling, and may be drawn on', () => {
  const agrees = fc.property(anyHistory, fc.integer({ min: 1, max: 50 }), (edits, height) => {
    const scaler = new Scaler();
    for (const bitmap of edited(edits)) {
      const { data } = scaler.scale(bitmap, { width: 97, height });
      expect(Buffer.compare(data, scale(bitmap, { width: 97, height }).data)).toBe(0);
      data.fill(7);
    }
  });
  fc.assert(agrees, seeded(15));
});

test.each(inFull)('pngjs, ImageMagick and Python read a file of kept and new bands', async () => {
  const bitmap = createBitmap({ width: 1280, height: 200 }, [250, 250, 250]);
  const encoder = new PngEncoder();
  await encoder.encode(bitmap);
  // It ends on a band's last row, so the next band would be wrong if it looked at the row above.
  fillBox(bitmap, { x: 9, y: 50, width: 300, height: 20 }, [200, 0, 40]);
  const input = await encoder.encode(bitmap);
  expect(PNG.sync.read(input).data.equals(bitmap.data)).toBe(true);
  const magick = execFileSync('convert', ['-regard-warnings', 'png:-', '-depth', '8', 'rgba:-'], { input });
  expect(magick.equals(bitmap.data)).toBe(true);
  const inflate = 'import sys, zlib; print(len(zlib.decompress(sys.stdin.buffer.read()[41:-16])))';
  expect(Number(execFileSync(systemPython, ['-c', inflate], { input }).toString())).toBe(200 * (1 + 1280 * 3));
});

test('only the latest few pictures are kept, and fewer of large ones', () => {
  const earlier = new EarlierPictures();
  const like = (width: number, height: number) => earlier.like(createBitmap({ width, height }));
  const [first, second] = [like(1, 1), like(2, 1), like(3, 1), like(4, 1)];
  expect(like(1, 1)).toBe(first);
  like(5, 1);
  expect(like(2, 1)).not.toBe(second);
  const large = like(3840, 2160);
  expect(like(3840, 2160) === large).toBe(true);
  like(2160, 3840);
  expect(like(3840, 2160) === large).toBe(false);
  expect(like(4000, 4000)).toBeUndefined();
});
