import type { Bitmap, Frame } from '@shotbox/core/internal';
import { encodePng, sameSize, scale } from '@shotbox/pixels/internal';
import { pngEncoderOf, scalerOf, type Screen } from '@shotbox/screen/internal';
import { picturesOf, sizeForModel, View } from './picture-shelf.js';

/** Clients refuse a result of over a megabyte, and base64 adds a third. */
export const maxPictureBytes = 700_000;

/** Rounds each channel to `levels` values. */
function posterized({ width, height, data }: Bitmap, levels: number): Bitmap {
  const step = 255 / (levels - 1);
  const table = Uint8Array.from({ length: 256 }, (_, level) => Math.round(Math.round(level / step) * step));
  return { width, height, data: data.map((level) => table[level]!) };
}

/** A PNG that any client accepts. A busy picture loses colours and keeps its size, on which coordinates depend. */
async function smallPng(bitmap: Bitmap, screen?: Screen): Promise<Uint8Array> {
  let png = await (screen ? pngEncoderOf(screen).encode(bitmap) : encodePng(bitmap));
  for (const levels of [32, 12, 6, 4, 3, 2]) {
    if (png.length <= maxPictureBytes) break;
    png = await encodePng(posterized(bitmap, levels));
  }
  return png;
}

/** Any picture, as a model can take it. */
export function pngForModel(bitmap: Bitmap): Promise<Uint8Array> {
  const size = sizeForModel(bitmap);
  return smallPng(sameSize(size, bitmap) ? bitmap : scale(bitmap, size));
}

export interface ModelPicture {
  id: string;
  view: View;
  png: Uint8Array;
}

/** A part of the screen, as a model can take it and then point into it. `draw` marks it after it has been scaled. */
export async function pictureForModel(
  screen: Screen,
  { bitmap, bounds }: Frame,
  { maxWidth, draw }: { maxWidth?: number; draw?: (bitmap: Bitmap, view: View) => void } = {},
): Promise<ModelPicture> {
  const view = new View(sizeForModel(bitmap, maxWidth), bounds);
  const shown = sameSize(view.size, bitmap) && !draw ? bitmap : scalerOf(screen).scale(bitmap, view.size);
  draw?.(shown, view);
  return { id: picturesOf(screen).add(view), view, png: await smallPng(shown, screen) };
}
