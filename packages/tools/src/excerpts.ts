// Some of a long text, for a model.
import * as z from 'zod';
import { fenced } from './quoting.js';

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

/** Colours, cursor moves and titles. Node's own function for these also takes any text between one and a bell. */
const terminalCodes = /\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b]*(?:\x07|\x1b\\))/g;

/** The end of what a program wrote. */
export function lastOutput(output: string, limit: number): string {
  const tail = output.length > limit ? output.slice(-limit).replace(/^.{0,200}\n/, '') : output;
  return fenced(tail.replaceAll(terminalCodes, ''));
}
