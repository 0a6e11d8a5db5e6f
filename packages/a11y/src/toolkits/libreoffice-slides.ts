// The slides and shapes of Impress and Draw are all plain panels.
import { hasState } from '../atspi/protocol.js';
import type { RawNode } from '../atspi/raw-node.js';
import { withStates } from './libreoffice-edits.js';

/** Makes a list of the pane of slides, and calls a placeholder what a person does: `Title`, not `PresentationTitle`. */
export function tellSlidesApart(node: RawNode, parent: RawNode | undefined): void {
  // As a document, the pane would be the one that is read and searched once a slide has been clicked.
  if (node.role === 'document frame' && node.children.some((slide) => slide?.role === 'list item')) node.role = 'list';
  if (node.role !== 'panel') return;
  // A chart's parts are in such a frame too, but have not the state.
  if (parent?.role === 'document frame' && hasState(node, 'active') && hasState(node, 'selectable'))
    node.role = 'list item';
  const [, kind, rest] = /^Presentation([A-Z][A-Za-z]+)\b(.*)/.exec(node.name) ?? [];
  if (kind && parent?.role === 'document presentation')
    node.content = (kind.replace('Outliner', 'Outline') + rest).trim();
}

/** A paragraph goes on claiming the focus when a click has moved on to another shape. The one being edited is selected. */
export function dropShapeFocus(shape: RawNode, parent: RawNode | undefined): void {
  if (shape.role !== 'panel' || parent?.role !== 'document presentation' || hasState(shape, 'selected')) return;
  shape.children = shape.children.map((child) =>
    child?.role === 'paragraph' && hasState(child, 'focused')
      ? { ...child, states: withStates(child, { focused: false, active: false }) }
      : child,
  );
}
