import { spareBuffer, type Bitmap, type Rect } from '@shotbox/core/internal';
import type { Glyph } from './glyphs.js';

/** The pixels of one part of the screen. Places are the screen's, and what falls outside the part is dropped. */
export class Surface {
  readonly bitmap: Bitmap;
  readonly #area: Rect;
  readonly #pixels: Uint32Array;

  constructor(area: Rect, background: number) {
    this.#area = area;
    this.#pixels = new Uint32Array(spareBuffer(4 * area.width * area.height).buffer);
    this.bitmap = { width: area.width, height: area.height, data: new Uint8Array(this.#pixels.buffer) };
    this.fill(area.x, area.y, area.width, area.height, background);
  }

  fill(x: number, y: number, width: number, height: number, colour: number): void {
    const area = this.#area;
    const [left, right] = [Math.max(x - area.x, 0), Math.min(x + width - area.x, area.width)];
    if (right <= left) return;
    // Little-endian, as is every machine that the canvas is built for.
    const pixel = 0xff000000 | ((colour & 0xff) << 16) | (colour & 0xff00) | (colour >> 16);
    for (let row = Math.max(y - area.y, 0); row < Math.min(y + height - area.y, area.height); row++) {
      this.#pixels.fill(pixel, row * area.width + left, row * area.width + right);
    }
  }

  /** Blends a glyph in, for the cell whose top left is at `x`, `y`. */
  stamp(glyph: Glyph, x: number, y: number, ink: number): void {
    const { width, height } = this.#area;
    const { coverage, colours } = glyph;
    const { data } = this.bitmap;
    const left = x + glyph.x - this.#area.x;
    const top = y + glyph.y - this.#area.y;
    const lastColumn = Math.min(glyph.width, width - left);
    for (let row = Math.max(0, -top); row < Math.min(glyph.height, height - top); row++) {
      for (let column = Math.max(0, -left); column < lastColumn; column++) {
        const from = row * glyph.width + column;
        const over = coverage[from]!;
        if (over === 0) continue;
        const colour = colours ? colours[from]! : ink;
        const to = 4 * ((top + row) * width + left + column);
        const under = 255 - over;
        data[to] = ((colour >> 16) * over + data[to]! * under + 127) / 255;
        data[to + 1] = (((colour >> 8) & 0xff) * over + data[to + 1]! * under + 127) / 255;
        data[to + 2] = ((colour & 0xff) * over + data[to + 2]! * under + 127) / 255;
      }
    }
  }
}
