import type { Address } from '../bus/connection.js';
import { roles } from '../model/roles.js';
import type { ProgramCalls } from './program-calls.js';
import { isNull, methods } from './protocol.js';

/** In a document's text, this stands for a child that is not plain text: a link, a paragraph, an image. */
export const embedded = '\ufffc';

const maxDepth = 32;

/** The children that the placeholders in a node's text stand for, in order. */
export async function embeddedChildren(calls: ProgramCalls, node: Address): Promise<Address[]> {
  const children = ((await calls.ask(node, methods.children)) ?? []).filter((child) => !isNull(child));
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

/** All the text of a node, or undefined when it has no Text interface. */
export async function wholeText(calls: ProgramCalls, node: Address, depth = 0): Promise<string | undefined> {
  let text = await calls.ask(node, methods.text, 0, -1);
  // Not every toolkit takes -1 for the end.
  const length = text === '' ? await calls.number(node, 'Text', 'CharacterCount') : 0;
  if (length) text = await calls.ask(node, methods.text, 0, length);
  if (!text?.includes(embedded)) return text;
  return expandEmbedded(calls, text, depth < maxDepth ? await embeddedChildren(calls, node) : [], depth);
}
