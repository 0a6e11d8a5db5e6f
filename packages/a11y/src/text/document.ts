// The text of many nodes as one string, with the way back from a place in it to a node and its offset.
import type { Block } from './block.js';

/** A stretch of a string, in UTF-16 units. */
export interface Span {
  start: number;
  end: number;
}

/** A run of one node's text. */
export interface Piece extends Span {
  block: Block;
  /** Where it begins in the node's own text. */
  index: number;
}

export interface TextDocument {
  text: string;
  pieces: Piece[];
  selected?: Span;
  caret?: number;
  /** What was not read, as lines of a message. */
  gaps: string[];
  /** The reading stopped at its limit. */
  isCut: boolean;
  /** Reading it has moved its view. */
  hasScrolled: boolean;
  /** Something is selected, and its program gives no ends for that. */
  isUntold: boolean;
}

/** A placeholder, or what Gecko puts after a character of two units. */
const notText = /\ufffc|(?<=[\udc00-\udfff])\ufeff/g;

function join(root: Block): Pick<TextDocument, 'text' | 'pieces'> {
  const pieces: Piece[] = [];
  let [text, owed, isLineEnded] = ['', '', false];
  const write = (block: Block, index: number, part: string): void => {
    if (pieces.length > 0 && !isLineEnded) text += owed;
    // A line break that ends a block starts no line of its own.
    isLineEnded = part.endsWith('\n');
    owed = '';
    pieces.push({ block, index, start: text.length, end: (text += part).length });
  };
  const visit = (block: Block | undefined): void => {
    if (!block) return;
    const { layout, text: own, children, role } = block;
    const count = pieces.length;
    if (layout === 'block' && owed !== '\t') owed = '\n';
    if (own === undefined) children.forEach(visit);
    else if (own === '' && (role === 'paragraph' || !block.parent)) write(block, 0, '');
    let [from, next] = [0, 0];
    for (const { 0: mark, index } of own ? [...own.matchAll(notText), { 0: '', index: own.length }] : []) {
      if (index > from) write(block, from, own!.slice(from, index));
      if (mark === '\ufffc') visit(children[next++]);
      from = index + 1;
    }
    if (layout === 'cell' && pieces.length === count) write(block, 0, '');
    if (layout !== 'inline') owed = layout === 'cell' ? '\t' : '\n';
  };
  visit(root);
  return { text, pieces };
}

function selectedIn(pieces: readonly Piece[]): Span | undefined {
  let span: Span | undefined;
  for (const { block, index, start, end } of pieces) {
    if (!block.selected) continue;
    const [from, to] = [start + block.selected[0] - index, start + block.selected[1] - index];
    if (from < end && to > start) span = { start: span?.start ?? Math.max(start, from), end: Math.min(end, to) };
  }
  return span;
}

function caretIn(pieces: readonly Piece[]): number | undefined {
  const holding = pieces.filter(
    ({ block: { caret = -1 }, index, start, end }) => caret >= index && caret <= index + end - start,
  );
  // The text round a link that has the caret says that it is at the link.
  const piece = holding.find(({ block }) => !holding.some((other) => other.block.parent === block));
  return piece && piece.start + piece.block.caret! - piece.index;
}

export function documentOf(
  root: Block | undefined,
  rest: Pick<TextDocument, 'gaps' | 'isCut' | 'hasScrolled' | 'isUntold'>,
): TextDocument {
  const { text, pieces } = root ? join(root) : { text: '', pieces: [] };
  const [selected, caret] = [selectedIn(pieces), caretIn(pieces)];
  // No node holds the break between two paragraphs, so only the caret tells that it is selected.
  if (selected && caret !== undefined && /^\n+$/.test(text.slice(selected.end, caret))) selected.end = caret;
  return { text, pieces, selected, caret, ...rest };
}

/** The pieces that have some of a span. */
export function piecesIn({ pieces }: TextDocument, { start, end }: Span): Piece[] {
  return pieces.filter((piece) => piece.start < end && piece.end > start && piece.start < piece.end);
}
