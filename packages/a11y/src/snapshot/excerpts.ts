// The part of a long text that is worth showing.
import { quote, type Pattern } from '@shotbox/core/internal';
import { flatten, type Item } from './item.js';
import { hasAddress } from './selection.js';

export const maxTextLength = 200;

/** How much is shown on each side of a match or a change. */
const contextLength = 40;
const maxMatchesShown = 3;
const maxMatchesCounted = 100;
const maxNamesLength = 150;
/** Of no more names than this, none is passed over for a better one. */
const maxNamesAll = 8;

/** Quoted, and cut short with a count of the rest. */
export function excerpt(text: string, length = text.length, most = maxTextLength): string {
  const shown = text.length > most ? text.slice(0, most).replace(/[\ud800-\udbff]$/, '') : text;
  return shown.length < length ? `${quote(shown)}+${length - shown.length} characters` : quote(shown);
}

/** A stretch of a text with some on each side, quoted, and with `…` where the text goes on. */
function around(text: string, start: number, end: number, most = maxTextLength): string {
  const from = Math.max(0, start - contextLength);
  const to = Math.min(text.length, end + contextLength, from + most);
  const part = text.slice(from, to).replaceAll(/^[\udc00-\udfff]|[\ud800-\udbff]$/g, '');
  return quote(`${from > 0 ? '…' : ''}${part}${to < text.length ? '…' : ''}`);
}

/** The first few matches in a long text. Undefined when its start shows them all. */
export function aroundMatches(text: string, pattern: Pattern): string | undefined {
  if (text.length <= maxTextLength) return undefined;
  const places = pattern.placesIn(text, maxMatchesCounted);
  if (places.every(([, end]) => end <= maxTextLength)) return undefined;
  const shown: [number, number][] = [];
  for (const place of places)
    if (shown.length < maxMatchesShown && place[1] > (shown.at(-1)?.[1] ?? -Infinity) + contextLength)
      shown.push(place);
  const count = `${places.length}${places.length === maxMatchesCounted ? ' or more' : ''} matches`;
  const parts = shown.map(([start, end]) => `${around(text, start, end)} at character ${start}`);
  return `${parts.join(', ')} of ${text.length}${places.length > 1 ? ` (${count})` : ''}`;
}

/** Two long texts, where they differ. Undefined when they are short enough to show, or alike as far as they were read. */
export function aroundDifference(before: string, after: string): [before: string, after: string] | undefined {
  let [start, same] = [0, 0];
  while (start < before.length && before[start] === after[start]) start++;
  if (before === after || (after.length <= maxTextLength && start < 60)) return undefined;
  const most = Math.min(before.length, after.length) - start;
  while (same < most && before.at(-1 - same) === after.at(-1 - same)) same++;
  // Texts that were cut at one length end apart, though little changed: what follows the change is soon found again.
  const probe = before.slice(start + contextLength, start + 2 * contextLength);
  const again = same === 0 && probe.length === contextLength ? after.indexOf(probe, start) : -1;
  const end = again < 0 ? after.length - same : Math.max(start, again - contextLength);
  const old = around(before, start, again < 0 ? before.length - same : start, 2.5 * contextLength);
  return [old, after.length <= maxTextLength ? quote(after) : around(after, start, end)];
}

/** The names by which a reader would know some items: headings and controls before mere words, as far as a line holds. */
export function namesIn(items: readonly Item[]): string {
  const named = flatten(items).filter(({ name }) => name !== '');
  const telling = named.some(({ role }) => role === 'heading')
    ? named.filter(({ role, actionable }) => role === 'heading' || (actionable && role !== 'link'))
    : items.filter(({ name, actionable, children }) => name !== '' && (actionable || children.length > 0));
  const chosen = telling.length > 0 && named.length > maxNamesAll ? telling : named;
  if (chosen.length > 2 && chosen.every(({ node }) => node && hasAddress(node)))
    return `${quote(chosen[0]!.name)} to ${quote(chosen.at(-1)!.name)}`;
  const short = ({ name }: Item): string => (name.length > 50 ? around(name, 0, 0) : quote(name));
  const names = new Set<string>();
  let length = 0;
  for (const item of chosen) {
    const name = short(item);
    // The last is often the button that ends a form.
    if (!names.has(name) && (length += name.length + 2) > maxNamesLength)
      return [...names, ...(item === chosen.at(-1) ? [] : ['…']), short(chosen.at(-1)!)].join(', ');
    names.add(name);
  }
  return [...names].join(', ');
}
