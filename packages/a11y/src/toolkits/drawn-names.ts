// The controls whose label is drawn, and is in no node.
import { grow, type Rect } from '@shotbox/core/internal';
import type { A11yNode } from '../model/node.js';
import { childrenOf } from '../model/relatives.js';

const borderPx = 2;

/**
 * Where on a control its name may be drawn. GTK 4's `GtkComboBox` tells no option's words. A GTK 2 program may draw a
 * label inside a wide spin button or combo box, as GIMP does. AWT does not tell a check box's label, nor Qt the
 * title of a group inside another.
 */
export function drawnNameOf(node: A11yNode, nodes: readonly A11yNode[]): Rect | undefined {
  const { toolkit, role, bounds, spokenName, text = '', labelId, name } = node;
  if (!bounds || bounds.height <= 4 * borderPx) return undefined;
  if (toolkit === 'gtk4')
    return role === 'menu item' && !name && node.inPopup && bounds.width > bounds.height
      ? grow(bounds, -borderPx)
      : undefined;
  if (
    toolkit === 'java' &&
    role === 'check box' &&
    !name &&
    !node.cell &&
    labelId === undefined &&
    bounds.width > 1.5 * bounds.height
  ) {
    const boxPx = Math.round(0.75 * bounds.height);
    return { ...bounds, x: bounds.x + boxPx, width: bounds.width - boxPx };
  }
  if (toolkit === 'qt' && role === 'check box' && !name && node.end > node.index + 1) {
    // Between the title and the first row lie a frame and a margin.
    const top = Math.min(...childrenOf(nodes, node).map((child) => child.bounds?.y ?? Infinity));
    const height = Math.round((2 * (top - bounds.y)) / 3);
    const fits = height > 4 * borderPx && 3 * height < bounds.width;
    return fits
      ? { x: bounds.x + height - borderPx, y: bounds.y, width: bounds.width - 2 * height, height }
      : undefined;
  }
  if (toolkit !== 'gtk2' || bounds.width < 5 * bounds.height) return undefined;
  // Short of its arrows and its number.
  const less = (px: number): Rect => ({
    ...grow(bounds, -borderPx),
    width: Math.round(Math.max(bounds.width - px, bounds.width / 2)),
  });
  if (role === 'spin button' && !spokenName) return less(bounds.height * (1.2 + 0.4 * text.length));
  return role === 'combo box' && spokenName === text && labelId === undefined ? less(bounds.height) : undefined;
}
