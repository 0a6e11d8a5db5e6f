// PNG's row filters, undone in place. `at` is a row's first sample, `above` the same place in the row before, and
// `step` the bytes in a pixel.

export const filters = { none: 0, sub: 1, up: 2, average: 3, paeth: 4 } as const;

function undoSub(data: Uint8Array, at: number, end: number, step: number): void {
  for (let i = at + step; i < end; i++) data[i]! += data[i - step]!;
}

function undoUp(data: Uint8Array, view: DataView, at: number, end: number, above: number): void {
  // Four bytes at a time: add their low seven bits, then put the top bits in with no carry.
  for (; at + 4 <= end; at += 4, above += 4) {
    const a = view.getInt32(at, true);
    const b = view.getInt32(above, true);
    view.setInt32(at, ((a & 0x7f7f7f7f) + (b & 0x7f7f7f7f)) ^ ((a ^ b) & 0x80808080), true);
  }
  for (; at < end; at++) data[at]! += data[above++]!;
}

function undoAverage(data: Uint8Array, at: number, end: number, above: number, step: number): void {
  for (let i = at; i < end; i++) {
    data[i]! += ((i < at + step ? 0 : data[i - step]!) + (above < 0 ? 0 : data[above + i - at]!)) >> 1;
  }
}

function undoPaeth(data: Uint8Array, at: number, end: number, above: number, step: number): void {
  for (let channel = 0; channel < step; channel++) {
    let left = 0;
    let corner = 0;
    for (let i = at + channel, j = above + channel; i < end; i += step, j += step) {
      const up = data[j]!;
      // Where the row above is flat, as most of a screenshot is, the pixel to the left always wins.
      if (up !== corner) {
        const fromLeft = Math.abs(up - corner);
        const fromUp = Math.abs(left - corner);
        const fromCorner = Math.abs(left + up - 2 * corner);
        if (fromLeft > fromUp || fromLeft > fromCorner) left = fromUp <= fromCorner ? up : corner;
        corner = up;
      }
      data[i] = left = (left + data[i]!) & 255;
    }
  }
}

/** Undoes the filter of the row at `at`, and marks it as having none. `above` is negative for the top row. */
export function unfilter(data: Uint8Array, view: DataView, at: number, end: number, above: number, step: number): void {
  const filter = data[at - 1];
  if (filter === filters.sub || (filter === filters.paeth && above < 0)) undoSub(data, at, end, step);
  else if (filter === filters.up && above >= 0) undoUp(data, view, at, end, above);
  else if (filter === filters.average) undoAverage(data, at, end, above, step);
  else if (filter === filters.paeth) undoPaeth(data, at, end, above, step);
  data[at - 1] = filters.none;
}
