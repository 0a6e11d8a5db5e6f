// The slides and shapes of Impress and Draw are all plain panels.
import { hasState } from '../atspi/protocol.js';
import type { RawNode } from '../atspi/raw-node.js';

/** Makes a list of the pane of slides, and calls a placeholder what a person does: `Title`, not `PresentationTitle`. */
export function tellSlidesApart(node: RawNode, parent: RawNode | undefined): void {
  if (node.role !== 'panel') return;
  // A chart's parts are in such a frame too, but have not the state.
  if (parent?.role === 'document frame' && hasState(node, 'active') && hasState(node, 'selectable'))
    node.role = 'list item';
  const [, kind, rest] = /^Presentation([A-Z][A-Za-z]+)\b(.*)/.exec(node.name) ?? [];
  if (kind && parent?.role === 'document presentation')
    node.content = (kind.replace('Outliner', 'Outline') + rest).trim();
}
