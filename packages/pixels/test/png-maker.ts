// PNGs put together by hand, so that tests choose each row's filter and every fault.
import { crc32, deflateSync } from 'node:zlib';
import fc from 'fast-check';

export function chunk(type: string, data: Uint8Array | number[] = []) {
  const body = Buffer.concat([Buffer.from(type), Buffer.from(data)]);
  const whole = Buffer.concat([Buffer.alloc(4), body, Buffer.alloc(4)]);
  whole.writeUInt32BE(body.length - 4);
  whole.writeUInt32BE(crc32(body), whole.length - 4);
  return whole;
}

export interface Parts {
  width: number;
  height: number;
  colourType?: number;
  depth?: number;
  interlace?: number;
  /** Each row's filter byte and samples. */
  rows: Uint8Array | number[];
  before?: Buffer[];
  /** The most bytes in one IDAT chunk. */
  split?: number;
}

export function makePng({
  width,
  height,
  colourType = 2,
  depth = 8,
  interlace = 0,
  rows,
  before = [],
  split = 1e6,
}: Parts) {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, depth, colourType, 0, 0, interlace]);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  const packed = deflateSync(Buffer.from(rows));
  const data = Array.from({ length: Math.ceil(packed.length / split) }, (_, index) =>
    chunk('IDAT', packed.subarray(index * split, (index + 1) * split)),
  );
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    chunk('IHDR', header),
    ...before,
    ...data,
    chunk('IEND'),
  ]);
}

/** Any bytes make a valid picture once each row starts with a filter. Zeros are common, as in a screenshot. */
export const anyScreenshot = fc
  .record({
    width: fc.integer({ min: 1, max: 12 }),
    height: fc.integer({ min: 1, max: 8 }),
    colourType: fc.constantFrom(2, 6),
  })
  .chain((shape) => {
    const length = shape.width * (shape.colourType === 2 ? 3 : 4);
    const samples = fc.array(fc.oneof(fc.constant(0), fc.nat(255)), { minLength: length, maxLength: length });
    const row = fc.tuple(fc.nat(4), samples).map(([filter, rest]) => [filter, ...rest]);
    return fc
      .array(row, { minLength: shape.height, maxLength: shape.height })
      .map((rows) => ({ ...shape, rows: rows.flat() }));
  });
