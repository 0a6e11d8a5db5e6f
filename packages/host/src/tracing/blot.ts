// Finds a secret in text, however a terminal or a message has broken it up.
import { quote } from '@shotbox/core/internal';

export const blot = '••••';

/** Shorter text would be found in everything, and its place in the trace would give it away. */
export const shortestBlotted = 4;

/** What may come between the characters of one word: blanks, a pane's border, and escape sequences, raw or spelled out. */
// oxlint-disable-next-line no-control-regex
const filler = /(?:\x1b|\\e)(?:\[[0-?]*[ -/]*[@-~]|\([B0])|[\s\x00-\x1f\u2500-\u259f]/g;

type Span = [start: number, end: number];

export function squeeze(text: string): string {
  return text.replaceAll(filler, '');
}

/** Where in `text` each character of its squeezed form is. */
function placesIn(text: string): number[] {
  const places: number[] = [];
  let at = 0;
  for (const { index, 0: skipped } of text.matchAll(filler)) {
    while (at < index) places.push(at++);
    at += skipped.length;
  }
  while (at < text.length) places.push(at++);
  return places;
}

/** The forms in which to look for a secret: as it is, and as messages and JSON quote it. */
export function formsOf(secret: string): string[] {
  const forms = [secret, quote(secret).slice(1, -1), JSON.stringify(secret).slice(1, -1)];
  return forms
    .map(squeeze)
    .filter((form) => form.length >= shortestBlotted || (form && secret.length >= shortestBlotted));
}

function spansOf(squeezed: string, form: string): Span[] {
  const spans: Span[] = [];
  for (let at = squeezed.indexOf(form); at >= 0; at = squeezed.indexOf(form, at + form.length))
    spans.push([at, at + form.length]);
  return spans;
}

/** The end of a secret that starts a screen of text, since its first row has scrolled away. */
function scrolledSpan(squeezed: string, form: string): Span[] {
  for (let length = Math.min(form.length - 1, squeezed.length, 1000); length >= shortestBlotted; length--)
    if (squeezed.startsWith(form.slice(-length))) return [[0, length]];
  return [];
}

/** One row of a wrapped secret may be quoted by itself. A plain word, such as "password", may be part of one by chance. */
function blotParts(text: string, forms: readonly string[]): string {
  return text.replaceAll(/[^\s"]{5,}/g, (word) =>
    !/^\p{L}{0,9}$/u.test(word) && forms.some((form) => form.includes(word)) ? blot : word,
  );
}

/** `text` with each of `forms` blotted out. Its rows stay as they were. */
export function blotOut(text: string, forms: readonly string[]): string {
  const squeezed = squeeze(text);
  // A model is given a terminal's rows inside a fence.
  const screenAt = text.includes('\n') ? (/^.*?`{3,}(?:text)?/.exec(squeezed)?.[0].length ?? 0) : undefined;
  const spans = forms.flatMap((form) => [
    ...spansOf(squeezed, form),
    ...(screenAt === undefined
      ? []
      : scrolledSpan(squeezed.slice(screenAt), form).map(([, end]): Span => [screenAt, screenAt + end])),
  ]);
  if (spans.length === 0) return blotParts(text, forms);
  const places = placesIn(text);
  let [result, done] = ['', 0];
  for (const [first, end] of spans.sort((a, b) => a[0] - b[0])) {
    const [from, to] = [Math.max(places[first]!, done), places[end - 1]! + 1];
    if (to <= done) continue;
    result += text.slice(done, from) + text.slice(from, to).replaceAll(/[^\r\n]+/g, blot);
    done = to;
  }
  return blotParts(result + text.slice(done), forms);
}

/** Where the end of `text` starts to spell one of `forms` without finishing it, or else its length. */
export function unfinishedFrom(text: string, forms: Iterable<string>): number {
  const squeezed = squeeze(text);
  let from = squeezed.length;
  for (const form of forms) {
    const lastEnd = spansOf(squeezed, form).at(-1)?.[1] ?? 0;
    for (let at = Math.max(lastEnd, squeezed.length - form.length + 1); at < from; at++)
      if (form.startsWith(squeezed.slice(at))) from = at;
  }
  return from === squeezed.length ? text.length : placesIn(text)[from]!;
}

/** An error's message, less whatever it quotes of the text: all of it however short, or a part, as a field may hold. */
export function blotQuoted(message: string, typed: string): string {
  const inner = quote(typed).slice(1, -1);
  const isPart = (quoted: string): boolean => {
    if (quoted === inner) return true;
    const head = quoted.replace(/…$/, '');
    return head.length >= 2 && (inner.startsWith(head) || inner.endsWith(head));
  };
  return message.replaceAll(/"((?:[^"\\\n]|\\.)*)"/g, (whole, quoted: string) =>
    quoted && isPart(quoted) ? `"${blot}"` : whole,
  );
}
