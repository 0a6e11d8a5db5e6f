// What menus and combo boxes share: a click opens them, and a failure must not leave them open.
import { descendantsOf, isLabel, isOpenApart, type A11yNode } from '@shotbox/a11y/internal';
import { Deadline } from '@shotbox/core/internal';
import type { Screen } from '../screen.js';
import type { Found } from '../tree/find-node.js';
import { isOperable, type NodeTest } from '../tree/query.js';
import { accessibilityOf } from '../tree/read.js';

export function isOpen({ node, tree }: Found): boolean {
  if (isOpenApart(node)) return true;
  return descendantsOf(tree.nodes, node).some(
    (inner) => inner.inPopup && inner.visibility === 'in-view' && !isLabel(inner) && isOperable(inner),
  );
}

/** What a click has brought up, as against a button of the same name that was there all along. */
export function newSince({ tree, node: opener }: Found): NodeTest {
  const before = new Set(tree.nodes.filter(({ inPopup }) => !inPopup).map(({ id }) => id));
  return ({ id, pid }) => pid === opener.pid && !before.has(id);
}

/** A walk that fails closes the menus that it opened, which would take the next click. */
export async function closingOnFailure<T>(
  screen: Screen,
  { pid }: A11yNode,
  levels: number,
  work: () => Promise<T>,
): Promise<T> {
  try {
    return await work();
  } catch (error) {
    // The call's own time may be up.
    await new Deadline()
      .attempt(screen.timing.tidyUpMs, async (part) => {
        for (let left = levels; left > 0; left--) {
          const { nodes } = await accessibilityOf(screen).read({}, part);
          if (!nodes.some((node) => node.inPopup && node.pid === pid)) return;
          await screen.keyboard.press(['Escape'], {}, part);
          await screen.display.drain(part);
        }
      })
      .catch(() => {});
    throw error;
  }
}
