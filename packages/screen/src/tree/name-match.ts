// The ways in which a name may be given, from the strictest. The first that finds anything wins.
import { printedNames, withoutColon, type A11yNode } from '@shotbox/a11y/internal';
import { Pattern, quote } from '@shotbox/core/internal';
import { bareName, oneLine } from '../bare-name.js';

type Nodes = readonly A11yNode[];
type NamesOf = (node: A11yNode) => string[];

/** No snapshot cuts a name shorter, so `Save…` is never the start of `Save As`. */
const minCutLength = 39;
/** One that is cut at these lengths has a count after it, and no ellipsis. */
const plainCuts = [60, 200];

const shortcut = String.raw`(?:(?:Ctrl|Control|Alt|Shift|Meta|Super|Strg)[+-])+\S+|F\d\d?`;
const shortcutAtEnd = new RegExp(String.raw`\s+(?:\((?:${shortcut})\)|(?:${shortcut}))$`, 'i');

const isMenuItem = ({ role }: A11yNode): boolean => role === 'menu' || role.endsWith('menu item');

/** Whether `given` is a name as it was copied from a snapshot: with its escapes, on one line, or cut short. */
function copies(given: string): (name: string) => boolean {
  const line = oneLine(given);
  const [, before, piece = '', after] = /^(…|\.{3})?(.*?)(…|\.{3})?$/s.exec(given)!;
  const isCut = (before ?? after) !== undefined && piece.length >= minCutLength;
  const fits = (name: string): boolean =>
    oneLine(name) === line || (isCut && (before ? name.includes(piece) : name.startsWith(piece)));
  const fitsEither = (name: string): boolean => fits(name) || (given.includes('\\') && fits(quote(name).slice(1, -1)));
  const startOf = (name: string, length: number): string => name.slice(0, length).replace(/[\ud800-\udbff]$/, '');
  return (name) =>
    fitsEither(name) || plainCuts.some((length) => name.length > length && fitsEither(startOf(name, length)));
}

/** A name without the shortcut after it, and a menu item's without what it applies to: `Undo: Typing`. */
function stemOf(node: A11yNode, name: string): string {
  const stem = name.replace(shortcutAtEnd, '');
  return bareName(isMenuItem(node) ? stem.replace(/\s?(?:[:：]\s|\t).*/s, '') : stem);
}

/** The nodes of `pool` that go by a name. `nodes` is their tree. */
export function matchName(
  nodes: Nodes,
  pool: Nodes,
  given: string,
  { exact, loose }: { exact?: boolean; loose?: boolean },
  namesOf: NamesOf,
): A11yNode[] {
  const literal = new Pattern(given, { exact: true });
  const equal = literal.select(pool, namesOf);
  if (equal.length > 0) return equal;
  const printed = printedNames(nodes, pool);
  const having = (test: (name: string, node: A11yNode) => boolean) => (): A11yNode[] =>
    pool.filter((node) => [printed.get(node) ?? '', ...namesOf(node)].some((name) => name !== '' && test(name, node)));
  const bare = bareName(given);
  const ways = [
    () => literal.select([...printed.keys()], (node) => printed.get(node)!).sort((a, b) => a.index - b.index),
    () => (exact ? [] : new Pattern(given).select(pool, namesOf)),
    having(copies(given)),
    ...(loose && !exact && bare !== ''
      ? [
          having((name) => withoutColon(name) === withoutColon(given)),
          having((name) => bareName(name) === bare),
          having((name, node) => stemOf(node, name) === bare),
          // A style sheet may draw a name in capitals, and a person gives it as they would write it.
          having((name, node) => stemOf(node, name).toLowerCase() === bare.toLowerCase()),
        ]
      : []),
    // A paragraph that can be edited has no name but its words.
    () => literal.select(pool, ({ role, text }) => (role === 'paragraph' && text ? text : [])),
  ];
  for (const way of ways) {
    const found = way();
    if (found.length > 0) return found;
  }
  return [];
}

/** These make another command of it, as a number makes another thing. */
const otherCommand = /^(?:(?:as|all|a copy|and|others?|special|without)\b|\P{L}*\d)/iu;

/** The items of open menus whose first words these are: `Undo` for `Undo Add Layer`, but never `Save` for `Save As`. */
export function itemsBeginning(pool: Nodes, given: string): A11yNode[] {
  const start = `${bareName(given)} `;
  return pool.filter(
    (node) =>
      node.inPopup &&
      isMenuItem(node) &&
      node.name.startsWith(start) &&
      !otherCommand.test(node.name.slice(start.length)),
  );
}
