// The formula bar's editor says that it is defunct, though its paragraphs answer.
import type { ProgramCalls } from '../atspi/program-calls.js';
import { hasState, isNull, methods } from '../atspi/protocol.js';
import type { RawNode } from '../atspi/raw-node.js';
import { wholeText } from '../atspi/text.js';
import { shownWithin, withChanges, withStates } from './libreoffice-edits.js';

/** Makes a field of the box round such an editor. */
export async function showEditor(box: RawNode, parent: RawNode | undefined, calls: ProgramCalls): Promise<void> {
  if (box.role !== 'filler' || parent?.role !== 'viewport' || box.children.length !== 1 || box.children[0]) return;
  const editor = await calls.ask(box.address, methods.childAt, 0);
  if (!editor || isNull(editor)) return;
  const [label, paragraphs = []] = await Promise.all([
    calls.text(editor, 'Accessible', 'Name'),
    calls.ask(editor, methods.children),
  ]);
  if (!label || paragraphs.length === 0) return;
  const [lines, states] = await Promise.all([
    Promise.all(paragraphs.map((paragraph) => wholeText(calls, paragraph))),
    Promise.all(paragraphs.map((paragraph) => calls.ask(paragraph, methods.states))),
  ]);
  const focused = states.some((states = []) => hasState({ states }, 'focused'));
  box.states = withStates(box, { editable: true, focusable: true, focused });
  Object.assign(box, { role: 'text', label, text: lines.join('\n') });
}

/** The drop-down beside the formula bar has a name only in a tooltip that the tree lacks. */
export function nameNameBox(bar: RawNode): void {
  const inner = shownWithin(bar);
  const [box, ...others] = inner.filter(({ role }) => role === 'combo box');
  const hasEditor = inner.some(({ role }) => role === 'viewport');
  if (!box || others.length > 0 || !hasEditor || box.label || box.content) return;
  bar.children = withChanges(bar, new Map([[box, { content: 'Name Box' }]]));
}

/** The panel round a tool bar's drop-down claims the focus for good, once a shortcut has led there. */
export function dropPanelFocus(bar: RawNode): void {
  const claims = (node: RawNode): boolean =>
    node.role === 'panel' && hasState(node, 'focused') && shownWithin(node).some(({ role }) => role === 'combo box');
  const panels = shownWithin(bar).filter(claims);
  if (panels.length > 0)
    bar.children = withChanges(
      bar,
      new Map(panels.map((panel) => [panel, { states: withStates(panel, { focused: false }) }])),
    );
}

/** Once it has shown a cell it claims the focus for good. While it really has it, the cell's paragraph claims it too. */
export function dropFalseFocus(window: RawNode): void {
  const claimants = shownWithin(window).filter((node) => hasState(node, 'focused') && node.role !== 'root pane');
  const editor = claimants.find(({ role, children }) => role === 'text' && children.length === 1);
  const others = claimants.filter((node) => node !== editor);
  if (!editor || (others.length > 0 && others.every(({ role }) => role === 'paragraph'))) return;
  window.children = withChanges(window, new Map([[editor, { states: withStates(editor, { focused: false }) }]]));
}
