import type { Point } from '@shotbox/core/internal';

/** Short enough that a target is entered before the drop, and a drawing program gets a line and not two dots. */
const maxStridePx = 24;
const minSteps = 6;
const maxSteps = 40;

function spanOf(from: Point, to: Point): number {
  return Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
}

function partWay(from: Point, to: Point, share: number): Point {
  return { x: from.x + Math.round((to.x - from.x) * share), y: from.y + Math.round((to.y - from.y) * share) };
}

/** The points after `from` on a straight line that ends on `to`, no two neighbours the same. */
export function linePath(from: Point, to: Point, atLeast = 1): Point[] {
  const span = spanOf(from, to);
  const steps = Math.min(span, maxSteps, Math.max(atLeast, Math.ceil(span / maxStridePx)));
  return Array.from({ length: steps }, (_, index) => partWay(from, to, (index + 1) / steps));
}

/** The line that ends a drag. */
export function dragPath(from: Point, to: Point): Point[] {
  const [span, path] = [spanOf(from, to), linePath(from, to, minSteps)];
  // The move that enters a small target only announces the drag; the target accepts it on the next.
  if (span >= 2 * path.length && path.length > 0) path.splice(-1, 0, partWay(from, to, (span - 1) / span));
  return path;
}
