// From a bitmap's rows to those that a PNG deflates.
import { spareBuffer, type Bitmap } from '@shotbox/core/internal';
import { bufferOf, viewOf } from '../bitmap.js';
import { filters } from './filters.js';

/** False if a pixel was not opaque. It may write one byte past the row. */
function dropAlpha(source: DataView, at: number, out: DataView, to: number, width: number): boolean {
  const end = at + width * 4;
  let all = -1;
  // Four pixels make three words.
  for (; at + 16 <= end; at += 16, to += 12) {
    const a = source.getInt32(at, true);
    const b = source.getInt32(at + 4, true);
    const c = source.getInt32(at + 8, true);
    const d = source.getInt32(at + 12, true);
    all &= a & b & c & d;
    out.setInt32(to, (a & 0xffffff) | (b << 24), true);
    out.setInt32(to + 4, ((b >> 8) & 0xffff) | (c << 16), true);
    out.setInt32(to + 8, ((c >> 16) & 0xff) | (d << 8), true);
  }
  for (; at < end; at += 4, to += 3) {
    const pixel = source.getInt32(at, true);
    all &= pixel;
    out.setInt32(to, pixel, true);
  }
  return all >>> 24 === 255;
}

/**
 * Screenshots deflate best and soonest with no filter, but a row that repeats the one above needs no packing. The first
 * row never looks above, so that a band stands alone. Undefined if the rows have a pixel that 3 channels cannot hold.
 */
export function packBand({ width, data }: Bitmap, channels: 3 | 4, first: number, count: number): Buffer | undefined {
  const [source, sourceView, sourceStride] = [bufferOf(data), viewOf(data), width * 4];
  const stride = 1 + width * channels;
  const packed = spareBuffer(stride * count + 1);
  const packedView = viewOf(packed);
  for (let row = 0; row < count; row++) {
    const at = (first + row) * sourceStride;
    const to = row * stride;
    const repeats = row > 0 && source.compare(source, at - sourceStride, at, at, at + sourceStride) === 0;
    packed[to] = repeats ? filters.up : filters.none;
    if (repeats) packed.fill(0, to + 1, to + stride);
    else if (channels === 4) source.copy(packed, to + 1, at, at + sourceStride);
    else if (!dropAlpha(sourceView, at, packedView, to + 1, width)) return undefined;
  }
  return packed.subarray(0, -1);
}
