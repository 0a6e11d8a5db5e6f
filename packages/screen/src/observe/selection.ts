// The selected text and the caret: on request, and as a line of snapshots and reports.
import {
  ancestorsOf,
  describeNode,
  excerpt,
  parentOf,
  type A11yNode,
  type Span,
  type TextDocument,
} from '@shotbox/a11y/internal';
import { quote, ShotboxError, type Deadline } from '@shotbox/core/internal';
import type { ScreenState, TextMarks } from '../action-observer.js';
import type { Screen } from '../screen.js';
import { settle } from '../settle/settle.js';
import { findNode } from '../tree/find-node.js';
import { documentOver, documentsIn, findAtHand, frontOf, isTextBox, namesNode, type Front } from '../tree/holders.js';
import { isField, isPasswordField, type NodeQuery } from '../tree/query.js';
import { readDocument } from './document.js';

export interface TextSelection {
  node: A11yNode;
  /** Empty when nothing is selected. */
  text: string;
  /** Places in the node's text, in UTF-16 units. With no selection, both are at the caret. */
  start?: number;
  end?: number;
  /** Missing where there is none, as in a page that cannot be edited. */
  caret?: number;
  /** The same, in words. */
  summary: string;
  incomplete?: string[];
}

const contextLength = 30;
const maxShown = 120;
/** A report reads no more of a selection than this many nodes. */
const maxNodesGlanced = 300;

const wellFormed = (text: string): string => text.replaceAll(/^[\udc00-\udfff]|[\ud800-\udbff]$/g, '');

/** What is on each side of a span, as far as its lines go. */
export function contextOf(text: string, { start, end }: Span): [before: string, after: string] {
  const before = text
    .slice(Math.max(0, start - contextLength - 1), start)
    .split('\n')
    .at(-1)!;
  const after = text.slice(end, end + contextLength + 1).split('\n')[0]!;
  return [
    before.length > contextLength ? `…${wellFormed(before.slice(1))}` : before,
    after.length > contextLength ? `${wellFormed(after.slice(0, -1))}…` : after,
  ];
}

/** A long text is known by its two ends. */
export function showSelected(text: string): string {
  if (text.length <= maxShown) return quote(text);
  const [head, tail] = [text.slice(0, maxShown / 2), text.slice(-maxShown / 2)].map((end) => quote(wellFormed(end)));
  return `${head} through ${tail} (${text.length} characters)`;
}

export function describeMarks({ text, selected, caret, isCut, isUntold }: TextDocument): string | undefined {
  if (isUntold) return 'selected text: its program does not tell which';
  if (selected) {
    const [before] = contextOf(text, selected);
    const held = text.slice(selected.start, selected.end);
    const shown = isCut ? `${excerpt(held.slice(0, maxShown))} and much more` : showSelected(held);
    return `selected text: ${shown}${before && `, after ${quote(before)}`}`;
  }
  if (caret === undefined) return undefined;
  const [before, after] = contextOf(text, { start: caret, end: caret });
  if (before && after) return `caret: between ${quote(before)} and ${quote(after)}`;
  return `caret: ${before ? `after ${quote(before)}` : after ? `before ${quote(after)}` : 'on an empty line'}`;
}

/** What holds the caret: the field that has the keyboard, or else the document that has. */
function holderOf({ tree: { nodes }, focused }: Front): A11yNode | undefined {
  if (!focused || isPasswordField(focused)) return undefined;
  const document = documentOver(nodes, focused);
  if (document?.role === 'document spreadsheet')
    return focused.role === 'paragraph' ? parentOf(nodes, focused) : undefined;
  const isOwn = isTextBox(focused) || (!document && focused.role === 'label');
  // The paragraphs of an office document each take the focus, and share one selection.
  if (isOwn && focused.role !== 'paragraph' && focused.role !== 'heading') return focused;
  return document ?? (isOwn ? focused : ancestorsOf(nodes, focused).find(isTextBox));
}

