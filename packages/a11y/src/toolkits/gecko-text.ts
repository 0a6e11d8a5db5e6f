// Gecko has no nodes for plain text. An element's text has its words, and a mark where each of its children goes.
import { keptCharacters } from '../atspi/details.js';
import type { ProgramCalls } from '../atspi/program-calls.js';
import { hasState } from '../atspi/protocol.js';
import type { RawNode } from '../atspi/raw-node.js';
import { embedded, ownText, padding } from '../atspi/text.js';
import { controlRoles } from '../model/roles.js';
import { withInlineLabels } from './gecko-labels.js';
import { setStates } from './set-states.js';

const holdsWords =
  /^(?:paragraph|section|static|block quote|caption|description (?:term|value)|alert|dialog|notification|status bar|landmark|article|form|footer|header|log|mark|content \w+|su(?:b|per)script|table cell|list item|panel|document web)$/;
const isInline = /^(?:link|static|label|mark|content \w+|su(?:b|per)script)$/;

const isControl = (node: RawNode | undefined): node is RawNode =>
  node !== undefined &&
  node.role !== 'link' &&
  (controlRoles.has(node.role) || /^(?:date editor|list box)$/.test(node.role));

/** With those of its links and emphasis, and without its blocks and controls. Empty when it has none of its own. */
async function ownWords(node: RawNode, calls: ProgramCalls): Promise<string> {
  const runs = ((await ownText(calls, node.address)) ?? '')
    .replaceAll(padding, '')
    .slice(0, keptCharacters)
    .split(embedded);
  if (!/[\p{L}\p{N}]/u.test(runs.join(''))) return '';
  if (node.role !== 'label') node.children = withInlineLabels(node.children, runs);
  const inline = (child: RawNode | undefined): string =>
    child && isInline.test(child.role) ? (child.text ?? child.name) : ' ';
  const joined = runs.map((run, at) => (at === 0 ? run : inline(node.children[at - 1]) + run)).join('');
  return joined.replaceAll(/\s+/g, ' ').trim();
}

/** A label round a control is named for the control's value too, and may leave the control with no name. */
async function nameLabel(label: RawNode, calls: ProgramCalls): Promise<void> {
  const words = await ownWords(label, calls);
  if (!words) return;
  // Only a control wins over a label of its name.
  label.name = label.children.some((child) => child?.role === 'list box') ? '' : words;
  label.children = label.children.map((child) =>
    isControl(child) && !child.name && !child.label ? { ...child, label: words } : child,
  );
}

/** What has a name of its own, as a page or a dialog has, gets a child to say its words. */
function wordsNode({ id, address, states }: RawNode, words: string): RawNode {
  const blank = { description: '', extents: undefined, hidden: false, popup: false, children: [] };
  const node: RawNode = { ...blank, id: `${id}/words`, address, role: 'static', name: words, states };
  setStates(node, { focusable: false, focused: false, modal: false, busy: false, active: false });
  return node;
}

export async function addWords(node: RawNode, calls: ProgramCalls): Promise<void> {
  if (node.role === 'label' && node.children.some(isControl)) return nameLabel(node, calls);
  // A cell that only holds a field is named for what the field holds.
  const [only, ...others] = node.role === 'table cell' ? node.children : [];
  if (
    others.length === 0 &&
    only &&
    /^(?:entry|combo box|spin button)$/.test(only.role) &&
    !(await ownWords(node, calls))
  )
    node.name = '';
  if (node.text !== undefined || (node.name && /^(?:list item|table cell)$/.test(node.role))) return;
  if (!holdsWords.test(node.role) || hasState(node, 'editable')) return;
  const words = await ownWords(node, calls);
  if (!words) return;
  if (!node.name) Object.assign(node, { text: words, content: words });
  else if (!/^(?:document web|dialog|alert|panel|landmark|form|article)$/.test(node.role)) node.text = words;
  else if (!node.name.includes(words)) node.children = [...node.children, wordsNode(node, words)];
}
