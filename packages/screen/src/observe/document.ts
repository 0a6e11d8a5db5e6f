// Reading all of a document's text.
import {
  childrenOf,
  describeNode,
  hasLostText,
  parentOf,
  scrolledAwayPx,
  type A11yNode,
  type TextDocument,
} from '@shotbox/a11y/internal';
import type { Deadline } from '@shotbox/core/internal';
import type { Screen } from '../screen.js';
import type { Found } from '../tree/find-node.js';
import { accessibilityOf } from '../tree/read.js';
import { beginAction, takeTurn } from '../turn.js';

/** A scroll bar's first two actions. */
const [lineUp, lineDown] = [0, 1];

/** The scroll bar of a document whose paragraphs are made as they come into view. */
function scrollBarOf(nodes: readonly A11yNode[], node: A11yNode): A11yNode | undefined {
  const pane = node.role === 'document text' ? parentOf(nodes, node) : undefined;
  const isUpright = ({ role, bounds, value }: A11yNode): boolean =>
    role === 'scroll bar' && value !== undefined && bounds !== undefined && bounds.height > bounds.width;
  return pane && childrenOf(nodes, pane).find(isUpright);
}

/**
 * A paragraph that was read while out of view says that it still is, once it has come into view, until the next scroll.
 * So the view is moved by a line and back, if it has moved since `found` or `hasScrolled` says so.
 */
export async function refreshView(
  screen: Screen,
  { node, tree }: Found,
  hasScrolled: boolean,
  deadline: Deadline,
): Promise<void> {
  const [a11y, bar] = [accessibilityOf(screen), scrollBarOf(tree.nodes, node)];
  const now = bar && (await a11y.currentValue(bar, deadline));
  if (!bar || now === undefined || (now === bar.value!.current && !hasScrolled)) return;
  for (const action of now > bar.value!.minimum ? [lineUp, lineDown] : [lineDown, lineUp])
    await a11y.doAction(bar, action, deadline);
}

/** For a search of a tree: a line for each document that has nodes for only a part of its text. */
export function partialDocuments(nodes: readonly A11yNode[]): string[] {
  return nodes
    .filter((node) => node.role === 'document text' && scrolledAwayPx(nodes, node) > 0)
    .map(
      (node) =>
        `only the paragraphs in view of ${describeNode(node)} were searched: read its text, or select the words`,
    );
}

export function whyTextIsLost(shape: A11yNode): string {
  return `${describeNode(shape)} has been edited, and tells its text again only after another slide has been shown`;
}

/** To read a long document, the caret may have to go through it. It is put back, and the view ends where it is. */
export async function readDocument(
  screen: Screen,
  { node, tree }: Found,
  marks: 'too' | undefined,
  deadline: Deadline,
): Promise<TextDocument> {
  using _action = beginAction(screen, deadline);
  if (node.role === 'document text') await takeTurn(screen, deadline);
  deadline.extend(screen.timing.documentMs);
  const document = await accessibilityOf(screen).texts.read(node, { marks }, deadline);
  if (document.hasScrolled) await refreshView(screen, { node, tree }, true, deadline);
  const lost = tree.nodes.slice(node.index, node.end).filter(hasLostText);
  return { ...document, gaps: [...document.gaps, ...lost.map(whyTextIsLost)] };
}
