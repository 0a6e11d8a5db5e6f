import { limits, type Deadline } from '@shotbox/core/internal';
import { Cache } from '../atspi/cache.js';
import { unresponsiveReasons } from '../atspi/program-calls.js';
import { Walk, type NodeBudget } from '../atspi/walk.js';
import { emptyTree, type A11yTree } from '../model/node.js';
import type { Program } from '../programs/programs.js';
import { Flattener, type Reading } from './flatten.js';
import { matchWindows, type Scene } from './match-windows.js';
import type { KnownFits } from './placement.js';

export interface ReadOptions {
  /** Only these windows of the display, with their popups. */
  windowIds?: readonly number[];
  /** Also what is hidden: closed menus, other tabs. */
  hidden?: boolean;
  /** @internal A table with up to this many children is read whole, and not only where it is in view. */
  maxCells?: number;
}

const knownFitsOf = new WeakMap<Program, KnownFits>();

/** A window's program is the one with its pid. Only for a window that has none are the others asked. */
function programsFor(programs: readonly Program[], scene: Scene, windowIds: ReadOptions['windowIds']): Program[] {
  const pids = scene.windows.filter(({ id }) => windowIds?.includes(id)).map(({ pid }) => pid);
  const someUnowned = pids.some((pid) => !programs.some((program) => program.pid === pid));
  const hasWindow = (pid: number): boolean => scene.windows.some((window) => window.pid === pid);
  return programs.filter(({ pid }) => !windowIds || pids.includes(pid) || (someUnowned && !hasWindow(pid)));
}

/** Reads the programs side by side, so that one that hangs holds up none of the others. */
export async function readTree(
  programs: readonly Program[],
  scene: Scene,
  options: ReadOptions,
  deadline: Deadline,
): Promise<A11yTree> {
  const { windowIds, hidden = false, maxCells } = options;
  const budget: NodeBudget = { nodesLeft: limits.treeNodes, truncated: false, maxCells };
  const tree = emptyTree();

  async function read(program: Program): Promise<Reading[]> {
    const { name, pid, root } = program;
    const outcome = await program.withCalls(deadline, async (calls, quirks) => {
      const cache = quirks.hasCache ? await Cache.fetch(calls, root[0]) : new Cache();
      const walk = new Walk(calls, quirks, cache, budget, hidden);
      const strays = quirks.hasStrayMenus ? program.recentlyShown : [];
      const topLevels = matchWindows(await walk.topLevels(root, strays), pid, scene, quirks).filter(
        ({ window }) => !windowIds || (window && windowIds.includes(window.id)),
      );
      // An open menu is under both its window and a popup, and the window is to have it.
      for (const popups of [false, true]) {
        await Promise.all(topLevels.filter(({ node }) => node.popup === popups).map(({ node }) => walk.expand(node)));
      }
      if (!knownFitsOf.has(program)) knownFitsOf.set(program, new Map());
      return { name, pid, quirks, topLevels, knownFits: knownFitsOf.get(program)! };
    });
    if ('result' in outcome) return [outcome.result];
    if (outcome.unresponsive !== 'absent')
      tree.unread.push({ name, pid, reason: unresponsiveReasons[outcome.unresponsive] });
    return [];
  }

  const readings = (await Promise.all(programsFor(programs, scene, windowIds).map(read))).flat();
  const ranked = readings.flatMap((reading) => {
    const flattener = new Flattener(tree, reading, scene, hidden);
    return reading.topLevels.map((topLevel) => {
      const stacked = topLevel.window ? scene.windows.indexOf(topLevel.window) : scene.windows.length;
      return { flattener, topLevel, rank: topLevel.node.popup ? scene.windows.length + 1 + stacked : stacked };
    });
  });
  for (const { flattener, topLevel } of ranked.sort((a, b) => a.rank - b.rank)) flattener.add(topLevel);
  tree.truncated = budget.truncated;
  return tree;
}
