// The one way to learn all that a query stands for. "None" and "this many" are true only where it leaves no doubt.
import { isInside, type A11yNode } from '@shotbox/a11y/internal';
import { Pattern, type Deadline, type Popup } from '@shotbox/core/internal';
import type { Screen } from '../screen.js';
import { isField, matchNodes, wordsOf, type NodeFilter, type NodeQuery, type NodeTest } from '../tree/query.js';
import type { WindowTree } from '../tree/read.js';
import { hasLeft, sightingsOf, type Sighting } from '../tree/sightings.js';
import { foundTitlesOf } from '../windows/find-window.js';
import { blindSpotsOf, doubtsAbout, sentenceSpots, type Doubt } from './blind-spots.js';
import { doubtAfterPixels } from './pixels.js';
import { withAllRows, withWholeText } from './read-more.js';

export interface Search {
  tree: WindowTree;
  matches: A11yNode[];
  /** Why there may be other matches: a line each. */
  doubts: string[];
}

export interface SearchOptions {
  /** One match that passes this is answer enough, and nothing more is read. */
  enough?: NodeTest;
  /** It reads no more than long texts, so that a wait for something to come stays quick to see it. */
  quick?: boolean;
  /** Hears of the doubts before the slow work of settling them. */
  onDoubts?: (doubts: string[]) => void;
}

async function popupsOf(screen: Screen, { windows }: WindowTree, query: NodeQuery): Promise<Popup[]> {
  const isOwn = ({ ownerId, pid }: Popup): boolean =>
    windows.some((window) => (ownerId === undefined ? window.pid === pid : window.id === ownerId));
  return (await screen.display.windows.popups()).filter((popup) => query.window === undefined || isOwn(popup));
}

/** A dialog may have been waited for as a window and closed with a key, and never have been read. */
function wasTitle(screen: Screen, filter: NodeFilter): boolean {
  const words = filter.role === undefined ? wordsOf(filter) : undefined;
  return (
    words !== undefined &&
    new Pattern(words, { exact: filter.exact }).select([...foundTitlesOf(screen)], String).length > 0
  );
}

const isShortField: NodeTest = (node) => isField(node) && !node.cell && !node.states.includes('multi-line');

/** Something that has been seen outside a blind spot is what the query means, and it would not have moved into one. */
function withoutSeenElsewhere(screen: Screen, { tree, matches }: Search, query: NodeQuery, doubts: Doubt[]): Doubt[] {
  const sightings = sightingsOf(screen);
  const windowIds = query.window === undefined ? undefined : tree.windows.map(({ id }) => id);
  const { within = [] } = query;
  const outers =
    within.length === 0 ? undefined : matchNodes(tree.nodes, { ...within.at(-1), within: within.slice(0, -1) });
  const wasWithin = ({ windowId, path }: A11yNode): boolean =>
    outers?.some((outer) => outer.windowId === windowId && path.startsWith(`${outer.path}/`)) ?? true;
  const isElsewhere = ({ kind, node, filter, windowId }: Doubt): boolean => {
    if (kind === 'sentence') return matches.length > 0;
    if (kind === 'unread' || kind === 'text' || (node && matches.some((match) => isInside(match, node)))) return false;
    // Buttons in one window say nothing of those in another, and a search field names what is elsewhere.
    if (matches.length > 0) return wordsOf(filter) === undefined ? kind === 'panel' : !matches.every(isShortField);
    if (node && within.length === 0 && wasTitle(screen, filter)) return true;
    const seen = sightings.of(filter, windowIds).filter((sighting) => filter !== query || wasWithin(sighting.node));
    // Then it is the window's tree that has gone.
    if (kind === 'window' && seen.some((sighting) => sighting.node.windowId === windowId)) return false;
    // A role alone stands for every row, and not for the few that were seen.
    const isRowOfMany = ({ among }: Sighting): boolean => among !== undefined && wordsOf(filter) === undefined;
    if (seen.some((sighting) => isRowOfMany(sighting) || !hasLeft(sighting, tree.nodes))) return false;
    return seen.some((sighting) => sightings.wasBeside(sighting, windowId));
  };
  return doubts.flatMap((doubt) => {
    if (!isElsewhere(doubt)) return doubt;
    // A tooltip has only just come, and often with the very name of its button.
    return doubt.kind === 'popup' && matches.length === 0 ? { ...doubt, onlyIfRead: true } : [];
  });
}

