// A page's field may have a name that is not drawn, and be known to a person by the heading over it.
import { ancestorsOf, drawsPages, type A11yNode } from '@shotbox/a11y/internal';
import { isField, isOperable } from './query.js';

/** The field that comes next after some words, if it lies right under them. */
export function fieldUnder(nodes: readonly A11yNode[], words: A11yNode): A11yNode | undefined {
  if (!drawsPages(words)) return undefined;
  const { end } = ancestorsOf(nodes, words).find(({ role }) => role === 'heading') ?? words;
  const next = nodes
    .slice(end)
    .find(
      (node) => node.visibility !== 'hidden' && (isOperable(node) || (node.name !== '' && node.end === node.index + 1)),
    );
  const [above, below] = [words.bounds, next?.bounds];
  if (!next || !above || !below || next.windowId !== words.windowId || !(isField(next) || next.role === 'combo box'))
    return undefined;
  const gapPx = below.y - above.y - above.height;
  const isAligned = below.x < above.x + above.width && above.x < below.x + below.width;
  return isAligned && gapPx >= 0 && gapPx <= 3 * above.height ? next : undefined;
}
