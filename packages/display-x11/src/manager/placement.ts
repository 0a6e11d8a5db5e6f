// Where windows go. Nothing here depends on timing or on what else is open, so screenshots repeat.
import { movedWithin, rectOf, type Rect, type Size } from '@shotbox/core/internal';
import { allowedSize, type SizeHints } from '../windows/hints.js';

/** The box shrunk to the screen, as far as its program allows, and then moved onto it. */
export function keptOnScreen(box: Rect, hints: SizeHints, screen: Size): Rect {
  return movedWithin({ ...box, ...fitted(box, hints, screen) }, screen);
}

/** A dialog's place: in the middle of its parent, or of the screen if it has none. */
export function centred(wanted: Size, hints: SizeHints, screen: Size, parent: Rect = rectOf(screen)): Rect {
  const size = fitted(wanted, hints, screen);
  const x = parent.x + Math.floor((parent.width - size.width) / 2);
  const y = parent.y + Math.floor((parent.height - size.height) / 2);
  return keptOnScreen({ x, y, ...size }, hints, screen);
}

function fitted({ width, height }: Size, hints: SizeHints, screen: Size): Size {
  return allowedSize({ width: Math.min(width, screen.width), height: Math.min(height, screen.height) }, hints);
}
