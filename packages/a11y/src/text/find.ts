// Finding text by what it says.
import type { Span } from './document.js';

export interface TextQuery {
  text: string;
  /** Words that hold `text`. */
  in?: string;
  /** It goes on to the end of the next of these. */
  through?: string;
}

/** What a program makes of typed quotes and dashes. */
const lookalikes = [`'‘’`, '"“”„', '-‐‑–—'];

function sourceOf(wanted: string, isLoose: boolean): string {
  return wanted.replaceAll(/\s+|[^\p{L}\p{N}]/gu, (part, at: number) => {
    const alike = isLoose && lookalikes.find((kind) => kind.includes(part));
    if (alike) return `[${alike}]`;
    if (!/^\s/.test(part)) return part.replace(/[$()*+./?[\\\]^{|}]/, '\\$&');
    // A line may be broken anywhere, but space at an end is taken only as far as it was asked for.
    return at === 0 || at + part.length === wanted.length ? `\\s{${part.length}}` : '\\s+';
  });
}

/** To the letter, or if it is nowhere so, in any case and with any kind of quotes. Any white space is as any other. */
function spansOf(
  text: string,
  wanted: string,
  { start: from, end: to }: Span = { start: 0, end: text.length },
): Span[] {
  const search = (isLoose: boolean): Span[] =>
    Array.from(
      text.slice(from, to).matchAll(new RegExp(sourceOf(wanted, isLoose), isLoose ? 'giu' : 'gu')),
      (match) => ({
        start: from + match.index,
        end: from + match.index + match[0].length,
      }),
    );
  const strict = search(false);
  return strict.length > 0 ? strict : search(true);
}

/** Every match, in order. With none, `missing` is the part of the query that was not there. */
export function findText(text: string, query: TextQuery): { spans: Span[]; missing?: keyof TextQuery } {
  const contexts = query.in === undefined ? [undefined] : spansOf(text, query.in);
  if (contexts.length === 0) return { spans: [], missing: 'in' };
  const starts = contexts.flatMap((context) => spansOf(text, query.text, context));
  if (starts.length === 0) return { spans: [], missing: 'text' };
  if (query.through === undefined) return { spans: starts };
  const ends = spansOf(text, query.through);
  let next = 0;
  const spans = starts.flatMap(({ start, end }) => {
    while (next < ends.length && ends[next]!.start < end) next++;
    const last = ends[next - 1];
    // The two may overlap.
    const through = ends[next] ?? (last && last.start >= start && last.end >= end ? last : undefined);
    return through ? { start, end: through.end } : [];
  });
  return spans.length > 0 ? { spans } : { spans, missing: 'through' };
}
