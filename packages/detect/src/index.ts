import { Progress, type Bitmap, type CallOptions, type Rect } from '@shotbox/core/internal';
import { Detector, type Detected } from './detector.js';

export type { Detected } from './detector.js';

export interface DetectOptions extends CallOptions {
  /** The boxes of widgets that are known by other means, such as a window's native children. */
  boxes?: readonly Rect[];
}

/** The boxes and the text in a picture, in reading order. Text is read only when tesseract is installed. */
export async function detect(picture: Bitmap, options: DetectOptions = {}): Promise<Detected[]> {
  using progress = new Progress(options);
  return (await new Detector().detect(picture, options.boxes ?? [], progress)).items;
}
