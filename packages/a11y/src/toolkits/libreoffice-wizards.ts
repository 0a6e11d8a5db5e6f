// A wizard is a GtkAssistant, which leaves the list of its steps out of the tree.
import { idOf } from '../atspi/protocol.js';
import { hasArea, shownChildren, type RawNode } from '../atspi/raw-node.js';

/** Wider than any shadow or margin. */
const minListWidth = 96;

/** Gives the strip before its page and its buttons a node, so that the steps are read from the pixels. */
export function addSteps(window: RawNode): void {
  const [page, buttons, ...others] = shownChildren(window);
  const [frame, a, b] = [window.extents, page?.extents, buttons?.extents];
  if (window.role !== 'frame' || others.length > 0 || !hasArea(frame) || !hasArea(a) || !hasArea(b)) return;
  const width = Math.min(a.x, b.x) - frame.x;
  const afterPx = frame.x + frame.width - b.x - b.width;
  if (width - afterPx < minListWidth || b.y < a.y + a.height) return;
  // No object has this address, so the program refuses every question about it.
  const address = [window.address[0], `${window.address[1]}/steps`] as const;
  const extents = { x: frame.x + afterPx, y: a.y - afterPx, width: width - afterPx, height: b.y + b.height - a.y };
  const own = { id: idOf(address), address, extents: { ...extents, y: Math.max(frame.y, extents.y) } };
  // The name of a step is to lead to its place in that list, and not to its hidden page.
  window.children = window.children.map((child) => (child?.hidden ? { ...child, name: '' } : child));
  window.children.push({ ...page!, ...own, role: 'drawing area', name: 'Steps', description: '', children: [] });
}
