// GTK 3 gives no place for what is scrolled away, so a field there parts from its label. That is no news.
import { borrowsName } from '../tree/labels.js';
import type { Item } from './item.js';

/** Whether an item is a label whose words a field of the other snapshot has for its name. */
export function isLentIn(others: readonly Item[]): (item: Item) => boolean {
  const ids = new Set(others.flatMap(({ node }) => (node && borrowsName(node) ? node.labelId! : [])));
  return ({ node }) => node !== undefined && ids.has(node.id);
}

/** The earlier item, under the later one's name if a label was only lent to one of them. */
export function withSameLoan(from: Item, to: Item): Item {
  const [was, is] = [from.node!, to.node!];
  const isSame = borrowsName(was) !== borrowsName(is) && (was.ownName ?? was.name) === (is.ownName ?? is.name);
  return isSame ? { ...from, name: to.name } : from;
}
