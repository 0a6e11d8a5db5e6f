// How toolkits differ in their selections of text and of cells.
import type { A11yNode, Toolkit } from '../model/node.js';

/**
 * Chromium converts the ends of a selection from UTF-16 twice, so that after an emoji they are too low. Its caret,
 * which is at one of them, is right.
 */
export function correctSelection(
  { toolkit }: { toolkit: Toolkit },
  ends: [number, number],
  caret: number | undefined,
  { toIndex }: { toIndex: (offset: number) => number },
): [number, number] {
  if (toolkit !== 'chromium' || (caret !== undefined && ends.includes(caret))) return ends;
  return [toIndex(ends[0]), toIndex(ends[1])];
}

/** On a slide, the ends of a selection count the paragraph's bullet. The caret, which is at one of them, does not. */
export function withoutBullet(
  { toolkit }: { toolkit: Toolkit },
  [start, end]: [number, number],
  caret: number | undefined,
): [number, number] {
  if (toolkit !== 'libreoffice' || caret === undefined || caret > end) return [start, end];
  const length = caret > start || start === 0 ? end - caret : start - caret;
  return length <= start ? [start - length, end - length] : [start, end];
}

/** Where that second conversion falls within an emoji, it gives no ends at all. */
export function losesSelection({ toolkit }: { toolkit: Toolkit }, text: string): boolean {
  return toolkit === 'chromium' && /[\ud800-\udbff]/.test(text);
}

/** Impress selects text in a box when asked, but its commands go by the box that is being edited. */
export function mustStartEditing({ toolkit, role }: A11yNode): boolean {
  return toolkit === 'libreoffice' && role === 'document presentation';
}

/** A placeholder that has been written in has no paragraphs from then on, until its slide is shown anew. */
export function hasLostText({ toolkit, rawName, index, end }: A11yNode): boolean {
  return (
    toolkit === 'libreoffice' && end === index + 1 && /^Presentation(?:Title|Subtitle|Outliner|Notes)\b/.test(rawName)
  );
}

/** Only the status bar is sure to tell that keys would go to a shape's text. */
export function tellsOfTextEdit({ toolkit, role, name, text = name }: A11yNode): boolean {
  return toolkit === 'libreoffice' && role === 'label' && text.startsWith('TextEdit: ');
}

/** The keys that lead from a spreadsheet to the box that takes the address of a range. */
export function nameBoxKeys({ toolkit }: A11yNode): string | undefined {
  return toolkit === 'libreoffice' ? 'ctrl+shift+F5' : undefined;
}

/** Qt's tables give the columns that a program hides, such as a row's id, among those that a person sees. */
export function countsHiddenColumns({ toolkit }: A11yNode): boolean {
  return toolkit === 'qt';
}

/** In a table of a LibreOffice document, selecting two cells selects the block between them. */
export function selectsBetweenCells({ toolkit }: A11yNode): boolean {
  return toolkit === 'libreoffice';
}

/**
 * A cell's formula, from its attributes. LibreOffice drops the `=` and escapes what parts attributes, and its bridge
 * then cuts the formula at the first `:` or `;` all the same.
 */
export function formulaOf(attributes: readonly [string, string][]): { formula: string; isCut: boolean } | undefined {
  const given = attributes.find(([key]) => key.toLowerCase() === 'formula')?.[1];
  if (!given) return undefined;
  const isCut = given.replaceAll(/\\./gs, '').endsWith('\\');
  const plain = (isCut ? given.slice(0, -1) : given).replaceAll(/\\(.)/gs, '$1');
  // What was dropped from an array formula is its brace.
  return { formula: given.startsWith('\\=') ? `{${plain}` : plain.replace(/^=?/, '='), isCut };
}
