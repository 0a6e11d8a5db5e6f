// The text that LibreOffice edits itself inside a GTK widget, as in the formula bar, is a panel with no states at all.
import { hasState, stateBit } from '../atspi/protocol.js';
import { hasArea, shownChildren, type RawNode } from '../atspi/raw-node.js';
import { withChanges } from './libreoffice-names.js';

export function isEditor(node: RawNode, parent: RawNode | undefined): boolean {
  const isStateless = !hasState(node, 'visible') && !hasState(node, 'sensitive');
  return node.role === 'panel' && isStateless && hasArea(node.extents) && parent?.role === 'filler' && !parent.hidden;
}

const always = (['visible', 'showing', 'sensitive', 'enabled'] as const).reduce(
  (all, s) => all | (1 << stateBit[s]),
  0,
);

/** Makes its paragraphs fields. A lone one stands for the whole editor. */
export function showEditor(editor: RawNode): void {
  const paragraphs = shownChildren(editor).filter(({ role }) => role === 'paragraph');
  const asField = ({ states: [low = 0, high = 0] }: RawNode): Partial<RawNode> => ({
    states: [low | (1 << stateBit.editable), high],
    ...(paragraphs.length === 1 && { role: 'text', label: editor.name, extents: editor.extents }),
  });
  const children = withChanges(editor, new Map(paragraphs.map((paragraph) => [paragraph, asField(paragraph)])));
  Object.assign(editor, { states: [always, 0], children }, paragraphs.length === 1 && { name: '' });
}

function within(node: RawNode): RawNode[] {
  return shownChildren(node).flatMap((child) => [child, ...within(child)]);
}

/** The drop-down beside the formula bar has a name only in a tooltip that the tree lacks. */
export function nameNameBox(bar: RawNode): void {
  const inner = within(bar);
  const [box, ...others] = inner.filter(({ role }) => role === 'combo box');
  const hasEditor = inner.some(({ role }) => role === 'viewport');
  if (!box || others.length > 0 || !hasEditor || box.label || box.content) return;
  bar.children = withChanges(bar, new Map([[box, { content: 'Name Box' }]]));
}
