import { enclose, intersect, type Rect, type Size } from '@shotbox/core/internal';

/** Changes in the same or touching cells are one region, so a changed word is one box and not one for each letter. */
const cellSide = 16;

/** Counts differing pixels, and gathers them into regions. They must come a row at a time, from the top. */
export class Tally {
  differing = 0;
  /** 1 for each differing pixel, if asked for. */
  readonly marks: Uint8Array | undefined;
  readonly #width: number;
  readonly #columns: number;
  /** The box of the changes in each cell that has any. */
  readonly #cells = new Map<number, Rect>();

  constructor({ width, height }: Size, keepMarks = false) {
    this.#width = width;
    // With a spare column, the cells at the end of one row are no neighbours of those that start the next.
    this.#columns = Math.ceil(width / cellSide) + 1;
    this.marks = keepMarks ? new Uint8Array(width * height) : undefined;
  }

  /** The pixels of row `y` from `start` up to `end`. */
  addRun(y: number, start: number, end: number): void {
    this.differing += end - start;
    this.marks?.fill(1, y * this.#width + start, y * this.#width + end);
    for (let x = start; x < end;) {
      const column = Math.floor(x / cellSide);
      const stop = Math.min(end, (column + 1) * cellSide);
      const key = Math.floor(y / cellSide) * this.#columns + column;
      const box = this.#cells.get(key);
      if (box) {
        const left = Math.min(box.x, x);
        box.width = Math.max(box.x + box.width, stop) - left;
        box.x = left;
        box.height = y + 1 - box.y;
      } else {
        this.#cells.set(key, { x, y, width: stop - x, height: 1 });
      }
      x = stop;
    }
  }

  /** Tight boxes that hold every differing pixel and do not overlap, in reading order. */
  regions(): Rect[] {
    const unvisited = new Map(this.#cells);
    const neighbours = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((across) => down * this.#columns + across));
    const regions: Rect[] = [];
    for (const [first, firstBox] of unvisited) {
      let region = firstBox;
      const waiting = [first];
      for (let key = waiting.pop(); key !== undefined; key = waiting.pop()) {
        for (const step of neighbours) {
          const box = unvisited.get(key + step);
          if (!box) continue;
          unvisited.delete(key + step);
          waiting.push(key + step);
          region = enclose(region, box);
        }
      }
      absorb(regions, region);
    }
    return regions.sort((a, b) => a.y - b.y || a.x - b.x);
  }
}

function absorb(regions: Rect[], added: Rect): void {
  for (;;) {
    const index = regions.findIndex((other) => other.y + other.height > added.y && intersect(other, added));
    if (index < 0) break;
    added = enclose(added, regions.splice(index, 1)[0]!);
  }
  regions.push(added);
}
