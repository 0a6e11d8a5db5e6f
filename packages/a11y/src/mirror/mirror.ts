import { Deadline, limits } from '@shotbox/core/internal';
import { describe, type Description } from '../atspi/describe.js';
import type { ProgramCalls } from '../atspi/program-calls.js';
import { hasState, idOf, isNull, methods } from '../atspi/protocol.js';
import type { Quirks } from '../atspi/quirks.js';
import type { Address } from '../bus/connection.js';
import type { Outcome, Program } from '../programs/programs.js';
import type { Reading } from '../tree/flatten.js';
import { matchWindows, type Scene, type TopLevel } from '../tree/match-windows.js';
import { Events, told } from './events.js';
import { Kept } from './kept.js';
import type { PixelChanges } from './pixel-changes.js';
import { markStale, type Evidence } from './staleness.js';
import type { View } from './views.js';
import { Walk, type WalkOptions } from './walk.js';

/** One look at a program. */
export interface Look
  extends Pick<WalkOptions, 'withHidden' | 'maxCells' | 'longLists'>, Pick<Evidence, 'wanted' | 'also'> {
  scene: Scene;
  windowIds?: readonly number[];
  /** A program of up to this many nodes is asked everything. */
  smallTree?: number;
  /** It goes on from an earlier round of the same look, whose reading stands if nothing more is stale. */
  after?: ProgramReading;
}

export interface ProgramReading extends Reading {
  truncated: boolean;
}

/** Fewer new nodes than this are quicker to ask one by one than to pick out of the program's whole cache. */
const fewNodes = 100;
/** A program that is this long silent has lost a call, and is not just slow with it. One that is stopped loses none. */
const patience = { maxSilenceMs: 60_000, outwaitsStop: true };

/** What one program has said of its tree. A new one knows nothing, so its first look is a whole read. */
export class Mirror {
  readonly program: Program;
  /** For each top-level node, by its id: where the last tree had its nodes. */
  readonly views = new Map<string, ReadonlyMap<string, View>>();
  events = new Events();
  /** While an update runs, `size` does not count what it has found. */
  isUpdating = false;
  readonly #pixels: PixelChanges;
  #tops = new Map<string, Kept>();
  #oldNames = new Set<string>();
  #popups = '';
  #turn: Promise<unknown> = Promise.resolve();

  constructor(program: Program, pixels: PixelChanges) {
    this.program = program;
    this.#pixels = pixels;
  }

