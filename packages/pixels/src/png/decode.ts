import { promisify } from 'node:util';
import { constants, inflate } from 'node:zlib';
import { errnoOf, messageOf, readBytes, type Bitmap } from '@shotbox/core/internal';
import { damaged, parsePng, type PngFile } from './chunks.js';
import { filters } from './filters.js';
import { Rows } from './rows.js';

/** Adam7's seven passes: the first column and row of each, and its steps across and down. */
const interlacedPasses = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
] as const;

function inflatedLength({ width, height, channels, depth, interlaced }: PngFile): number {
  let length = 0;
  for (const [x, y, across, down] of interlaced ? interlacedPasses : [[0, 0, 1, 1] as const]) {
    const [columns, rows] = [Math.ceil((width - x) / across), Math.ceil((height - y) / down)];
    if (columns > 0 && rows > 0) length += rows * (1 + Math.ceil((columns * channels * depth) / 8));
  }
  return length;
}

/** Inflates on the thread pool, into one buffer, and never past what the header accounts for. */
async function inflatePixels(png: PngFile): Promise<Buffer> {
  const length = inflatedLength(png);
  const compressed = png.compressed.length === 1 ? png.compressed[0]! : Buffer.concat(png.compressed);
  const tooFew = `it holds fewer pixels than the ${png.width}x${png.height} that its header claims`;
  // Deflate shrinks nothing more than 1,032 times, so such a header can be refused before any memory is set aside.
  if (length > compressed.length * 1032) throw damaged(png.name, tooFew);
  const options = { chunkSize: Math.max(length + 1, constants.Z_MIN_CHUNK), maxOutputLength: length };
  const inflated = await promisify(inflate)(compressed, options).catch((error: unknown) => {
    const tooMany = errnoOf(error) === 'ERR_BUFFER_TOO_LARGE';
    throw damaged(png.name, tooMany ? 'it holds more pixels than its header says' : messageOf(error), error);
  });
  if (inflated.length < length) throw damaged(png.name, tooFew);
  return inflated;
}

async function decodeAnyKind(png: PngFile): Promise<Bitmap> {
  const { PNG } = await import('pngjs');
  try {
    const { width, height, data } = PNG.sync.read(png.bytes);
    return { width, height, data };
  } catch (error) {
    throw damaged(png.name, messageOf(error), error);
  }
}

/** What screenshots are, 8-bit RGB and RGBA, is read here. Every other kind goes to pngjs. */
export async function decodeRows(png: PngFile): Promise<Rows> {
  // pngjs pads short data and has no limit for long, so its files are measured here too.
  const inflated = await inflatePixels(png);
  const { channels, depth, interlaced, keyed } = png;
  if ((channels !== 3 && channels !== 4) || depth !== 8 || interlaced || keyed)
    return Rows.of(await decodeAnyKind(png));
  const rows = new Rows(png, channels, inflated, true);
  for (let y = 0; y < png.height; y++) {
    if (rows.filterOf(y) > filters.paeth) throw damaged(png.name, `row ${y} has a filter that PNG does not define`);
  }
  return rows;
}

/** Any valid PNG, as 8-bit RGBA. Gamma and colour profiles are not applied. `name` is what errors call it. */
export async function decodePng(bytes: Uint8Array, name = 'the picture'): Promise<Bitmap> {
  return (await decodeRows(parsePng(bytes, name))).toBitmap();
}

/** Reads a PNG file. One that is not a sound PNG is an error that says what it is. */
export async function readPng(path: string): Promise<Bitmap> {
  return decodePng(await readBytes(path), path);
}
