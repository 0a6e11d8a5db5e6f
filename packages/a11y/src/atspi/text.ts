import type { Address } from '../bus/connection.js';
import { roles } from '../model/roles.js';
import type { ProgramCalls } from './program-calls.js';
import { isNull, methods } from './protocol.js';
import { textMethods } from './text-methods.js';

/** In a document's text, this stands for a child that is not plain text: a link, a paragraph, an image. */
export const embedded = '\ufffc';

const maxDepth = 32;

/** Gecko counts in UTF-16, and makes code points agree with that by putting this after each character that takes two. */
export const padding = /(?<=[\u{10000}-\u{10ffff}])\ufeff/gu;

/** The children that the `count` placeholders in a node's text stand for, in order. */
export async function embeddedChildren(calls: ProgramCalls, node: Address, count?: number): Promise<Address[]> {
  const children = ((await calls.ask(node, methods.children)) ?? []).filter((child) => !isNull(child));
  if (children.length === count) return children;
  // Runs of plain text are children too. Only the links tell which are not.
  if (count !== undefined && (await calls.ask(node, textMethods.linkCount)) === count) {
    const linked = await Promise.all(
      Array.from({ length: count }, async (_, index) => {
        const link = await calls.ask(node, textMethods.link, index);
        return link && !isNull(link) ? calls.ask(link, textMethods.linkedObject, 0) : undefined;
      }),
    );
    if (linked.every((child): child is Address => child !== undefined && !isNull(child))) return linked;
  }
  const numbers = await Promise.all(children.map((child) => calls.ask(child, methods.role)));
  return children.filter((_, index) => roles[numbers[index] ?? 0] !== 'static');
}

/** `text` with each placeholder replaced by what the next of `children` holds. Blocks go on lines of their own. */
export async function expandEmbedded(
  calls: ProgramCalls,
  text: string,
  children: readonly Address[],
  depth = 0,
): Promise<string> {
  const [first = '', ...rest] = text.split(embedded);
  const inner = await Promise.all(
    children.slice(0, rest.length).map(async (child) => ({
      text: (await wholeText(calls, child, depth + 1)) ?? '',
      block: /^(?:paragraph|section|heading|list item)$/.test(roles[(await calls.ask(child, methods.role)) ?? 0]!),
    })),
  );
  return rest.reduce((whole, after, index) => {
    const { text: held = '', block = false } = inner[index] ?? {};
    // An empty line is a block that holds a line break.
    return block ? `${whole}${whole || index ? '\n' : ''}${held.replace(/\n$/, '')}${after}` : whole + held + after;
  }, first);
}

/** Java's bridge gives nothing for a stretch with half of a surrogate pair in it, so such are found and asked singly. */
export async function textBetween(calls: ProgramCalls, node: Address, start: number, end: number): Promise<string> {
  const text = start < end ? await calls.ask(node, methods.text, start, end) : undefined;
  if (text !== '') return text ?? '';
  // One that gives not even its first character is keeping its text to itself.
  const first = await calls.ask(node, textMethods.characterAt, start);
  if (!first || first < 0 || first > 0x10ffff) return '';
  if (end - start === 1) return first >= 0xd800 ? String.fromCodePoint(first)[0]! : '';
  const middle = (start + end) >> 1;
  return (await Promise.all([textBetween(calls, node, start, middle), textBetween(calls, node, middle, end)])).join('');
}

/** A node's text as it gives it, placeholders and all. Undefined when it has no Text interface. */
export async function ownText(calls: ProgramCalls, node: Address): Promise<string | undefined> {
  const text = await calls.ask(node, methods.text, 0, -1);
  // Not every toolkit takes -1 for the end.
  const length = text === '' ? await calls.number(node, 'Text', 'CharacterCount') : 0;
  return length ? textBetween(calls, node, 0, length) : text;
}

/** All the text of a node, or undefined when it has no Text interface. */
export async function wholeText(calls: ProgramCalls, node: Address, depth = 0): Promise<string | undefined> {
  const own = await ownText(calls, node);
  const text = own?.includes('\ufeff') ? own.replaceAll(padding, '') : own;
  if (!text?.includes(embedded)) return text;
  const children = depth < maxDepth ? await embeddedChildren(calls, node, text.split(embedded).length - 1) : [];
  return expandEmbedded(calls, text, children, depth);
}
