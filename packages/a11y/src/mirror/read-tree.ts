// From the programs' mirrors to the one tree.
import { rectOf, ShotboxError, type Deadline, type Display } from '@shotbox/core/internal';
import { LongLists } from '../atspi/long-lists.js';
import { unresponsiveReasons } from '../atspi/program-calls.js';
import { addressOf } from '../atspi/protocol.js';
import type { Incoming } from '../bus/decode.js';
import { emptyTree, type A11yNode, type A11yTree } from '../model/node.js';
import type { Outcome, Program, Programs } from '../programs/programs.js';
import { Flattener } from '../tree/flatten.js';
import { labelFields } from '../tree/labels.js';
import type { Scene } from '../tree/match-windows.js';
import { Mirror, type Look, type ProgramReading } from './mirror.js';
import { PixelChanges } from './pixel-changes.js';
import { viewsOf } from './views.js';

export interface ReadOptions {
  /** Only these windows of the display, with their popups. */
  windowIds?: readonly number[];
  /** Also what is hidden: closed menus, other tabs. */
  hidden?: boolean;
  /** @internal A table with up to this many children is read whole, and not only where it is in view. */
  maxCells?: number;
  /** @internal These nodes are read from their programs, whatever is kept of them. */
  fresh?: readonly string[];
  /** @internal So is every node in which a change may have gone untold and undrawn. */
  thorough?: boolean;
}

export type ReadDisplay = Pick<Display, 'windows' | 'size' | 'capture' | 'damage'>;

interface Flattened {
  /** All that the tree was made of. Nodes count by identity. */
  sources: unknown[];
  tree: A11yTree;
}

/** An action looks at one window and at all of them, in turn. */
const maxFlattened = 3;
/** What a round brings into view is asked in the next. */
const maxRounds = 3;

/** A window's program is the one with its pid. Only for a window that has none are the others asked. */
function programsFor(programs: readonly Program[], scene: Scene, windowIds: ReadOptions['windowIds']): Program[] {
  const pids = scene.windows.filter(({ id }) => windowIds?.includes(id)).map(({ pid }) => pid);
  const someUnowned = pids.some((pid) => !programs.some((program) => program.pid === pid));
  const hasWindow = (pid: number): boolean => scene.windows.some((window) => window.pid === pid);
  return programs.filter(({ pid }) => !windowIds || pids.includes(pid) || (someUnowned && !hasWindow(pid)));
}

function flatten(readings: readonly ProgramReading[], scene: Scene, withHidden: boolean): A11yTree {
  const tree = emptyTree();
  const ranked = readings.flatMap((reading) => {
    const flattener = new Flattener(tree, reading, scene, withHidden);
    return reading.topLevels.map((topLevel) => {
      const stacked = topLevel.window ? scene.windows.indexOf(topLevel.window) : scene.windows.length;
      return { flattener, topLevel, rank: topLevel.node.popup ? scene.windows.length + 1 + stacked : stacked };
    });
  });
  for (const { flattener, topLevel } of ranked.sort((a, b) => a.rank - b.rank)) flattener.add(topLevel);
  labelFields(tree.nodes);
  tree.truncated ||= readings.some(({ truncated }) => truncated);
  return tree;
}

const readingsIn = (outcomes: readonly Outcome<ProgramReading>[]): ProgramReading[] =>
  outcomes.flatMap((outcome) => ('result' in outcome ? outcome.result : []));

function unreadOf(programs: readonly Program[], outcomes: readonly Outcome<unknown>[]): A11yTree['unread'] {
  return outcomes.flatMap((outcome, at) => {
    if ('result' in outcome || outcome.unresponsive === 'absent') return [];
    return { name: programs[at]!.name, pid: programs[at]!.pid, reason: unresponsiveReasons[outcome.unresponsive] };
  });
}

/** Reads a session's programs side by side, so that one that hangs holds up none of the others. */
export class TreeReader {
  readonly pixels: PixelChanges;
  readonly #programs: Programs;
  readonly #display: ReadDisplay;
  readonly #smallTree: number;
  /** By bus name. */
  readonly #mirrors = new Map<string, Mirror>();
  #flattened: Flattened[] = [];

  /** A program of up to `smallTree` nodes is asked everything at each look, which is as quick as telling what is stale. */
  constructor(programs: Programs, display: ReadDisplay, smallTree: number) {
    this.#programs = programs;
    this.#display = display;
    this.#smallTree = smallTree;
    this.pixels = new PixelChanges(display);
  }

  /** `meaning` is bits of `told`. */
  handleEvent(signal: Incoming, meaning: number): void {
    this.#mirrors.get(signal.sender)?.events.add(signal, meaning);
  }

