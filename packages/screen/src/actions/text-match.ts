// Finding the one stretch of text that is to be selected, and telling how much of it is.
import { describeNode, findText, piecesIn, type Span, type TextDocument, type TextQuery } from '@shotbox/a11y/internal';
import { nearest, quote, ShotboxError, type Deadline } from '@shotbox/core/internal';
import { readDocument } from '../observe/document.js';
import { contextOf } from '../observe/selection.js';
import type { Screen } from '../screen.js';
import type { HolderQuery } from '../target/holder.js';
import { preparing } from '../target/resolve.js';
import { findNode, type Found } from '../tree/find-node.js';
import { documentsIn, fieldsIn, namesNode, untilFront } from '../tree/holders.js';
import { isField, isPasswordField } from '../tree/query.js';
import { takeTurn } from '../turn.js';

export interface SelectTextOptions extends TextQuery {
  /** Which of several matches, from 0; -1 is the last. */
  occurrence?: number;
}

interface Searched extends Found {
  document: TextDocument;
}

export interface Match extends Searched {
  span: Span;
}

const maxListed = 8;
/** A bullet, or a number such as `2.`, `iv)` or `1.3`, and the space after it. */
const listMarker = /^\s*(?:[^\p{L}\p{N}\s]|\(?[\p{L}\p{N}.]{1,12}[.)]|[\d.]+)\s*$/u;

function missError(searched: readonly Searched[], query: TextQuery): ShotboxError {
  const [{ node, document }] = searched as [Searched];
  const { missing = 'text' } = findText(searched.map((one) => one.document.text).join('\n'), query);
  const wanted = query[missing]!;
  const where =
    missing === 'text' && query.in !== undefined
      ? `in ${quote(query.in)}`
      : `${missing === 'through' ? `after ${quote(query.text)} ` : ''}in ${describeNode(node)}`;
  const lines = document.text.split('\n').flatMap((line) => line.trim().slice(0, 60) || []);
  const near = nearest(wanted.slice(0, 60), lines.slice(0, 5000), 3).map(quote);
  const gaps = searched.flatMap((one) => one.document.gaps.map((why) => `could not tell of all of it: ${why}`));
  const details = [...(near.length > 0 ? [`the nearest lines: ${near.join(', ')}`] : []), ...gaps];
  return new ShotboxError('not-found', `${quote(wanted)} is not ${where}`, { details });
}

function pick(matches: readonly Match[], { text, occurrence }: SelectTextOptions): Match {
  const match = occurrence === undefined && matches.length > 1 ? undefined : matches.at(occurrence ?? 0);
  if (match) return match;
  const areApart = matches.some(({ node }) => node !== matches[0]!.node);
  const details = matches.slice(0, maxListed).map(({ node, document, span: { start } }, nth) => {
    const end = Math.min(start + Math.min(text.length, 40), document.text.length);
    const [before, after] = contextOf(document.text, { start, end });
    return `${nth}: ${quote(before + document.text.slice(start, end) + after)}${areApart ? ` in ${describeNode(node)}` : ''}`;
  });
  if (matches.length > maxListed) details.push(`and ${matches.length - maxListed} more`);
  const count = `${quote(text)} is there ${matches.length === 1 ? 'once' : `${matches.length} times`}`;
  throw occurrence === undefined
    ? new ShotboxError('ambiguous', `${count}: say which with in, the words round it, or with nth`, { details })
    : new ShotboxError('not-found', `${count}, so there is no number ${occurrence}`, { details });
}

/** In the node that is named. Otherwise in the document at hand, or if it is not there, in the window's fields. */
export async function findMatch(
  screen: Screen,
  target: HolderQuery,
  options: SelectTextOptions,
  deadline: Deadline,
): Promise<Match> {
  using finding = preparing(deadline, target.withinMs);
  let tiers: Found[][];
  if (namesNode(target)) {
    tiers = [[await findNode(screen, target, finding, { prefer: isField, labelled: isField })]];
    if (isPasswordField(tiers[0]![0]!.node))
      throw new ShotboxError('not-actionable', 'a password field does not tell its text: select it all with ctrl+a');
  } else {
    const { front } = await untilFront(
      screen,
      target,
      'document or field',
      (at) => [...documentsIn(at), ...fieldsIn(at)],
      finding,
    );
    tiers = [documentsIn(front), fieldsIn(front)].map((nodes) => nodes.map((node) => ({ node, tree: front.tree })));
  }
  await takeTurn(screen, deadline);
  const searched: Searched[] = [];
  for (const tier of tiers) {
    const read = async (found: Found): Promise<Searched> => ({
      ...found,
      document: await readDocument(screen, found, undefined, deadline),
    });
    searched.push(...(await Promise.all(tier.map(read))));
    const matches = searched.flatMap((one) =>
      findText(one.document.text, options).spans.map((span) => ({ ...one, span })),
    );
    // The break between two paragraphs is in no node.
    const real = matches.filter(({ document, span }) => piecesIn(document, span).length > 0);
    if (real.length > 0) return pick(real, options);
  }
  throw missError(searched, options);
}

/** The text that is selected from the match's start on. Undefined when the selection, or the caret, begins elsewhere. */
export function heldOf(now: TextDocument, { document, span }: Match): string | undefined {
  const [wanted] = piecesIn(document, span);
  const { start, end } = now.selected ?? { start: now.caret ?? -1, end: now.caret ?? -1 };
  const [first] = piecesIn(now, { start, end: Math.max(end, start + 1) });
  if (!first) return undefined;
  // Of a long text, only a part is read back.
  const isPart = first.block.text!.length < wanted!.block.text!.length;
  const leadOf = (text: string, at: number): string => contextOf(text, { start: at, end: at })[0];
  const isThere = isPart
    ? leadOf(now.text, start) === leadOf(document.text, span.start)
    : first.block.text === wanted!.block.text &&
      first.index + Math.max(0, start - first.start) === wanted!.index + Math.max(0, span.start - wanted!.start);
  if (!isThere) return undefined;
  const [held, meant] = [now.text.slice(start, end), document.text.slice(span.start, span.end)];
  // Writer may not have the lines of the paragraphs between the two ends.
  const [lines, all] = [held.split('\n'), meant.split('\n')];
  const agrees = (line: string, at: number): boolean => line === all[at] || (line === '' && at < lines.length - 1);
  return wanted!.block.place !== undefined && lines.length === all.length && lines.every(agrees) ? meant : held;
}

/** The match less its list's bullet or number, if the program has begun the selection after that, as no caret goes there. */
export function pastMarker(now: TextDocument, match: Match): Match | undefined {
  const { document, span } = match;
  const [[wanted], [first]] = [piecesIn(document, span), now.selected ? piecesIn(now, now.selected) : []];
  if (!wanted || !first || first.block.text !== wanted.block.text) return undefined;
  const length = first.index + Math.max(0, now.selected!.start - first.start);
  const start = wanted.start - wanted.index + length;
  const isPast = start > span.start && start < span.end && listMarker.test(wanted.block.text!.slice(0, length));
  return isPast ? { ...match, span: { ...span, start } } : undefined;
}
