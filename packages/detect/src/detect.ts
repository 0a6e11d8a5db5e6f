import { Deadline, type Bitmap, type CallOptions, type Rect } from '@shotbox/core/internal';
import { bitmapOf } from '@shotbox/pixels/internal';
import { Detector, type Detected } from './detector.js';

export interface DetectOptions extends CallOptions {
  /** The boxes of widgets that are known by other means, such as a window's native children. */
  boxes?: readonly Rect[];
}

/** What is transparent has no colour of its own to find edges in. */
function onWhite({ width, height, data }: Bitmap): Bitmap {
  const blend = (level: number, at: number): number => 255 - ((255 - level) * data[at | 3]!) / 255;
  return { width, height, data: Uint8Array.from(data, blend) };
}

/** The boxes and the text in a PNG file, its bytes or a bitmap, in reading order. Text is read only when tesseract is installed. */
export async function detect(picture: string | Uint8Array | Bitmap, options: DetectOptions = {}): Promise<Detected[]> {
  using deadline = new Deadline(options);
  const bitmap = await bitmapOf(picture);
  return (await new Detector().detect(onWhite(bitmap), options.boxes ?? [], deadline)).items;
}
