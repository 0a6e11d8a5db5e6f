import type { Point } from '@shotbox/core/internal';

/** Short enough that a target is entered before the drop, and a drawing program gets a line and not two dots. */
const strideMostPx = 24;
const minSteps = 6;
const maxSteps = 40;

/** The points after `from` on a straight line that ends on `to`, no two neighbours the same. */
export function dragPath(from: Point, to: Point): Point[] {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const span = Math.max(Math.abs(dx), Math.abs(dy));
  const steps = Math.min(span, maxSteps, Math.max(minSteps, Math.ceil(span / strideMostPx)));
  const at = (share: number): Point => ({ x: from.x + Math.round(dx * share), y: from.y + Math.round(dy * share) });
  const path = Array.from({ length: steps }, (_, index) => at((index + 1) / steps));
  // The move that enters a small target only announces the drag; the target accepts it on the next.
  if (span >= 2 * steps && steps > 0) path.splice(-1, 0, at((span - 1) / span));
  return path;
}
