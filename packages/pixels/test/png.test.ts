import { randomBytes } from 'node:crypto';
import { crc32 } from 'node:zlib';
import fc from 'fast-check';
import { PNG } from 'pngjs';
import { describe, expect, test } from 'vitest';
import { compare, decodePng, encodePng } from '@shotbox/pixels';
import { orRefusal, seeded } from '../../../test/support/properties.js';
import { anyScreenshot, chunk, makePng } from './png-maker.js';

describe('reading', () => {
  test('the fast path agrees with pngjs on every filter', async () => {
    const agrees = fc.asyncProperty(anyScreenshot, fc.integer({ min: 1, max: 400 }), async (parts, split) => {
      const png = makePng({ ...parts, split });
      expect(Buffer.from((await decodePng(png)).data)).toEqual(PNG.sync.read(png).data);
    });
    await fc.assert(agrees, seeded(300));
  });

  const palette = [chunk('PLTE', [9, 8, 7, 1, 2, 3]), chunk('tRNS', [128])];
  test.each([
    ['1-bit gray', { colourType: 0, depth: 1, rows: [0, 0b1000_0000] }, [255, 255, 255, 255, 0, 0, 0, 255]],
    ['a palette', { colourType: 3, depth: 4, rows: [0, 0x10], before: palette }, [1, 2, 3, 255, 9, 8, 7, 128]],
    [
      '16-bit gray with alpha',
      { colourType: 4, depth: 16, rows: [0, 7, 7, 255, 255, 9, 9, 3, 3] },
      [7, 7, 7, 255, 9, 9, 9, 3],
    ],
    [
      'RGB with a clear colour',
      { rows: [0, 1, 2, 3, 4, 5, 6], before: [chunk('tRNS', [0, 4, 0, 5, 0, 6])] },
      [1, 2, 3, 255, 0, 0, 0, 0],
    ],
    ['interlaced RGB', { interlace: 1, rows: [0, 1, 2, 3, 0, 4, 5, 6] }, [1, 2, 3, 255, 4, 5, 6, 255]],
  ])('%s, with bytes after its end', async (_, parts, pixels) => {
    const png = Buffer.concat([makePng({ width: 2, height: 1, ...parts }), Buffer.from('\n')]);
    expect([...(await decodePng(png)).data]).toEqual(pixels);
  });

  const dot = { width: 1, height: 1, rows: [0, 1, 2, 3] };
  const flipped = makePng(dot).map((byte, at) => (at === 44 ? byte ^ 1 : byte));
  const cheaplyRefused: [string, Uint8Array][] = [
    ['is empty', Buffer.alloc(0)],
    ['is a JPEG', Buffer.from('ffd8ffe000104a464946', 'hex')],
    ['is a Git LFS pointer', Buffer.from('version https://git-lfs.github.com/spec/v1\noid sha256:4d7a\nsize 12\n')],
    [
      'is a PNG that was damaged by being treated as text',
      Buffer.from(makePng(dot).toString('latin1').replace('\r', ''), 'latin1'),
    ],
    ['is not a PNG', Buffer.from('hello')],
    ['has 10,000,000,000 pixels; the limit is 128,000,000', makePng({ ...dot, width: 100_000, height: 100_000 })],
    ['cannot be 0x1', makePng({ ...dot, width: 0 })],
    ['describes no format', makePng({ ...dot, depth: 4 })],
    ['its IDAT chunk fails its checksum', flipped],
  ];

  test.each(cheaplyRefused)('a file that %s is refused, even beside its own twin', async (cause, bytes) => {
    await expect(decodePng(bytes, 'a.png')).rejects.toThrow(new RegExp(`^a.png .*${cause}`));
    await expect(compare(bytes, bytes)).rejects.toThrow(cause);
  });

  test.each([
    ['fewer pixels than the 11000x11000', { width: 11_000, height: 11_000 }],
    ['fewer pixels than the 1x2', { height: 2, interlace: 1 }],
    ['more pixels', { rows: new Uint8Array(1e6), interlace: 1 }],
    ['row 0 has a filter', { rows: [5, 1, 2, 3] }],
  ])('pixels that do not fit the header: %s', async (cause, parts) => {
    await expect(decodePng(makePng({ ...dot, ...parts }))).rejects.toThrow(cause);
  });

  test('a file with bytes changed and its checksums mended is refused, or read whole', async () => {
    const kinds = [
      { colourType: 3, depth: 4, rows: [0, 0x10], before: palette },
      { interlace: 1, rows: [0, 1, 2, 3, 0, 4, 5, 6] },
    ];
    const rare = fc.constantFrom(...kinds).map((parts) => makePng({ width: 2, height: 1, ...parts }));
    const changes = fc.array(fc.tuple(fc.nat(), fc.nat(), fc.nat(20)), { minLength: 1, maxLength: 3 });
    const survives = fc.asyncProperty(fc.oneof(anyScreenshot.map(makePng), rare), changes, async (original, damage) => {
      const png = Buffer.from(original);
      const chunks: Buffer[] = [];
      for (let at = 8; at < png.length;) chunks.push(png.subarray(at + 4, (at += 12 + png.readUInt32BE(at))));
      for (const [which, at, byte] of damage) {
        const part = chunks[which % chunks.length]!;
        part[at % (part.length - 4)] = byte;
        part.writeUInt32BE(crc32(part.subarray(0, -4)), part.length - 4);
      }
      const read = await orRefusal(() => decodePng(png));
      return 'code' in read || read.data.length === 4 * png.readUInt32BE(16) * png.readUInt32BE(20);
    });
    await fc.assert(survives, seeded());
  });

  test('a file cut anywhere is called truncated', async () => {
    const png = makePng(dot);
    for (let length = 1; length < png.length; length++) {
      await expect(decodePng(png.subarray(0, length))).rejects.toThrow(`truncated PNG: it stops after ${length} bytes`);
    }
  });
});

