// Numbered boxes over a screenshot, as SVG in the screen's own coordinates.
import { centreOf, escapeMarkup, grow, intersect, type Rect } from '@shotbox/core/internal';
import type { ReportedNode } from './audit-report.js';

const badgeSize = 20;

function rect({ x, y, width, height }: Rect, attributes: string): string {
  return `<rect x="${x}" y="${y}" width="${width}" height="${height}" ${attributes}/>`;
}

/** At the box's top left corner, moved along until it is clear of the badges before it. */
function placeBadge(box: Rect, text: string, taken: Rect[]): Rect {
  const width = Math.max(badgeSize, text.length * 8 + 8);
  const badge = { x: box.x - width + 4, y: box.y - badgeSize + 8, width, height: badgeSize };
  while (taken.some((other) => intersect(other, badge))) badge.x += 4;
  taken.push(badge);
  return badge;
}

export interface Overlay {
  /** The id of the SVG `image` that holds the screenshot. */
  pictureId: string;
  bounds: Rect;
  kind: 'faults' | 'stops';
  label: string;
  marks: readonly ReportedNode[];
}

export function overlay({ pictureId, bounds, kind, label, marks }: Overlay): string {
  const badges: Rect[] = [];
  const boxes: string[] = [];
  const numbers: string[] = [];
  for (const { number, bounds: box } of marks) {
    if (!box) continue;
    const badge = placeBadge(box, String(number), badges);
    const { x, y } = centreOf(badge);
    boxes.push(rect(grow(box, 2), 'class="halo"'), rect(grow(box, 2), 'class="box"'));
    numbers.push(rect(badge, 'rx="10" class="badge"'), `<text x="${x}" y="${y}">${number}</text>`);
  }
  const points = badges.map(centreOf).map(({ x, y }) => `${x},${y}`);
  const route = kind === 'stops' ? `<polyline points="${points.join(' ')}"/>` : '';
  // The margin leaves room for the badge of something in a corner.
  const { x, y, width, height } = grow(bounds, badgeSize + 4);
  const size = `viewBox="${x} ${y} ${width} ${height}" width="${width}" height="${height}"`;
  return `<svg class="${kind}" role="img" aria-label="${escapeMarkup(label)}" ${size}>
<use href="#${pictureId}"/>${route}${boxes.join('')}${numbers.join('')}</svg>`;
}
