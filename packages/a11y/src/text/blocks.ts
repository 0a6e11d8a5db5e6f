// Reading the nodes that a text is spread over: a field, a page's nested elements, or a document's paragraphs.
import type { ProgramCalls } from '../atspi/program-calls.js';
import { atspi, idOf, isNull, methods } from '../atspi/protocol.js';
import type { Quirks } from '../atspi/quirks.js';
import { maxDepth } from '../atspi/raw-node.js';
import { textMethods } from '../atspi/text-methods.js';
import { embedded, embeddedChildren, ownText, textBetween } from '../atspi/text.js';
import type { Address } from '../bus/connection.js';
import { roles } from '../model/roles.js';
import { correctSelection, losesSelection, withoutBullet } from '../toolkits/text-traits.js';
import type { Block } from './block.js';
import { bodyRoles, Flow, flowsFrom, flowsTo, neighbourOf } from './flow.js';
import { offsetsOf } from './offsets.js';

export interface BlockOptions {
  /** Also reads what is selected, and the caret. With `only`, it reads no more than that takes. */
  marks?: 'too' | 'only';
  /** It stops at about this many nodes, and of one node's selection, at a hundred characters for each. */
  maxNodes: number;
  /** Called for each paragraph that it must go to in turn. */
  onStep: () => void;
}

interface Marks {
  selected?: [number, number];
  caret?: number;
}

/** With fewer paragraphs than this, Writer has the lines of all. */
const minForBlanks = 200;
/** More children than this are the cells of a spreadsheet, which are made as they are asked for. */
const maxChildren = 50_000;
/** Of a longer text, only the part round the selection is read for its sake. */
const [longText, margin] = [20_000, 100];
const inlineRoles = /^(?:link|static|image|subscript|superscript|mark|content \w+|label)$/;
const closedRoles = /^(?:combo box|menu|password text|scroll bar)$/;

const leavesOf = (block: Block | undefined): Block[] =>
  !block ? [] : block.text === undefined ? block.children.flatMap(leavesOf) : [block];

export class BlockReader {
  /** What was not read, as lines of a message. */
  readonly gaps = new Set<string>();
  /** It stopped at `maxNodes`. */
  isCut = false;
  /** The caret has been through it, and the view is now where the caret is. */
  hasScrolled = false;
  isUntold = false;
  #isOnSlide = false;
  #marks: BlockOptions['marks'];
  readonly #calls: ProgramCalls;
  readonly #quirks: Quirks;
  readonly #options: BlockOptions;
  readonly #seen = new Set<string>();

  constructor(calls: ProgramCalls, quirks: Quirks, options: BlockOptions) {
    this.#calls = calls;
    this.#quirks = quirks;
    this.#options = options;
    this.#marks = options.marks;
  }

