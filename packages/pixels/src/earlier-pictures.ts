import { formatSize, type Bitmap } from '@shotbox/core/internal';
import { bufferOf } from './bitmap.js';

const maxPictures = 4;
/** One 4K screen, and a little more. */
const maxBytes = 40 * 1024 * 1024;

/** The pixels of an earlier picture, and what was made of them. */
export class EarlierPicture<Made> {
  made: Made | undefined;
  readonly pixels: Buffer;

  constructor(length: number) {
    this.pixels = Buffer.alloc(length);
  }

  /** Takes those rows of a picture of the same size, and says whether they had changed. */
  update({ width, data }: Bitmap, first: number, count: number): boolean {
    const [source, start, end] = [bufferOf(data), first * width * 4, (first + count) * width * 4];
    if (source.compare(this.pixels, start, end, start, end) === 0) return false;
    source.copy(this.pixels, start, start, end);
    return true;
  }
}

/** The latest picture of each of a few sizes, in bounded memory. */
export class EarlierPictures<Made> {
  /** The least lately used first. */
  readonly #kept = new Map<string, EarlierPicture<Made>>();

  /** Undefined for a picture that is too large to keep. `use` tells apart pictures of one size. */
  like(bitmap: Bitmap, use = ''): EarlierPicture<Made> | undefined {
    if (bitmap.data.length > maxBytes) return undefined;
    const key = `${formatSize(bitmap)} ${use}`;
    const picture = this.#kept.get(key) ?? new EarlierPicture<Made>(bitmap.data.length);
    this.#kept.delete(key);
    this.#kept.set(key, picture);
    for (const oldest of this.#kept.keys()) {
      const bytes = [...this.#kept.values()].reduce((sum, { pixels }) => sum + pixels.length, 0);
      if (this.#kept.size > maxPictures || bytes > maxBytes) this.#kept.delete(oldest);
    }
    return picture;
  }
}
