import { fileURLToPath } from 'node:url';
import { readBytes, ShotboxError, type Bitmap, type Size } from '@shotbox/core/internal';
import { checkBitmap } from './bitmap.js';
import { parsePng, type PngFile } from './png/chunks.js';
import { decodeRows } from './png/decode.js';
import { encodePng } from './png/encode.js';
import { Rows } from './png/rows.js';

/** A PNG's path, a PNG's bytes, or a bitmap. */
export type Picture = string | URL | Uint8Array | Bitmap;

/** A picture that has been read and checked, but not decoded. */
export type OpenPicture = PngFile | Bitmap;

/** `name` is what errors call a picture that has no path. */
export async function openPicture(picture: Picture, name: string): Promise<OpenPicture> {
  if (picture instanceof URL) return openPicture(fileURLToPath(picture), name);
  if (typeof picture === 'string') return parsePng(await readBytes(picture), picture);
  if (ArrayBuffer.isView(picture)) return parsePng(picture, name);
  if (!ArrayBuffer.isView(picture?.data)) {
    throw new ShotboxError('bad-input', `${name} must be a path, a PNG's bytes, or { width, height, data }`);
  }
  checkBitmap(picture);
  return { width: picture.width, height: picture.height, data: picture.data };
}

export async function rowsOf(picture: OpenPicture): Promise<Rows> {
  return 'bytes' in picture ? decodeRows(picture) : Rows.of(picture);
}

export async function bytesOf(picture: OpenPicture): Promise<Buffer> {
  return 'bytes' in picture ? picture.bytes : encodePng(picture);
}

export async function bitmapOf(picture: Picture, name = 'the picture'): Promise<Bitmap> {
  return (await rowsOf(await openPicture(picture, name))).toBitmap();
}

/** Checks a picture and reads its size, without decoding it. */
export async function sizeOfPicture(picture: Picture, name = 'the picture'): Promise<Size> {
  const { width, height } = await openPicture(picture, name);
  return { width, height };
}