  /** Asks every node, and keeps nothing. Long lists of children are only sampled, unless it is `fromScratch`. */
  async whole(options: ReadOptions, fromScratch: boolean, deadline: Deadline): Promise<A11yTree> {
    const { windowIds, hidden: withHidden = false, maxCells } = options;
    const { scene, programs } = await this.#survey(windowIds, deadline);
    const look = { scene, windowIds, withHidden, maxCells, longLists: fromScratch ? new LongLists() : undefined };
    const outcomes = await Promise.all(
      programs.map((program) =>
        program.withCalls(deadline, (calls, quirks) => new Mirror(program, this.pixels).read(look, calls, quirks)),
      ),
    );
    return { ...flatten(readingsIn(outcomes), scene, withHidden), unread: unreadOf(programs, outcomes) };
  }

  /** Asks only what is stale. While nothing changes it gives the very same nodes, which no caller may alter. */
  async kept(options: ReadOptions, deadline: Deadline): Promise<A11yTree> {
    const { windowIds, fresh, thorough } = options;
    const smallTree = this.#smallTree;
    const mayBeLarge = ({ size, isUpdating }: Mirror): boolean => size === 0 || isUpdating || size > smallTree;
    const early = [...this.#mirrors.values()].some(({ size }) => size > this.#smallTree)
      ? this.pixels.look()
      : undefined;
    const [{ scene, programs }, isCaptured] = await Promise.all([
      this.#survey(windowIds, deadline),
      early && deadline.race(early),
    ]);
    const mirrors = programs.map((program) => this.#mirrorOf(program));
    // Word of what was drawn may have been on its way, and has come with the display's answers.
    if (early ? !isCaptured : mirrors.some(mayBeLarge)) await deadline.race(this.pixels.look());
    else if (!early) this.pixels.skip();

    const wanted = fresh && new Set(fresh);
    const first: Look = { scene, windowIds, wanted, smallTree, also: thorough ? 'most' : undefined };
    let outcomes = await Promise.all(mirrors.map((mirror) => mirror.update(first, deadline)));
    for (let round = 1; ; round++) {
      const { tree, isNew } = this.#flatten(readingsIn(outcomes), scene);
      if (!isNew || round === maxRounds) return { ...tree, unread: unreadOf(programs, outcomes) };
      outcomes = await Promise.all(
        outcomes.map(async (outcome, at) =>
          'result' in outcome ? mirrors[at]!.update({ scene, windowIds, after: outcome.result }, deadline) : outcome,
        ),
      );
    }
  }

  /** Whether a look may give a node as it was kept, and not ask its program. */
  keeps({ id }: A11yNode): boolean {
    return (this.#mirrors.get(addressOf(id)[0])?.size ?? 0) > this.#smallTree;
  }

  async #survey(
    windowIds: ReadOptions['windowIds'],
    deadline: Deadline,
  ): Promise<{ scene: Scene; programs: Program[] }> {
    const { windows, size } = this.#display;
    const [all, shown, popups] = await deadline.race(
      Promise.all([this.#programs.list(), windows.list(), windows.popups()]),
    );
    if (!all) throw new ShotboxError('unreadable', 'no tree can be read: at-spi2-registryd has exited');
    for (const [bus, { program }] of this.#mirrors) if (!all.includes(program)) this.#mirrors.delete(bus);
    const scene = { screen: rectOf(size), windows: shown, popups };
    return { scene, programs: programsFor(all, scene, windowIds) };
  }

  #mirrorOf(program: Program): Mirror {
    const mirror = this.#mirrors.get(program.root[0]) ?? new Mirror(program, this.pixels);
    this.#mirrors.set(program.root[0], mirror);
    return mirror;
  }

  #flatten(readings: readonly ProgramReading[], scene: Scene): { tree: A11yTree; isNew: boolean } {
    const tops = readings.flatMap(({ topLevels }) => topLevels).filter(({ node }) => !node.hidden);
    const sources = [JSON.stringify(scene), ...tops.flatMap(({ node, window, owner }) => [node, window?.id, owner])];
    const known = this.#flattened.find(
      (one) => one.sources.length === sources.length && one.sources.every((source, at) => source === sources[at]),
    );
    const flattened = known ?? { sources, tree: flatten(readings, scene, false) };
    const { nodes } = flattened.tree;
    if (flattened !== this.#flattened[0]) {
      this.#flattened = [flattened, ...this.#flattened.filter((one) => one !== known)].slice(0, maxFlattened);
      for (let top = nodes[0]; top; top = nodes[top.end])
        this.#mirrors.get(addressOf(top.id)[0])?.views.set(top.id, viewsOf(nodes, top, scene));
    }
    return { tree: flattened.tree, isNew: !known };
  }
}
