import { limits, type Deadline } from '@shotbox/core/internal';
import type { Ask } from '../atspi/ask.js';
import type { ProgramCalls } from '../atspi/program-calls.js';
import { addressOf, hasState, methods, scrollAnywhere } from '../atspi/protocol.js';
import { textMethods } from '../atspi/text-methods.js';
import type { A11yNode } from '../model/node.js';
import { BlockReader, type Block, type BlockOptions } from './blocks.js';
import { documentOf, piecesIn, type Piece, type Span, type TextDocument } from './document.js';
import { offsetsOf } from './offsets.js';

/** A place in a document, as the node of `piece` counts it. Undefined once that has gone. */
async function offsetIn(calls: ProgramCalls, { block, index, start }: Piece, at: number): Promise<number | undefined> {
  const length = await calls.number(block.address, 'Text', 'CharacterCount');
  return length === undefined ? undefined : offsetsOf(block.text!, length).toOffset(index + at - start);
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

  read(node: A11yNode, options: Partial<BlockOptions>, deadline: Deadline): Promise<TextDocument> {
    return this.#ask(node, deadline, async (calls, address, quirks) => {
      const reader = new BlockReader(calls, quirks, { maxNodes: limits.treeNodes, ...options });
      const root = await reader.read(address);
      return documentOf(root, [...reader.gaps], reader.isCut);
    });
  }

  /** Asks the program to select as much of a span as one node has: AT-SPI has no call for more. `page` is the one that `node` is in. */
  select(
    { node, page }: { node: A11yNode; page?: A11yNode },
    document: TextDocument,
    span: Span,
    deadline: Deadline,
  ): Promise<void> {
    const pieces = piecesIn(document, span);
    const first = pieces[0]!;
    const last = pieces.findLast(({ block }) => block === first.block)!;
    const { address } = first.block;
    const lineage = [...lineageOf(first.block), ...(page ? [{ address: addressOf(page.id), role: page.role }] : [])];
    const isInPage = lineage.some(({ role }) => role === 'document web');
    return this.#ask(node, deadline, async (calls) => {
      const [start, end] = await Promise.all([
        offsetIn(calls, first, Math.max(first.start, span.start)),
        offsetIn(calls, last, Math.min(last.end, span.end)),
      ]);
      if (start === undefined || end === undefined) return;
      if (isInPage) await focusHolder(calls, lineage);
      // This scrolls to it, and ends the selection that there was.
      await calls.ask(address, textMethods.setCaret, start);
      if (await calls.ask(address, textMethods.selectionCount))
        await calls.ask(address, textMethods.setSelection, 0, start, end);
      // Early GTK 4 does this and never answers.
      else void calls.ask(address, textMethods.addSelection, start, end);
      await (isInPage
        ? calls.ask(address, textMethods.scrollToText, start, end, scrollAnywhere)
        : calls.ask(address, methods.role));
    });
  }

  /** Asks for the caret to be at the end of a span. Resolves to whether the program took that. */
  moveCaretToEnd(node: A11yNode, document: TextDocument, span: Span, deadline: Deadline): Promise<boolean> {
    const last = piecesIn(document, span).at(-1)!;
    return this.#ask(node, deadline, async (calls) => {
      const end = await offsetIn(calls, last, Math.min(last.end, span.end));
      return end !== undefined && (await calls.ask(last.block.address, textMethods.setCaret, end)) === true;
    });
  }
}
