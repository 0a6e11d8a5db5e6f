import type { Bitmap, Size } from '@shotbox/core/internal';
import { bufferOf, checkBitmap, viewOf } from '../bitmap.js';
import { filters, unfilter } from './filters.js';

/**
 * A picture's rows as they were stored: a bitmap's, or an inflated PNG's, each still behind its filter byte. Undoing
 * the filters is most of the cost of reading a PNG, so a row is decoded only when it is asked for.
 */
export class Rows implements Size {
  readonly width: number;
  readonly height: number;
  readonly channels: 3 | 4;
  readonly data: Buffer;
  readonly view: DataView;
  readonly #length: number;
  /** The bytes before each row: 1 for a PNG's filter, 0 in a bitmap. */
  readonly #lead: number;

  constructor({ width, height }: Size, channels: 3 | 4, data: Uint8Array, filtered: boolean) {
    this.width = width;
    this.height = height;
    this.channels = channels;
    this.data = bufferOf(data);
    this.view = viewOf(data);
    this.#length = width * channels;
    this.#lead = filtered ? 1 : 0;
  }

  static of(bitmap: Bitmap): Rows {
    checkBitmap(bitmap);
    return new Rows(bitmap, 4, bitmap.data, false);
  }

  filterOf(y: number): number {
    return this.#lead ? this.data[this.#startOf(y) - 1]! : filters.none;
  }

  /** Decodes row `y`, and the rows above that it depends on. Returns where it starts in `data`. */
  decode(y: number): number {
    let first = y;
    while (first > 0 && this.filterOf(first) > filters.sub) first--;
    for (let row = first; row <= y; row++) {
      if (this.filterOf(row) === filters.none) continue;
      const at = this.#startOf(row);
      unfilter(this.data, this.view, at, at + this.#length, this.#startOf(row - 1), this.channels);
    }
    return this.#startOf(y);
  }

  /**
   * Whether row `y` holds the same bytes in both pictures. Rows that are stored alike need no decoding if they stand
   * alone, or if the rows above them were alike too.
   */
  sameRow(other: Rows, y: number, sameAbove: boolean): boolean {
    if (this.channels !== other.channels || this.width !== other.width) return false;
    const filter = this.filterOf(y);
    if (filter === other.filterOf(y) && (sameAbove || filter <= filters.sub)) {
      // Under the same filter and the same row above, other bytes mean other pixels.
      if (this.#sameBytes(other, y)) return true;
      if (filter <= filters.sub) return false;
    }
    if (sameAbove && y > 0 && other.filterOf(y) > filters.sub) other.#takeRow(this, y - 1);
    this.decode(y);
    other.decode(y);
    return this.#sameBytes(other, y);
  }

  toBitmap(): Bitmap {
    const { width, height, data: source, view } = this;
    if (!this.#lead) return { width, height, data: source };
    const data = Buffer.allocUnsafeSlow(width * height * 4);
    const out = viewOf(data);
    for (let y = 0; y < height; y++) {
      const at = this.decode(y);
      if (this.channels === 4) source.copy(data, y * width * 4, at, at + this.#length);
      else addAlpha(view, at, out, y * width * 4, width);
    }
    return { width, height, data };
  }

  #startOf(y: number): number {
    return y * (this.#length + this.#lead) + this.#lead;
  }

  #sameBytes(other: Rows, y: number): boolean {
    const [at, otherAt] = [this.#startOf(y), other.#startOf(y)];
    return this.data.compare(other.data, otherAt, otherAt + this.#length, at, at + this.#length) === 0;
  }

  /** Copies a row that is known to be the same, to save decoding it and all above it a second time. */
  #takeRow(from: Rows, y: number): void {
    const [source, at] = [from.decode(y), this.#startOf(y)];
    from.data.copy(this.data, at, source, source + this.#length);
    this.data[at - 1] = filters.none;
  }
}

function addAlpha(source: DataView, at: number, out: DataView, to: number, width: number): void {
  // Each read takes in the byte before the pixel, which is always there: at the least, the row's filter.
  for (const end = to + width * 4; to < end; at += 3, to += 4) {
    out.setInt32(to, (source.getInt32(at - 1, true) >> 8) | 0xff000000, true);
  }
}
