import { ChangeFlag, recycle, type Bitmap, type Display, type Rect } from '@shotbox/core/internal';

const tilePx = 8;

/** When each part of the screen was last seen to have changed. It looks only when asked, and only if something was drawn. */
export class PixelChanges {
  /** When the last screenshot was taken. Whatever is drawn after that will be found by a later one. */
  atMs = -Infinity;
  /** The last `atMs` at which anything had changed. */
  lastChangeAtMs = -Infinity;
  readonly #display: Pick<Display, 'capture' | 'size'>;
  readonly #drawn: ChangeFlag;
  readonly #columns: number;
  readonly #tiles: Float64Array;
  #last: Bitmap | undefined;
  #looking: Promise<unknown> = Promise.resolve();

  constructor(display: Pick<Display, 'capture' | 'size' | 'damage'>) {
    this.#drawn = new ChangeFlag(display.damage);
    this.#display = display;
    this.#columns = Math.ceil(display.size.width / tilePx);
    this.#tiles = new Float64Array(this.#columns * Math.ceil(display.size.height / tilePx));
  }

  /** Resolves to whether it took a screenshot. */
  look(): Promise<boolean> {
    const looked = this.#looking.then(async () => {
      const isDue = this.#drawn.take() || !this.#last;
      if (isDue) this.#take((await this.#display.capture()).bitmap);
      else this.atMs = performance.now();
      return isDue;
    });
    this.#looking = looked.catch(() => this.#drawn.raise());
    return looked;
  }

  /** In place of `look`, when nothing kept depends on pixels. The next look finds everything changed. */
  skip(): void {
    this.#last = undefined;
    this.atMs = performance.now();
  }

  /** Whether anything in a box of the screen was found changed later than `sinceMs`. */
  changedSince({ x, y, width, height }: Rect, sinceMs: number): boolean {
    if (this.lastChangeAtMs <= sinceMs) return false;
    const tileOf = (px: number): number => Math.max(0, Math.floor(px / tilePx));
    const [left, right] = [tileOf(x), Math.min(this.#columns - 1, tileOf(x + width - 1))];
    for (let row = tileOf(y); row <= tileOf(y + height - 1); row++) {
      for (let column = left; column <= right; column++)
        if (this.#tiles[row * this.#columns + column]! > sinceMs) return true;
    }
    return false;
  }

  #take(bitmap: Bitmap): void {
    const before = this.#last;
    this.#last = bitmap;
    this.atMs = performance.now();
    if (!before) return void this.#tiles.fill((this.lastChangeAtMs = this.atMs));
    const { width, height } = bitmap;
    const [old, now] = [before.data, bitmap.data].map((data) => Buffer.from(data.buffer, data.byteOffset, data.length));
    const differs = (from: number, to: number): boolean => old!.compare(now!, 4 * from, 4 * to, 4 * from, 4 * to) !== 0;
    const [oldPixels, pixels] = [old!, now!].map((data) => new DataView(data.buffer, data.byteOffset, data.length));
    for (let top = 0; top < height; top += tilePx) {
      const bottom = Math.min(height, top + tilePx);
      if (!differs(top * width, bottom * width)) continue;
      this.lastChangeAtMs = this.atMs;
      for (let left = 0; left < width; left += tilePx) {
        const tile = { x: left, y: top, width: Math.min(tilePx, width - left), height: bottom - top };
        if (tileDiffers(oldPixels!, pixels!, width, tile))
          this.#tiles[(top / tilePx) * this.#columns + left / tilePx] = this.atMs;
      }
    }
    recycle(before.data);
  }
}

function tileDiffers(a: DataView, b: DataView, stride: number, { x, y, width, height }: Rect): boolean {
  for (let row = y; row < y + height; row++) {
    for (let at = 4 * (row * stride + x), end = at + 4 * width; at < end; at += 4)
      if (a.getInt32(at, true) !== b.getInt32(at, true)) return true;
  }
  return false;
}
