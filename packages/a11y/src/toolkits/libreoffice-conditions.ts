// A condition of a format is a row of drop-downs and fields under one title, and none of them has a name.
import { shownChildren, type RawNode } from '../atspi/raw-node.js';
import { shownWithin, withChanges } from './libreoffice-edits.js';

const isControl = ({ role }: RawNode): boolean => role === 'combo box' || role === 'text';

/** Names the comparison and its values. The hint under them, `Enter a value:`, leads to the first. */
export function nameCondition(entry: RawNode, parent: RawNode | undefined): void {
  if (entry.role !== 'panel' || parent?.role !== 'panel' || entry.children.length !== 3) return;
  const parts = shownChildren(entry)
    .toSorted((a, b) => (a.extents?.y ?? 0) - (b.extents?.y ?? 0))
    .map(shownWithin);
  const [title = [], row = [], style = []] = parts;
  if (!title.every(({ role }) => role === 'label') || !style.some(({ role }) => role === 'drawing area')) return;
  const controls = row.filter(isControl).toSorted((a, b) => (a.extents?.x ?? 0) - (b.extents?.x ?? 0));
  if (controls[0]?.role !== 'combo box' || controls.some(({ name, label }) => name || label)) return;
  const hint = style.findLast(({ role, extents }) => role === 'label' && extents?.width === entry.extents?.width);
  const changes = new Map<RawNode, Partial<RawNode>>();
  const [first, second] = controls.filter(({ role }) => role === 'text');
  if (controls[1]?.role === 'combo box') changes.set(controls[1], { content: 'Comparison' });
  if (first) changes.set(first, { content: 'Value', name: hint?.name.endsWith(':') ? hint.name : '' });
  if (second) changes.set(second, { content: 'Second value' });
  entry.children = withChanges(entry, changes);
}
