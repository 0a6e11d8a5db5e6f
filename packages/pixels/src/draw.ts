// Marks on a picture. Each function changes the bitmap that it is given, and leaves out what falls outside it.
import { intersect, movedWithin, rectOf, type Bitmap, type Point, type Rect, type Size } from '@shotbox/core/internal';
import type { Colour } from './bitmap.js';
import { glyphOf, glyphSize } from './font.js';

/** A magenta that few programs use, and that white text is readable on. */
export const markColour: Colour = [214, 0, 120];

export interface LabelStyle {
  colour?: Colour;
  background?: Colour;
  /** Pixels for each dot of the 5×7 face: 2 by default. */
  zoom?: number;
}

/** A colour with an alpha under 255 tints what is there. */
export function fillBox(bitmap: Bitmap, box: Rect, [red, green, blue, alpha = 255]: Colour): void {
  const inside = intersect(rectOf(bitmap), box);
  if (!inside || alpha === 0) return;
  const { data } = bitmap;
  const [left, top] = [Math.round(inside.x), Math.round(inside.y)];
  const [right, bottom] = [Math.round(inside.x + inside.width), Math.round(inside.y + inside.height)];
  for (let y = top; y < bottom; y++) {
    for (let at = (y * bitmap.width + left) * 4, end = at + (right - left) * 4; at < end; at += 4) {
      const kept = (data[at + 3]! * (255 - alpha)) / 255;
      const total = alpha + kept;
      data[at] = (red * alpha + data[at]! * kept) / total + 0.5;
      data[at + 1] = (green * alpha + data[at + 1]! * kept) / total + 0.5;
      data[at + 2] = (blue * alpha + data[at + 2]! * kept) / total + 0.5;
      data[at + 3] = total + 0.5;
    }
  }
}

/** A line just inside the box's edge. */
export function outlineBox(bitmap: Bitmap, box: Rect, colour: Colour = markColour, thickness = 2): void {
  const { x, y, width, height } = box;
  if (Math.min(width, height) <= 2 * thickness) return fillBox(bitmap, box, colour);
  const side = { y: y + thickness, width: thickness, height: height - 2 * thickness };
  fillBox(bitmap, { x, y, width, height: thickness }, colour);
  fillBox(bitmap, { x, y: y + height - thickness, width, height: thickness }, colour);
  fillBox(bitmap, { x, ...side }, colour);
  fillBox(bitmap, { x: x + width - thickness, ...side }, colour);
}

export function labelSize(text: string, { zoom = 2 }: LabelStyle = {}): Size {
  return { width: ([...text].length * (glyphSize.width + 1) + 1) * zoom, height: (glyphSize.height + 2) * zoom };
}

/** Short text on a tag whose top left is `at`, moved if need be to stay in the picture. Returns the tag's box. */
export function drawLabel(bitmap: Bitmap, text: string, at: Point, style: LabelStyle = {}): Rect {
  const { colour = [255, 255, 255], background = markColour, zoom = 2 } = style;
  const size = labelSize(text, style);
  const tag = movedWithin({ x: Math.round(at.x), y: Math.round(at.y), ...size }, bitmap);
  fillBox(bitmap, tag, background);
  for (const [index, char] of [...text].entries()) {
    const left = tag.x + (1 + index * (glyphSize.width + 1)) * zoom;
    for (const [row, dots] of glyphOf(char).entries()) {
      for (const [column, dot] of [...dots].entries()) {
        const place = { x: left + column * zoom, y: tag.y + (1 + row) * zoom };
        if (dot === '#') fillBox(bitmap, { ...place, width: zoom, height: zoom }, colour);
      }
    }
  }
  return tag;
}
