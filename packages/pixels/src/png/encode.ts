import { constants, createDeflate } from 'node:zlib';
import { recycle, writeWhole, type Bitmap } from '@shotbox/core/internal';
import { checkBitmap } from '../bitmap.js';
import { chunk, colourTypes, signature } from './chunks.js';
import { packBand } from './pack.js';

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

/** Each band is deflating while the next is packed. Undefined if it meets a pixel that 3 channels cannot hold. */
function deflateBands(bitmap: Bitmap, channels: 3 | 4): Promise<Band>[] | undefined {
  const bandRows = Math.ceil(bandBytes / (bitmap.width * channels));
  const bands: Promise<Band>[] = [];
  for (let y = 0; y < bitmap.height; y += bandRows) {
    const packed = packBand(bitmap, channels, y, Math.min(bandRows, bitmap.height - y));
    if (!packed) return void Promise.allSettled(bands);
    bands.push(deflateBand(packed).finally(() => recycle(packed)));
  }
  return bands;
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
  const opaque = deflateBands(bitmap, 3);
  const channels = opaque ? 3 : 4;
  const bands = await Promise.all(opaque ?? deflateBands(bitmap, 4)!);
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
