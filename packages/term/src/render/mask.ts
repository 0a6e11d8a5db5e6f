import type { Size } from '@shotbox/core/internal';

/** How much of each pixel of a cell a shape covers, from 0 to 255. */
export class Mask implements Size {
  readonly width: number;
  readonly height: number;
  readonly coverage: Uint8Array;
  /** The thickness of a light line. */
  readonly stroke: number;

  constructor({ width, height }: Size) {
    this.width = width;
    this.height = height;
    this.coverage = new Uint8Array(width * height);
    this.stroke = strokeOf(this);
  }

  /** Whole pixels, from the first corner up to but not including the second. */
  fill(left: number, top: number, right: number, bottom: number, level = 255): void {
    const [from, to] = [Math.max(left, 0), Math.min(right, this.width)];
    for (let y = Math.max(top, 0); y < Math.min(bottom, this.height); y++) {
      this.coverage.fill(level, y * this.width + from, y * this.width + Math.max(from, to));
    }
  }

  /** Adds the shape whose points satisfy `inside`, with smooth edges. */
  shade(inside: (x: number, y: number) => boolean): void {
    const offsets = [0.125, 0.375, 0.625, 0.875];
    for (let at = 0; at < this.coverage.length; at++) {
      const [x, y] = [at % this.width, Math.floor(at / this.width)];
      let hits = 0;
      for (const dy of offsets) for (const dx of offsets) if (inside(x + dx, y + dy)) hits++;
      this.coverage[at] = Math.max(this.coverage[at]!, Math.round((hits * 255) / 16));
    }
  }

  /** Adds a light line through two points, which runs on to the cell's edges. */
  line(x1: number, y1: number, x2: number, y2: number): void {
    const [dx, dy] = [x2 - x1, y2 - y1];
    const reach = 0.6 * this.stroke * Math.sqrt(dx * dx + dy * dy);
    this.shade((x, y) => Math.abs(dx * (y - y1) - dy * (x - x1)) <= reach);
  }
}

export function strokeOf(cell: Size): number {
  return Math.max(1, Math.round(cell.width / 9));
}
