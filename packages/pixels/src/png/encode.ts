import { constants, createDeflate } from 'node:zlib';
import { writeWhole, type Bitmap } from '@shotbox/core/internal';
import { bufferOf, checkBitmap, viewOf } from '../bitmap.js';
import { chunk, colourTypes, signature } from './chunks.js';
import { filters } from './filters.js';

/** Bands are deflated side by side. Their size is fixed, so the bytes do not depend on the number of cores. */
const bandBytes = 512 * 1024;
const level = 3;
const adlerModulus = 65_521;
const zlibHeader = Buffer.from([0x78, 0x5e]);
const syncMarker = Buffer.from([0, 0, 0xff, 0xff]);
const lastEmptyBlock = Buffer.from([3, 0]);

interface Band {
  /** Deflate blocks that end on a byte, none marked as the last, so that bands can be joined. */
  blocks: Buffer;
  adler: number;
  length: number;
}

function isOpaque(pixels: DataView): boolean {
  let all = -1;
  for (let at = 0, end = pixels.byteLength; at < end; at += 4) all &= pixels.getInt32(at, true);
  return all >>> 24 === 255;
}

function dropAlpha(source: DataView, at: number, out: DataView, to: number, width: number): void {
  // Each write spills the alpha into the next pixel's place, where the next write covers it.
  for (const end = at + width * 4; at < end; at += 4, to += 3) out.setInt32(to, source.getInt32(at, true), true);
}

/** Screenshots deflate best and soonest with no filter, but a row that repeats the one above needs no packing. */
function packRows({ width, data }: Bitmap, channels: number, first: number, count: number): Buffer {
  const [source, sourceView, sourceStride] = [bufferOf(data), viewOf(data), width * 4];
  const stride = 1 + width * channels;
  const packed = Buffer.allocUnsafeSlow(stride * count + 1);
  const packedView = viewOf(packed);
  for (let row = 0; row < count; row++) {
    const [at, to] = [(first + row) * sourceStride, row * stride];
    const repeats = at > 0 && source.compare(source, at - sourceStride, at, at, at + sourceStride) === 0;
    packed[to] = repeats ? filters.up : filters.none;
    if (repeats) packed.fill(0, to + 1, to + stride);
    else if (channels === 4) source.copy(packed, to + 1, at, at + sourceStride);
    else dropAlpha(sourceView, at, packedView, to + 1, width);
  }
  return packed.subarray(0, -1);
}

/** Finishes the stream after flushing it, only so that zlib reports the band's checksum. */
function deflateBand(packed: Buffer): Promise<Band> {
  return new Promise((resolve, reject) => {
    const parts: Buffer[] = [];
    const deflate = createDeflate({ level, flush: constants.Z_SYNC_FLUSH, chunkSize: 128 * 1024 });
    deflate.on('data', (part: Buffer) => parts.push(part)).on('error', reject);
    deflate.on('end', () => {
      const stream = Buffer.concat(parts);
      const end = stream.subarray(0, -4).lastIndexOf(syncMarker) + syncMarker.length;
      const adler = stream.readUInt32BE(stream.length - 4);
      resolve({ blocks: stream.subarray(zlibHeader.length, end), adler, length: packed.length });
    });
    deflate.write(packed, () => deflate.end());
  });
}

/** The Adler-32 of the bands end to end, from that of each. */
function joinedAdler(bands: readonly Band[]): Buffer {
  let [low, high] = [1, 0];
  for (const { adler, length } of bands) {
    high = (high + (adler >>> 16) + (low + adlerModulus - 1) * length) % adlerModulus;
    low = (low + (adler & 0xffff) + adlerModulus - 1) % adlerModulus;
  }
  return Buffer.from([high >> 8, high & 255, low >> 8, low & 255]);
}

/**
 * An 8-bit PNG, RGB if every pixel is opaque, with no timestamp or other metadata: the same pixels give the same
 * bytes. The bitmap may be changed as soon as this returns its promise.
 */
export async function encodePng(bitmap: Bitmap): Promise<Buffer> {
  checkBitmap(bitmap);
  const { width, height } = bitmap;
  const channels = isOpaque(viewOf(bitmap.data)) ? 3 : 4;
  const bandRows = Math.ceil(bandBytes / (width * channels));
  const deflating: Promise<Band>[] = [];
  for (let y = 0; y < height; y += bandRows) {
    deflating.push(deflateBand(packRows(bitmap, channels, y, Math.min(bandRows, height - y))));
  }
  const bands = await Promise.all(deflating);
  const header = Buffer.alloc(13);
  header.writeUInt32BE(width, 0);
  header.writeUInt32BE(height, 4);
  header.set([8, channels === 3 ? colourTypes.rgb : colourTypes.rgba], 8);
  const pixels = [zlibHeader, ...bands.map((band) => band.blocks), lastEmptyBlock, joinedAdler(bands)];
  return Buffer.concat([signature, chunk('IHDR', [header]), chunk('IDAT', pixels), chunk('IEND', [])]);
}

/** Makes the parent folders. The file appears whole or not at all. */
export async function writePng(path: string, bitmap: Bitmap): Promise<void> {
  await writeWhole(path, await encodePng(bitmap));
}
