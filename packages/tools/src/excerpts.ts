// Some of a long text, for a model.
import * as z from 'zod';
import { fenced } from '@shotbox/screen/internal';

export const maxChars = z.int().min(100).max(200_000).optional();

/** Some of a text, fenced, with a line that says if there is more. */
export function excerptOf(
  text: string,
  { offset = 0, max_chars = 20_000 }: { offset?: number; max_chars?: number },
): string {
  const end = Math.min(offset + max_chars, text.length);
  const shown = fenced(text.slice(offset, end));
  return offset === 0 && end === text.length
    ? shown
    : `${shown}\nThat is characters ${Math.min(offset, end)} to ${end} of ${text.length}.`;
}
