import type { Address } from '../bus/connection.js';
import { roles } from '../model/roles.js';
import type { Conversation } from './conversation.js';
import { isNull, methods } from './protocol.js';

/** In a document's text, this stands for a child that is not plain text: a link, a paragraph, an image. */
export const embedded = '\ufffc';

const deepest = 32;

/** The children that the placeholders in a node's text stand for, in order. */
export async function embeddedChildren(conversation: Conversation, node: Address): Promise<Address[]> {
  const children = ((await conversation.ask(node, methods.children)) ?? []).filter((child) => !isNull(child));
  const numbers = await Promise.all(children.map((child) => conversation.ask(child, methods.role)));
  return children.filter((_, index) => roles[numbers[index] ?? 0] !== 'static');
}

/** `text` with each placeholder replaced by what the next of `children` holds. Blocks go on lines of their own. */
export async function spellOut(
  conversation: Conversation,
  text: string,
  children: readonly Address[],
  depth = 0,
): Promise<string> {
  const [first = '', ...rest] = text.split(embedded);
  const inner = await Promise.all(
    children.slice(0, rest.length).map(async (child) => ({
      text: (await wholeText(conversation, child, depth + 1)) ?? '',
      block: /^(?:paragraph|section|heading|list item)$/.test(
        roles[(await conversation.ask(child, methods.role)) ?? 0]!,
      ),
    })),
  );
  return rest.reduce((whole, after, index) => {
    const { text: held = '', block = false } = inner[index] ?? {};
    // An empty line is a block that holds a line break.
    return block ? `${whole}${whole || index ? '\n' : ''}${held.replace(/\n$/, '')}${after}` : whole + held + after;
  }, first);
}

/** All the text of a node, or undefined when it has no Text interface. */
export async function wholeText(conversation: Conversation, node: Address, depth = 0): Promise<string | undefined> {
  let text = await conversation.ask(node, methods.text, 0, -1);
  // Not every toolkit takes -1 for the end.
  const length = text === '' ? await conversation.number(node, 'Text', 'CharacterCount') : 0;
  if (length) text = await conversation.ask(node, methods.text, 0, length);
  if (!text?.includes(embedded)) return text;
  return spellOut(conversation, text, depth < deepest ? await embeddedChildren(conversation, node) : [], depth);
}