async function afterPixels(screen: Screen, tree: WindowTree, doubts: Doubt[], deadline: Deadline): Promise<string[]> {
  const lines: string[] = [];
  for (const doubt of doubts) {
    const why = doubt.box ? await doubtAfterPixels(screen, tree, doubt, deadline) : doubt.why;
    if (why !== undefined) lines.push(why);
  }
  return lines;
}

/** What a query stands for in a tree and in what can cheaply be read besides, and why that may not be all. */
export async function search(
  screen: Screen,
  given: WindowTree,
  query: NodeQuery,
  { enough, quick, onDoubts }: SearchOptions,
  deadline: Deadline,
): Promise<Search> {
  let result: Search = { tree: given, matches: matchNodes(given.nodes, query), doubts: [] };
  const isAnswered = (): boolean =>
    (enough !== undefined && result.matches.some(enough)) || (result.matches.length > 0 && (query.nth ?? -1) >= 0);
  if (isAnswered() || query.none) return result;
  const popups = await popupsOf(screen, given, query);
  const doubtsNow = (): Doubt[] => {
    const { nodes } = result.tree;
    const all = doubtsAbout(nodes, [...blindSpotsOf(result.tree, popups), ...sentenceSpots(nodes, query)], query);
    return quick || all.length === 0 ? all : withoutSeenElsewhere(screen, result, query, all);
  };
  let doubts = doubtsNow();
  const nodesOf = (kind: Doubt['kind']): A11yNode[] =>
    doubts.flatMap((doubt) => (doubt.kind === kind ? doubt.node! : []));
  const take = (tree: WindowTree): void => {
    result = { tree, matches: matchNodes(tree.nodes, query), doubts: [] };
    doubts = isAnswered() ? [] : doubtsNow();
  };
  const readTexts = async (): Promise<void> => {
    if (nodesOf('text').length > 0) take(await withWholeText(screen, result.tree, nodesOf('text'), deadline));
  };

  await readTexts();
  if (quick || doubts.length === 0) return { ...result, doubts: doubts.map(({ why }) => why) };
  onDoubts?.(doubts.map(({ why }) => why));
  const wider = await withAllRows(screen, result.tree, nodesOf('rows'), deadline);
  if (wider) {
    take(wider);
    await readTexts();
  }
  return { ...result, doubts: await afterPixels(screen, result.tree, doubts, deadline) };
}

/** Why a node may hold more words than the tree has in it. With `words`, only where it may hold those. */
export function doubtsInside(
  screen: Screen,
  tree: WindowTree,
  outer: A11yNode,
  deadline: Deadline,
  words?: string,
): Promise<string[]> {
  const spots = blindSpotsOf(tree, []).filter(
    ({ node }) => node && (node.index === outer.index || isInside(node, outer)),
  );
  return afterPixels(
    screen,
    tree,
    spots.map((spot) => ({ ...spot, filter: { text: words } })),
    deadline,
  );
}

/** Why a snapshot may lack words that are on the screen. `wasRead` says that it found them in pixels. */
export async function doubtsAboutWords(
  screen: Screen,
  tree: WindowTree,
  query: NodeQuery,
  wasRead: boolean,
  deadline: Deadline,
): Promise<string[]> {
  const spots = blindSpotsOf(tree, await popupsOf(screen, tree, query)).filter(
    ({ kind, box }) => kind !== 'window' && kind !== 'unread' && !(wasRead && box),
  );
  const doubts = doubtsAbout(tree.nodes, [...spots, ...sentenceSpots(tree.nodes, query)], query);
  return afterPixels(screen, tree, doubts, deadline);
}
