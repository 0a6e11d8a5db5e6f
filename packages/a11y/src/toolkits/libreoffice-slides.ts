// The slides and shapes of Impress and Draw are all plain panels.
import { hasState } from '../atspi/protocol.js';
import { shownChildren, type RawNode } from '../atspi/raw-node.js';
import { withChanges, withStates } from './libreoffice-edits.js';

/** Makes a list of the pane of slides, and calls a placeholder what a person does: `Title`, not `PresentationTitle`. */
export function tellSlidesApart(node: RawNode, parent: RawNode | undefined): void {
  // As a document, the pane would be the one that is read and searched once a slide has been clicked.
  if (node.role === 'document frame' && node.children.some((slide) => slide?.role === 'list item')) node.role = 'list';
  if (node.role === 'image' && node.name.trim() === 'GraphicObjectShape') node.content = 'Picture';
  if (node.role !== 'panel') return;
  // A chart's parts are in such a frame too, but have not the state.
  if (parent?.role === 'document frame' && hasState(node, 'active') && hasState(node, 'selectable'))
    node.role = 'list item';
  const [, kind, rest] = /^Presentation([A-Z][A-Za-z]+)\b(.*)/.exec(node.name) ?? [];
  if (kind && parent?.role === 'document presentation')
    node.content = (kind.replace('Outliner', 'Outline') + rest).trim();
}

/** A paragraph goes on claiming the focus when a click has moved on to another shape, and selected that. */
export function dropShapeFocus(slide: RawNode): void {
  const shapes = slide.role === 'document presentation' ? shownChildren(slide) : [];
  const left = shapes.filter((shape) => !hasState(shape, 'selected'));
  if (left.length === shapes.length) return;
  const claimants = left.flatMap(shownChildren).filter((one) => one.role === 'paragraph' && hasState(one, 'focused'));
  const changes = claimants.map((one) => [one, { states: withStates(one, { focused: false }) }] as const);
  slide.children = withChanges(slide, new Map(changes));
}
