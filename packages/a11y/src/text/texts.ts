import { limits, type Deadline } from '@shotbox/core/internal';
import type { Ask } from '../atspi/ask.js';
import type { ProgramCalls } from '../atspi/program-calls.js';
import { addressOf, hasState, methods, scrollAnywhere } from '../atspi/protocol.js';
import { textMethods } from '../atspi/text-methods.js';
import { padding } from '../atspi/text.js';
import type { A11yNode } from '../model/node.js';
import type { Block } from './block.js';
import { BlockReader, type BlockOptions } from './blocks.js';
import { documentOf, piecesIn, type Piece, type Span, type TextDocument } from './document.js';
import { Flow, type Place } from './flow.js';
import { offsetsOf } from './offsets.js';

/** A document may have any number of paragraphs, so each that is gone through earns time. */
const paragraphMs = 30;

const placeIn = ({ block, index, start, end }: Piece, at: number): Place => ({
  block,
  index: index + Math.max(start, Math.min(at, end)) - start,
});

/** A place in a document, as the node of `piece` counts it. Undefined once that has gone. */
async function offsetIn(calls: ProgramCalls, { block, index }: Place): Promise<number | undefined> {
  const length = await calls.number(block.address, 'Text', 'CharacterCount');
  // Gecko's padding stands for the second half of the character before it.
  const isAtPadding = index > 1 && block.text!.slice(index - 2, index + 1).search(padding) === 2;
  return length === undefined ? undefined : offsetsOf(block.text!, length).toOffset(index + Number(isAtPadding));
}

function lineageOf(block: Block | undefined): Block[] {
  return block ? [block, ...lineageOf(block.parent)] : [];
}

/** In a page, keys go to the field that holds a text, or else to its document, and to no other field. */
async function focusHolder(calls: ProgramCalls, lineage: readonly Pick<Block, 'address' | 'role'>[]): Promise<void> {
  for (const { address, role } of lineage) {
    const node = { states: (await calls.ask(address, methods.states)) ?? [] };
    const isField = role !== 'link' && hasState(node, 'editable') && hasState(node, 'focusable');
    if (!isField && role !== 'document web') continue;
    if (!hasState(node, 'focused')) await calls.ask(address, methods.grabFocus);
    return;
  }
}

/** Reads and selects the text that a node holds, in itself or in what is inside it. */
export class Texts {
  readonly #ask: Ask;

  constructor(ask: Ask) {
    this.#ask = ask;
  }

  read(node: A11yNode, options: Partial<Omit<BlockOptions, 'onStep'>>, deadline: Deadline): Promise<TextDocument> {
    return this.#ask(node, deadline, async (calls, address, quirks) => {
      const reader = new BlockReader(calls, quirks, {
        maxNodes: limits.treeNodes,
        ...options,
        onStep: () => deadline.extend(paragraphMs),
      });
      const root = await reader.read(address);
      const { gaps, isCut, hasScrolled, isUntold } = reader;
      return documentOf(root, { gaps: [...gaps], isCut, hasScrolled, isUntold });
    });
  }

  /** Asks the program to select a span, or where it has no call for that, as much as one node has.
   * An empty span is the caret. `page` is the one that `node` is in. */
  select(
    { node, page }: { node: A11yNode; page?: A11yNode },
    document: TextDocument,
    span: Span,
    deadline: Deadline,
  ): Promise<void> {
    const pieces = piecesIn(document, { start: span.start, end: Math.max(span.end, span.start + 1) });
    const first = pieces[0]!;
    const last = pieces.findLast(({ block }) => block === first.block)!;
    const { address } = first.block;
    const lineage = [...lineageOf(first.block), ...(page ? [{ address: addressOf(page.id), role: page.role }] : [])];
    const isInPage = lineage.some(({ role }) => role === 'document web');
    return this.#ask(node, deadline, async (calls, root) => {
      const final = document.pieces.findLast(({ start }) => start <= span.end)!;
      if (first.block.place !== undefined && final.block.place !== undefined)
        return new Flow(calls, root, () => deadline.extend(paragraphMs)).select(
          placeIn(first, span.start),
          placeIn(final, span.end),
        );
      const [start, end] = await Promise.all([
        offsetIn(calls, placeIn(first, span.start)),
        offsetIn(calls, placeIn(last, span.end)),
      ]);
      if (start === undefined || end === undefined) return;
      if (isInPage) await focusHolder(calls, lineage);
      // This scrolls to it, and ends the selection that there was.
      await calls.ask(address, textMethods.setCaret, start);
      if (start === end) return;
      if (await calls.ask(address, textMethods.selectionCount))
        await calls.ask(address, textMethods.setSelection, 0, start, end);
      // Early GTK 4 does this and never answers.
      else void calls.ask(address, textMethods.addSelection, start, end);
      await (isInPage
        ? calls.ask(address, textMethods.scrollToText, start, end, scrollAnywhere)
        : calls.ask(address, methods.role));
    });
  }
}
