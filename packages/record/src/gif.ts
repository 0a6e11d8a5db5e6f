import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { fileError, printable, quote, ShotboxError, writeWhole, type Size } from '@shotbox/core/internal';
import { bitmapOf, createBitmap, paste, sameSize, sizeOfPicture, type Picture } from '@shotbox/pixels/internal';
import { videoInput } from './ffmpeg.js';
import { frameRate } from './formats.js';
import { encodeGif, type PaletteJob } from './palette.js';

export interface GifOptions {
  /** Scales it to this many pixels across. */
  width?: number;
  /** Frames a second, of a video or a folder: 15 by default. */
  fps?: number;
  /** How long each picture is shown, in place of `fps`: 500 by default for a list of pictures. */
  durationMs?: number;
  /** Seconds to cut off the start. */
  from?: number;
  /** The most colours in the palette, from 4 to 256. */
  colors?: number;
  /** As ffmpeg's paletteuse takes it: `none`, `bayer`, `floyd_steinberg`, `sierra2_4a`… */
  dither?: string;
  signal?: AbortSignal;
}

type Frames = Pick<PaletteJob, 'source' | 'input'> & { filters: string[] };

function check(name: string, value: number | undefined, least: number, most: number, whole = false): void {
  if (value === undefined || (value >= least && value <= most && (!whole || Number.isInteger(value)))) return;
  const kind = whole ? 'a whole number' : 'a number';
  throw new ShotboxError('bad-input', `a GIF's ${name} must be ${kind} from ${least} to ${most}, not ${value}`);
}

function checkOptions({ width, durationMs, from, colors, dither }: GifOptions): void {
  check('width', width, 1, 16_384, true);
  check('frame time in milliseconds', durationMs, 20, 600_000);
  check('start in seconds', from, 0, 1_000_000);
  check('number of colors', colors, 4, 256, true);
  if (dither !== undefined && !/^\w+(:bayer_scale=\d)?$/.test(dither)) {
    throw new ShotboxError('bad-input', `${quote(dither)} is not a dither: try none, bayer or sierra2_4a`);
  }
}

async function picturesIn(folder: string): Promise<string[]> {
  const names = await readdir(folder).catch((error: unknown) => Promise.reject(fileError('read', folder, error)));
  const inOrder = new Intl.Collator('en', { numeric: true }).compare;
  const pictures = names.filter((name) => /^[^.].*\.png$/is.test(name)).sort(inOrder);
  if (pictures.length === 0) throw new ShotboxError('bad-input', `${printable(folder)} has no PNG files`);
  return pictures.map((name) => join(folder, name));
}

/** A picture smaller than the largest lies at the top left, on the colour of its own far corner. */
async function* pixelsOf(pictures: readonly Picture[], size: Size): AsyncIterable<Uint8Array> {
  for (const picture of pictures) {
    const bitmap = await bitmapOf(picture);
    if (sameSize(bitmap, size)) {
      yield bitmap.data;
      continue;
    }
    const [red = 0, green = 0, blue = 0, alpha] = bitmap.data.subarray(-4);
    const canvas = createBitmap(size, [red, green, blue, alpha]);
    paste(canvas, bitmap, 0, 0);
    yield canvas.data;
  }
}

async function fromPictures(all: readonly Picture[], eachMs: number, fromSeconds: number): Promise<Frames> {
  const pictures = all.slice(Math.round((fromSeconds * 1000) / eachMs));
  if (pictures.length === 0) {
    const why = all.length === 0 ? 'it was given none' : `all ${all.length} come before ${fromSeconds}s`;
    throw new ShotboxError('bad-input', `a GIF needs at least one picture, and ${why}`);
  }
  const size = { width: 0, height: 0 };
  for (const picture of pictures) {
    const { width, height } = await sizeOfPicture(picture);
    Object.assign(size, { width: Math.max(size.width, width), height: Math.max(size.height, height) });
  }
  const source = `-f rawvideo -pix_fmt rgba -s ${size.width}x${size.height} -framerate ${1000 / eachMs} -i pipe:0`;
  return { source: source.split(' '), input: () => pixelsOf(pictures, size), filters: [] };
}

async function framesOf(film: string | readonly Picture[], { fps, durationMs, from = 0 }: GifOptions): Promise<Frames> {
  const eachMs = durationMs ?? (typeof film !== 'string' && fps === undefined ? 500 : 1000 / frameRate('gif', fps));
  if (typeof film !== 'string') return fromPictures(film, eachMs, from);
  const isFolder = (await stat(film).catch(() => undefined))?.isDirectory();
  if (isFolder) return fromPictures(await picturesIn(film), eachMs, from);
  // Cut after the gaps are filled: a browser writes no frame while its page is still.
  const filters = [`fps=${1000 / eachMs}`, `trim=start=${from}`, 'setpts=PTS-STARTPTS'];
  return { source: await videoInput(film), filters };
}

/**
 * Writes a looping GIF with a palette of its own. `film` is a video, a folder of PNGs (taken in the order of their
 * names, with 2 before 10), or a list of pictures.
 */
export async function gif(film: string | readonly Picture[], out: string, options: GifOptions = {}): Promise<void> {
  checkOptions(options);
  const { width, colors, dither, signal, from = 0 } = options;
  const frames = await framesOf(film, options);
  if (width !== undefined) frames.filters.push(`scale=${width}:-1:flags=lanczos`);
  const name = typeof film === 'string' ? printable(film) : 'the pictures';
  const purpose = `make a GIF of ${name}`;
  const bytes = await encodeGif({ ...frames, colors, dither, signal, purpose, writing: out, output: 'pipe:1' });
  if (bytes.length === 0) throw new ShotboxError('bad-input', `${name} has no frames from ${from}s on`);
  await writeWhole(out, bytes);
}