export async function textSelection(screen: Screen, query: NodeQuery, deadline: Deadline): Promise<TextSelection> {
  await settle(screen, 'betweenSteps', deadline);
  const choose = (front: Front): A11yNode[] => [holderOf(front) ?? documentsIn(front)].flat();
  const { node, tree } = await (namesNode(query)
    ? findNode(screen, query, deadline, { prefer: isField, labelled: isField })
    : findAtHand(screen, query, 'document or focused field', choose, deadline));
  if (isPasswordField(node))
    throw new ShotboxError('not-actionable', 'a password field does not tell what is selected');
  const document = await readDocument(screen, { node, tree }, 'too', deadline);
  if (document.isUntold)
    throw new ShotboxError(
      'unreadable',
      `could not tell what is selected in ${describeNode(node)}: its program does not say`,
    );
  const { selected, caret, gaps } = document;
  return {
    node,
    text: selected ? document.text.slice(selected.start, selected.end) : '',
    ...(selected ?? { start: caret, end: caret }),
    caret,
    summary: describeMarks(document) ?? 'no text is selected',
    ...(gaps.length > 0 && { incomplete: gaps }),
  };
}

/** A quick look at the selection where the keyboard is. Undefined when there is nothing worth a line. */
export async function glanceAtMarks(
  screen: Screen,
  { tree, windows }: Pick<ScreenState, 'tree' | 'windows'>,
  deadline: Deadline,
): Promise<TextMarks | undefined> {
  const front = frontOf({ ...tree, windows });
  const node = holderOf(front);
  if (!node || !screen.a11y) return undefined;
  const document = await screen.a11y.texts
    .read(node, { marks: 'only', maxNodes: maxNodesGlanced }, deadline)
    .catch((error: unknown) => {
      if (ShotboxError.from(error).code !== 'unreadable') throw error;
    });
  const described = document && describeMarks(document);
  if (!described) return undefined;
  // The field's own line has its text.
  const isAll = document.selected?.start === 0 && document.selected.end === node.text?.length;
  const line = isAll ? 'selected text: all of the field' : described;
  const isSelection = document.selected !== undefined || document.isUntold;
  // In a short field, the end is where one expects the caret.
  const isPlain =
    document.text === '' ||
    (node.role !== 'document text' && document.caret === document.text.length && !document.text.includes('\n'));
  return {
    id: node.id,
    focusedId: front.focused!.id,
    line,
    isSelection,
    isNotable: isSelection || (!isPlain && isField(front.focused!)),
  };
}

/** The line of a snapshot. */
export function marksLines(marks: TextMarks | undefined): string[] {
  return marks?.isNotable ? [marks.line] : [];
}

/** The line of a report. That typing moves the caret is no news. */
export function marksChanges(before: ScreenState, after: ScreenState): string[] {
  const [was, now] = [before.marks, after.marks];
  const isSameHolder = was !== undefined && was.id === now?.id;
  if (isSameHolder && was.line === now.line) return [];
  if (now?.isSelection) return [now.line];
  const textIn = ({ tree }: ScreenState, id: string): string | undefined => {
    const node = tree.nodes.find((other) => other.id === id);
    return node && `${node.textLength} ${node.text}`;
  };
  const isUnedited = (id: string): boolean => (textIn(before, id) ?? textIn(after, id)) === textIn(after, id);
  if (!now) {
    const holder = holderOf(frontOf({ ...after.tree, windows: after.windows }));
    // A word processor's selection may only have been scrolled away.
    const stays = was?.isSelection && holder?.id === was.id && holder.role !== 'document text';
    return stays ? ['no text is selected now'] : [];
  }
  if (![now.id, now.focusedId].every(isUnedited)) return [];
  if (isSameHolder && was.isSelection) return [`no text is selected now; ${now.line}`];
  return isSameHolder && (now.isNotable || was.isNotable) ? [now.line] : [];
}
