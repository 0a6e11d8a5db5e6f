import { constants, createDeflate } from 'node:zlib';
import { recycle, writeWhole, type Bitmap } from '@shotbox/core/internal';
import { checkBitmap } from '../bitmap.js';
import { EarlierPictures, type EarlierPicture } from '../earlier-pictures.js';
import { chunk, colourTypes, signature } from './chunks.js';
import { packBand } from './pack.js';

/** Each band is deflated alone, and its size is fixed, so its bytes depend on its own pixels and on nothing else. */
const bandBytes = 128 * 1024;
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
    const deflate = createDeflate({ level, flush: constants.Z_SYNC_FLUSH, chunkSize: 32 * 1024 });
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

/** The bands of one picture, from the top. */
type Bands = Promise<Band>[];

/** Each band is deflating while the next is packed. Undefined if it meets a pixel that 3 channels cannot hold. */
function deflateBands(bitmap: Bitmap, channels: 3 | 4, earlier?: EarlierPicture<Bands>): Bands | undefined {
  const bandRows = Math.ceil(bandBytes / (bitmap.width * channels));
  const kept = earlier?.made ?? [];
  const deflated: Bands = [];
  for (let y = 0; y < bitmap.height; y += bandRows) {
    const count = Math.min(bandRows, bitmap.height - y);
    let band = earlier?.update(bitmap, y, count) ? undefined : kept[deflated.length];
    if (!band) {
      const packed = packBand(bitmap, channels, y, count);
      if (!packed) return void Promise.allSettled(deflated);
      band = deflateBand(packed).finally(() => recycle(packed));
    }
    deflated.push(band);
  }
  return deflated;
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

async function encode(bitmap: Bitmap, earlier?: EarlierPicture<Bands>): Promise<Buffer> {
  const { width, height } = bitmap;
  const opaque = deflateBands(bitmap, 3, earlier);
  // Screens are opaque, so nothing is kept of a picture that is not.
  if (earlier) earlier.made = opaque;
  const bands = await Promise.all(opaque ?? deflateBands(bitmap, 4)!);
  const header = Buffer.alloc(13);
  header.writeUInt32BE(width, 0);
  header.writeUInt32BE(height, 4);
  header.set([8, opaque ? colourTypes.rgb : colourTypes.rgba], 8);
  const pixels = [zlibHeader, ...bands.map((band) => band.blocks), lastEmptyBlock, joinedAdler(bands)];
  return Buffer.concat([signature, chunk('IHDR', [header]), chunk('IDAT', pixels), chunk('IEND', [])]);
}

/**
 * An 8-bit PNG, RGB if every pixel is opaque, with no timestamp or other metadata: the same pixels give the same
 * bytes. The bitmap may be changed as soon as this returns its promise.
 */
export async function encodePng(bitmap: Bitmap): Promise<Buffer> {
  checkBitmap(bitmap);
  return encode(bitmap);
}

/** Gives the bytes that `encodePng` does, and deflates only the bands that differ from the last picture of that size. */
export class PngEncoder {
  readonly #earlier = new EarlierPictures<Bands>();

  async encode(bitmap: Bitmap): Promise<Buffer> {
    checkBitmap(bitmap);
    return encode(bitmap, this.#earlier.like(bitmap));
  }
}

/** Makes the parent folders. The file appears whole or not at all. */
export async function writePng(path: string, bitmap: Bitmap): Promise<void> {
  await writeWhole(path, await encodePng(bitmap));
}