  /** `isMarked` is false outside the selection of the text round it: a field remembers one that is no longer shown. */
  async read(address: Address, depth = 0, isMarked = true, isEmbedded = false): Promise<Block | undefined> {
    if (!this.#admits(address) || depth > maxDepth) return undefined;
    const calls = this.#calls;
    const [number, interfaces = [], attributes] = await Promise.all([
      calls.ask(address, methods.role),
      calls.ask(address, methods.interfaces),
      isEmbedded ? calls.ask(address, methods.attributes) : undefined,
    ]);
    if (number === undefined) return void this.gaps.add('a part of it went while it was read');
    const role = roles[number] ?? 'unknown';
    this.#isOnSlide ||= role === 'document presentation';
    const display = attributes?.find(([key]) => key === 'display')?.[1];
    const isInline =
      display === undefined ? isEmbedded && inlineRoles.test(role) : /^(?:inline|contents)/.test(display);
    const layout = /^(?:table cell|(?:row|column) header)$/.test(role) ? 'cell' : isInline ? 'inline' : 'block';
    const block: Block = { address, role, layout: isEmbedded ? layout : 'block', children: [] };
    if (closedRoles.test(role) && (depth > 0 || role === 'password text')) return block;
    if (interfaces.includes(atspi('Text'))) await this.#readText(block, isMarked);
    if (block.text) await this.#readEmbedded(block, depth, isMarked);
    else await this.#readChildren(block, depth, isMarked);
    for (const child of block.children) if (child) child.parent = block;
    return block;
  }

  #admits(address: Address): boolean {
    if (this.#seen.has(idOf(address))) return false;
    if (this.#seen.size < this.#options.maxNodes) return Boolean(this.#seen.add(idOf(address)));
    this.isCut = true;
    this.gaps.add(`only its first ${this.#options.maxNodes.toLocaleString('en')} nodes were read`);
    return false;
  }

  async #marksOf(address: Address): Promise<Marks & { count: number; length: number | undefined }> {
    const calls = this.#calls;
    const [count = 0, caret = -1, length] = await Promise.all([
      calls.ask(address, textMethods.selectionCount),
      calls.number(address, 'Text', 'CaretOffset'),
      calls.number(address, 'Text', 'CharacterCount'),
    ]);
    if (count > 1) this.gaps.add(`${count} separate stretches are selected, and this is the first`);
    const ends = count ? await calls.askAll(address, textMethods.selection, 0) : undefined;
    const [start = 0, end = 0] = ends?.toSorted((a, b) => a - b) ?? [];
    return {
      selected: start >= 0 && start < end ? [start, end] : undefined,
      caret: caret < 0 ? undefined : caret,
      count,
      length,
    };
  }

  async #readText(block: Block, isMarked: boolean): Promise<void> {
    const [calls, { address }, marks, { maxNodes }] = [this.#calls, block, this.#marks, this.#options];
    if (!marks || !isMarked) return void (block.text = await ownText(calls, address));
    const { selected, caret, count, length = 0 } = await this.#marksOf(address);
    let [from, to] = [0, length];
    if (marks === 'only' && length > longText) {
      const [start, end] = selected ?? [caret ?? 0, caret ?? 0];
      [from, to] = [Math.max(0, start - margin), Math.min(length, end + margin, start + 100 * maxNodes)];
      this.isCut ||= to < end;
    }
    const text = (block.text = await textBetween(calls, address, from, to));
    const offsets = offsetsOf(text, to - from);
    this.isUntold ||= count > 0 && !selected && losesSelection(this.#quirks, text);
    const indexOf = (offset: number): number => offsets.toIndex(Math.min(offset, to) - from);
    const told = selected && this.#isOnSlide ? withoutBullet(this.#quirks, selected, caret) : selected;
    const ends = told && correctSelection(this.#quirks, told, caret, offsets);
    block.selected = ends && [indexOf(ends[0]), indexOf(ends[1])];
    if (caret !== undefined && caret >= from && caret <= to) block.caret = indexOf(caret);
  }

  async #readEmbedded(block: Block, depth: number, isMarked: boolean): Promise<void> {
    const places = [...block.text!.matchAll(new RegExp(embedded, 'g'))].map(({ index }) => index);
    // A browser may put an end, or the caret, on either side of the child that it is in.
    const touches = (place: number, [start, end]: readonly number[]): boolean => place >= start! - 1 && place <= end!;
    const marked = places.map(
      (place) => isMarked && touches(place, block.selected ?? [block.caret ?? -2, block.caret ?? -2]),
    );
    const isWanted = (at: number): boolean => this.#options.marks !== 'only' || marked[at]!;
    if (!places.some((_, at) => isWanted(at))) return;
    const children = await embeddedChildren(this.#calls, block.address, places.length);
    block.children = await Promise.all(
      children.map(async (child, at) => (isWanted(at) ? this.read(child, depth + 1, marked[at], true) : undefined)),
    );
  }

  async #readChildren(block: Block, depth: number, isMarked: boolean): Promise<void> {
    const count = (await this.#calls.number(block.address, 'Accessible', 'ChildCount')) ?? 0;
    if (count > maxChildren || count < 0) return void this.gaps.add("a sheet's cells were not read: give a range");
    if (count === 0) return;
    const children = ((await this.#calls.ask(block.address, methods.children)) ?? []).filter((one) => !isNull(one));
    block.text = undefined;
    // The selection may have to be put back.
    if (block.role === 'document text') this.#marks ??= 'too';
    block.children = await Promise.all(children.map((child) => this.read(child, depth + 1, isMarked)));
    if (block.role === 'document text') await this.#followFlow(block, depth);
  }

  /** A word processor has children only for what is in view, but each paragraph leads to its neighbours. */
  async #followFlow(document: Block, depth: number): Promise<void> {
    const isBody = (child: Block | undefined): boolean => bodyRoles.test(child?.role ?? '');
    const inView = document.children.filter(isBody).flatMap(leavesOf);
    if (inView.length === 0)
      return void this.gaps.add('none of its paragraphs is in view, and only those lead to the rest');
    const isSought = this.#marks === 'only';
    if (isSought && !inView.some(({ selected, caret }) => selected ?? caret === 0)) return;
    const [before, after] = await Promise.all([
      this.#flow(inView[0]!, flowsFrom, depth),
      this.#flow(inView.at(-1)!, flowsTo, depth),
    ]);
    const body = [...before.reverse(), ...inView, ...after].filter((block) => block !== undefined);
    document.children = [...body, ...document.children.filter((one) => !isBody(one))];
    if (isSought) return;
    // A table in view may have more in its cells than the flow goes through.
    if (inView.every(({ role }) => bodyRoles.test(role)))
      for (const [place, block] of body.entries()) block.place = place;
    if (body.length > inView.length && !this.#options.marks)
      this.gaps.add('headers, footnotes and frames that are out of view were not read');
    if (body.length < minForBlanks || !body.some(({ text }) => text === '')) return;
    this.hasScrolled =
      body[0]!.place !== undefined &&
      (await new Flow(this.#calls, document.address, this.#options.onStep).fillBlanks(body));
    if (!this.hasScrolled)
      this.gaps.add('paragraphs that seem empty may not be: they can be read only while the caret is in the text');
  }

  async #flow(start: Block, relation: number, depth: number): Promise<(Block | undefined)[]> {
    const isSought = this.#marks === 'only';
    const goesOn = ({ selected, caret, text = '' }: Block): boolean =>
      relation === flowsTo
        ? selected?.[1] === text.length || (text === '' && caret === undefined)
        : selected?.[0] === 0 || text === '' || caret === 0;
    const blocks: Promise<Block | undefined>[] = [];
    for (let at: Address | undefined = start.address; !this.isCut;) {
      const last = isSought ? await (blocks.at(-1) ?? start) : start;
      if (isSought && !(last && goesOn(last))) break;
      at = await neighbourOf(this.#calls, at, relation);
      if (!at || this.#seen.has(idOf(at))) break;
      blocks.push(this.read(at, depth + 1));
      this.#options.onStep();
    }
    return Promise.all(blocks);
  }
}