  /** How many nodes it holds. */
  get size(): number {
    return [...this.#tops.values()].reduce((sum, top) => sum + top.size, 0);
  }

  /**
   * Updates run one at a time, and each to its end though its caller gives up: the next look then has the answers that
   * a slow program was working on, and does not ask again.
   */
  async update(look: Look, deadline: Deadline): Promise<Outcome<ProgramReading>> {
    let isAwaited = true;
    const waited = await this.program
      .withCalls(deadline, () => {
        const updated = this.#turn.then(() => (isAwaited ? this.#updateToTheEnd(look) : undefined));
        this.#turn = updated.catch(() => {});
        return updated;
      })
      .finally(() => (isAwaited = false));
    deadline.signal.throwIfAborted();
    return 'result' in waited ? waited.result! : waited;
  }

  /** Asks what is stale, and gives up when `calls` does. */
  async read(look: Look, calls: ProgramCalls, quirks: Quirks): Promise<ProgramReading> {
    const { scene, windowIds, after } = look;
    const { name, pid, root, knownFits } = this.program;
    if (after && !this.#mark(look, quirks)) return after;
    const { atMs } = this.#pixels;
    // The bus keeps a program's messages in order, so each event that it has sent comes before this answer.
    const listed = (await calls.askByBus(root, methods.children)) ?? [];
    if (!after) this.#mark(look, quirks);
    const described = await this.#describeTops(listed, calls, quirks);
    const matched = matchWindows(
      described.map(({ node }) => node),
      pid,
      scene,
      quirks,
    );
    this.#tops = new Map(described.map(({ node }) => [node.id, this.#tops.get(node.id) ?? new Kept(node.address)]));
    for (const id of this.views.keys()) if (!this.#tops.has(id)) this.views.delete(id);

    // No pixels speak for a node that is in no window of the display.
    for (const { node, window } of after ? [] : matched)
      if (!window) markStale(this.#tops.get(node.id)!, new Map(), { quirks, pixels: this.#pixels, also: 'all' });

    const { size } = this;
    const cacheAfter = Math.max(fewNodes, size / 4);
    const walk = new Walk(this.program, calls, quirks, {
      ...look,
      atMs,
      nodesLeft: limits.treeNodes - size,
      cacheAfter,
    });
    const isAsked = ({ window }: TopLevel): boolean =>
      !windowIds || (window !== undefined && windowIds.includes(window.id));
    await Promise.all(
      matched.flatMap((top, at) => (isAsked(top) ? walk.expand(this.#tops.get(top.node.id)!, described[at]!) : [])),
    );
    const topLevels = matched.filter(isAsked).map(({ node, window, owner }) => ({
      node: this.#tops.get(node.id)!.node!,
      window,
      owner: owner && this.#tops.get(owner.id)!.node,
    }));
    this.#oldNames = new Set([...this.#oldNames, ...walk.oldNames]);
    if (walk.truncated) this.#tops.clear();
    return { name, pid, quirks, topLevels, knownFits, truncated: walk.truncated };
  }

  async #updateToTheEnd(look: Look): Promise<Outcome<ProgramReading>> {
    let isHalfDone = false;
    using endless = new Deadline();
    this.isUpdating = true;
    try {
      const read = async (calls: ProgramCalls, quirks: Quirks): Promise<ProgramReading> => {
        isHalfDone = true;
        const reading = await this.read(look, calls, quirks);
        isHalfDone = false;
        return reading;
      };
      return await this.program.withCalls(endless, read, patience);
    } finally {
      this.isUpdating = false;
      if (isHalfDone) this.#tops = new Map();
    }
  }

  /** With the open menus that are no node's child. */
  async #describeTops(listed: readonly Address[], calls: ProgramCalls, quirks: Quirks): Promise<Description[]> {
    const strays = quirks.hasStrayMenus ? this.program.recentlyShown : [];
    const own = new Set(listed.map(idOf));
    const addresses = new Map([...listed, ...strays].filter((one) => !isNull(one)).map((one) => [idOf(one), one]));
    const all = await Promise.all([...addresses.values()].map((address) => describe(calls, quirks, address)));
    return all
      .filter((one) => one !== undefined)
      .filter(({ node }) => own.has(node.id) || (node.role === 'popup menu' && hasState(node, 'showing')));
  }

  /** Returns whether anything is stale in the windows that the look is of. */
  #mark({ scene, wanted, also, after, smallTree = 0 }: Look, quirks: Quirks): boolean {
    const markAll = (evidence: Omit<Evidence, 'quirks' | 'pixels'>): void => {
      for (const [id, top] of this.#tops)
        markStale(top, this.views.get(id) ?? new Map(), { ...evidence, quirks, pixels: this.#pixels });
    };
    const oldNames = this.#oldNames.size > 0 ? this.#oldNames : undefined;
    this.#oldNames = new Set();
    if (after) {
      markAll({ wanted, oldNames });
      return after.topLevels.some(({ node }) => this.#tops.get(node.id)?.staleness);
    }
    const { events } = this;
    this.events = new Events();
    const [popupsBefore, popups] = [this.#popups, JSON.stringify(scene.popups)];
    this.#popups = popups;
    const opening = { events, popupsChanged: popups !== popupsBefore };
    const extra =
      events.overflowed || this.size <= smallTree
        ? 'all'
        : also === 'most' && quirks.tellsEveryChange
          ? undefined
          : also;
    markAll({ opening, wanted, oldNames, also: extra });
    // A node that is not known has been shown, and nothing says whose child it is.
    if (quirks.addsChildrenInSilence && [...events.byNode.values()].some((meaning) => meaning & told.shown))
      markAll({ also: 'lists' });
    return true;
  }
}
