// Words that are drawn on a page's control, and are not its name.
import type { A11yNode } from '../model/node.js';
import { drawsPages } from './traits.js';

/** Chromium names a file input for its label, and tells nothing of the button that it draws. */
function isFileButton({ toolkit, role, rawName, text }: A11yNode, words: string): boolean {
  return toolkit === 'chromium' && role === 'button' && rawName.endsWith(`: ${text}`) && /^Choose Files?$/i.test(words);
}

/** The name of a row of settings runs its title into the sentence under it. */
function isTitle(node: A11yNode, words: string): boolean {
  const isRow = drawsPages(node) && /^(?:link|button|radio button|check box|toggle button|switch)$/.test(node.role);
  if (!isRow || !node.name.startsWith(`${words} `)) return false;
  const rest = node.name.slice(words.length + 1);
  // Not the rest of a title, as in "Save As a copy".
  return /^\p{Lu}/u.test(rest) && (rest.match(/ \p{Ll}/gu) ?? []).length >= 3;
}

/** Whether a person would call a page's control by these words. */
export function isDrawnAs(node: A11yNode, words: string): boolean {
  return isFileButton(node, words) || isTitle(node, words);
}