describe('writing', () => {
  test('pngjs reads back what was written', async () => {
    const roundTrip = fc.asyncProperty(anyScreenshot, async (parts) => {
      const bitmap = PNG.sync.read(makePng(parts));
      expect(PNG.sync.read(await encodePng(bitmap)).data).toEqual(bitmap.data);
    });
    await fc.assert(roundTrip, seeded(300));
  });

  test.each([true, false])('many bands join into one stream, the same each time (opaque: %s)', async (opaque) => {
    const [width, height] = [701, 900];
    const rows = [randomBytes(width * 4), randomBytes(width * 4)].map((row) =>
      row.map((level, at) => (opaque && at % 4 === 3 ? 255 : level)),
    );
    // One byte in, so that the pixels are not aligned.
    const data = Buffer.concat([
      Buffer.alloc(1),
      ...Array.from({ length: height }, (_, y) => rows[Number(y % 7 < 2)]!),
    ]).subarray(1);
    const png = await encodePng({ width, height, data });
    expect(PNG.sync.read(png)).toMatchObject({ alpha: !opaque });
    expect(PNG.sync.read(png).data.equals(data)).toBe(true);
    // Unlike pngjs, zlib checks the stream's checksum.
    expect(data.equals((await decodePng(png)).data)).toBe(true);
    expect(png.equals(await encodePng({ width, height, data }))).toBe(true);
    expect(png.length).toBe(8 + 25 + 12 + png.readUInt32BE(33) + 12);
  });

  test('a bitmap of the wrong length is refused', async () => {
    await expect(encodePng({ width: 2, height: 2, data: Buffer.alloc(12) })).rejects.toThrow('needs 16 bytes of RGBA');
  });
});

test('one translucent pixel keeps its alpha, wherever it lies in a large picture', async () => {
  const [width, height] = [1023, 400];
  for (const pixel of [0, 3, width - 1, width * height - 1]) {
    const data = Buffer.alloc(width * height * 4, 255);
    data[pixel * 4 + 3] = 254;
    expect(PNG.sync.read(await encodePng({ width, height, data })).data.equals(data)).toBe(true);
  }
});
