// Writer's paragraphs out of view. Each leads to its neighbours, and its object lasts only until the view has passed it.
import { limits } from '@shotbox/core/internal';
import type { ProgramCalls } from '../atspi/program-calls.js';
import { isNull, methods } from '../atspi/protocol.js';
import { textMethods } from '../atspi/text-methods.js';
import { ownText } from '../atspi/text.js';
import type { Address } from '../bus/connection.js';
import { roles } from '../model/roles.js';
import type { Block } from './block.js';
import { offsetsOf } from './offsets.js';

export const [flowsTo, flowsFrom] = [10, 11];
export const bodyRoles = /^(?:paragraph|heading|table)$/;

/** A place in a paragraph's text. */
export interface Place {
  block: Block;
  index: number;
}

export async function neighbourOf(
  calls: ProgramCalls,
  paragraph: Address,
  relation: number,
): Promise<Address | undefined> {
  const next = (await calls.ask(paragraph, methods.relations))?.find(([type]) => type === relation)?.[1][0];
  return next && !isNull(next) ? next : undefined;
}

async function firstParagraph(calls: ProgramCalls, parent: Address): Promise<Address | undefined> {
  for (const child of (await calls.ask(parent, methods.children)) ?? []) {
    const role = roles[(await calls.ask(child, methods.role)) ?? 0]!;
    if (role.startsWith('table')) return firstParagraph(calls, child);
    if (bodyRoles.test(role)) return child;
  }
  return undefined;
}

/** Goes from paragraph to paragraph of a document's body. */
export class Flow {
  readonly #calls: ProgramCalls;
  readonly #document: Address;
  readonly #onStep: () => void;
  #at: { address: Address; place: number } | undefined;

  constructor(calls: ProgramCalls, document: Address, onStep: () => void) {
    [this.#calls, this.#document, this.#onStep] = [calls, document, onStep];
  }

  /** Selects from one place to another, or puts the caret at the one that both are. */
  async select(from: Place, to: Place): Promise<void> {
    const calls = this.#calls;
    const [first, start] = (await this.#reach(from)) ?? [];
    if (!first || start === undefined) return;
    if (from.block === to.block && from.index === to.index)
      return void (await calls.ask(first, textMethods.setCaret, start));
    const isForwards = (from.block.place! - to.block.place! || from.index - to.index) < 0;
    const edge = isForwards ? ((await calls.number(first, 'Text', 'CharacterCount')) ?? start) : 0;
    await calls.ask(first, textMethods.setSelection, 0, start, edge);
    // Moving the caret leaves the other end of a selection where it is, in whatever paragraph.
    const [last, end] = (await this.#reach(to)) ?? [];
    if (last && end !== undefined) await calls.ask(last, textMethods.setCaret, end);
  }

  /**
   * Writer keeps the lines of only some 250 paragraphs, and says that any other is empty until the caret has been in it.
   * So the caret visits each empty one, and is put back. False if it is somewhere that it could not be put back to.
   */
  async fillBlanks(body: readonly Block[]): Promise<boolean> {
    const marked = body.filter(({ selected }) => selected);
    const [first, last, current] = [marked[0], marked.at(-1), body.find(({ caret }) => caret !== undefined)];
    const caret = current && { block: current, index: current.caret! };
    const start = first ? { block: first, index: first.selected![0] } : caret;
    const end = last ? { block: last, index: last.selected![1] } : caret;
    if (!start || !end) return false;
    const selection = first && (await this.#objectOf(first));
    if (selection) await this.#calls.ask(selection, textMethods.removeSelection, 0);
    for (const block of body.filter(({ text }) => text === '')) {
      const paragraph = await this.#objectOf(block);
      if (!paragraph) return false;
      await this.#calls.ask(paragraph, methods.grabFocus);
      block.text = (await ownText(this.#calls, paragraph)) ?? '';
    }
    const isBackwards = caret?.block === start.block && caret.index === start.index;
    await (isBackwards ? this.select(end, start) : this.select(start, end));
    return true;
  }

  /** The paragraph as it is now, with its text to give, and the place as it counts. */
  async #reach({ block, index }: Place): Promise<[Address, number] | undefined> {
    const calls = this.#calls;
    const paragraph = await this.#objectOf(block);
    if (!paragraph) return undefined;
    if ((await ownText(calls, paragraph)) === '') await calls.ask(paragraph, methods.grabFocus);
    if ((await ownText(calls, paragraph)) !== block.text) return undefined;
    return [paragraph, offsetsOf(block.text!, await calls.number(paragraph, 'Text', 'CharacterCount')).toOffset(index)];
  }

  async #objectOf({ address, place = 0 }: Block): Promise<Address | undefined> {
    const calls = this.#calls;
    this.#onStep();
    if ((await calls.ask(address, methods.role)) !== undefined) return (this.#at = { address, place }).address;
    this.#at ??= await this.#start();
    while (this.#at && this.#at.place !== place) {
      const step = Math.sign(place - this.#at.place);
      const next = await neighbourOf(calls, this.#at.address, step > 0 ? flowsTo : flowsFrom);
      this.#at = next && { address: next, place: this.#at.place + step };
      this.#onStep();
    }
    return this.#at?.address;
  }

  async #start(): Promise<{ address: Address; place: number } | undefined> {
    const address = await firstParagraph(this.#calls, this.#document);
    let place = -1;
    for (let at = address; at && place < limits.treeNodes; at = await neighbourOf(this.#calls, at, flowsFrom)) {
      place++;
      this.#onStep();
    }
    return address && { address, place };
  }
}
