// A page's sentence with a link or a bold word in it is several nodes, and none of them has all of its words.
import { childrenOf, descendantsOf, type A11yNode } from '@shotbox/a11y/internal';

export interface Sentence {
  /** What its pieces are in. */
  node: A11yNode;
  text: string;
  pieces: string[];
}

const isInline = ({ role, visibility }: A11yNode): boolean =>
  (role === 'static' || role === 'link') && visibility !== 'hidden';

/** Each run of two or more pieces of inline text. */
export function sentencesOf(nodes: readonly A11yNode[]): Sentence[] {
  // A raw name keeps the spaces between the pieces.
  const piecesOf = (node: A11yNode): string[] =>
    [node, ...descendantsOf(nodes, node)].flatMap(({ index, end, rawName }) => (end === index + 1 ? rawName : []));
  return nodes.flatMap((node) => {
    if (node.end <= node.index + 2 || isInline(node)) return [];
    const runs: string[][] = [[]];
    for (const child of childrenOf(nodes, node)) {
      if (isInline(child)) runs.at(-1)!.push(...piecesOf(child));
      else if (runs.at(-1)!.length > 0) runs.push([]);
    }
    return runs.filter(({ length }) => length > 1).map((pieces) => ({ node, pieces, text: pieces.join('') }));
  });
}
