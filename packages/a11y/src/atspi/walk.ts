import type { Rect } from '@shotbox/core/internal';
import type { Address } from '../bus/connection.js';
import { roles } from '../model/roles.js';
import type { Cache } from './cache.js';
import {
  cellId,
  cellOf,
  cellsInView,
  firstChildren,
  maxCellsReadWhole,
  tableRoles,
  type Child,
} from './collections.js';
import { readDetails } from './details.js';
import type { ProgramCalls } from './program-calls.js';
import { atspi, coordinateType, hasState, idOf, isNull, methods } from './protocol.js';
import type { Quirks } from './quirks.js';
import { findAbove, type Ancestors, type RawNode } from './raw-node.js';

/** What the walks of all programs in one read share. */
export interface NodeBudget {
  nodesLeft: number;
  truncated: boolean;
  /** In place of `maxCellsReadWhole`. */
  maxCells?: number;
}

/** Deeper than a browser lets a page go. Only a tree that makes itself up as it is read gets here. */
export const maxDepth = 600;
/** Toolkits say "nowhere" with the least integer, or with whatever was in memory. */
const maxCoordinate = 2 ** 26;

function sensible(box: readonly [number, number, number, number] | undefined): Rect | undefined {
  if (!box || box.some((part) => Math.abs(part) > maxCoordinate) || box[2] < 0 || box[3] < 0) return undefined;
  return { x: box[0], y: box[1], width: box[2], height: box[3] };
}

/** Reads one program's nodes, with as many calls in flight as possible. */
export class Walk {
  readonly #calls: ProgramCalls;
  readonly #quirks: Quirks;
  readonly #cache: Cache;
  readonly #budget: NodeBudget;
  readonly #withHidden: boolean;
  readonly #described = new Map<string, Promise<RawNode | undefined>>();
  readonly #childless = new Set<string>();
  readonly #expanded = new Set<RawNode>();

  constructor(calls: ProgramCalls, quirks: Quirks, cache: Cache, budget: NodeBudget, withHidden: boolean) {
    this.#calls = calls;
    this.#quirks = quirks;
    this.#cache = cache;
    this.#budget = budget;
    this.#withHidden = withHidden;
  }

  /** A program's top-level nodes, without their children, and the open menus among `strays`. */
  async topLevels(root: Address, strays: readonly Address[]): Promise<RawNode[]> {
    const addresses = (await this.#calls.ask(root, methods.children)) ?? [];
    const nodes = await Promise.all(addresses.map(async (address) => this.#describe(address)));
    const others = await Promise.all(strays.map(async (address) => this.#describe(address)));
    const menus = others.filter((node) => node?.role === 'popup menu' && hasState(node, 'showing'));
    return [...new Set([...nodes, ...menus])].filter((node) => node !== undefined);
  }

  /** Fills in all that is under `node`. */
  async expand(node: RawNode, up?: Ancestors): Promise<void> {
    if (this.#expanded.has(node)) return;
    node.hidden ||= up !== undefined && (up.node.hidden || this.#quirks.isHidden(node, up));
    if (node.hidden && !this.#withHidden) return;
    this.#expanded.add(node);
    const lineage = { node, up, depth: up ? up.depth + 1 : 0 };
    const children = lineage.depth < maxDepth ? await this.#childrenOf(node, up) : [];
    const known = { interfaces: this.#cache.item(node.id)?.[5], childCount: children.length };
    const work = readDetails(this.#calls, this.#quirks, node, known);
    if (up && !node.hidden && children.length > 0 && this.#quirks.isPopup) {
      node.popup = await this.#quirks.isPopup(node, up.node, this.#calls);
    }
    node.children = children.map(() => undefined);
    for (const [place, child] of children.entries()) work.push(this.#adopt(lineage, place, child));
    await Promise.all(work);
    await this.#quirks.fixUp?.(node, this.#calls, up?.node);
  }

  async #adopt(parent: Ancestors, place: number, { address, cell }: Child): Promise<void> {
    const child = address && (await this.#describe(address));
    if (!child) return;
    parent.node.children[place] = child;
    await this.expand(child, parent);
    const isRenewed = parent.node.role === 'tree' && this.#quirks.renewsTreeCells;
    if (child.role !== 'table cell' || !(parent.node.role.endsWith('table') || isRenewed) || child.hidden) return;
    child.cell = cell ?? (await cellOf(this.#calls, parent.node.address, place));
    if (child.cell && (cell || isRenewed)) child.id = cellId(parent.node.id, child.cell);
  }

  #describe(address: Address): Promise<RawNode | undefined> | undefined {
    const id = idOf(address);
    let node = this.#described.get(id);
    if (node || isNull(address)) return node;
    if (this.#budget.nodesLeft-- <= 0) return void (this.#budget.truncated = true);
    this.#described.set(id, (node = this.#fetch(id, address)));
    return node;
  }

  /** Undefined for a node that has gone since its parent named it. */
  async #fetch(id: string, address: Address): Promise<RawNode | undefined> {
    const calls = this.#calls;
    const box = calls.ask(address, methods.extents, coordinateType[this.#quirks.coordinates]);
    const item = this.#cache.item(id);
    const [[name = '', description = ''], roleNumber, states] = item
      ? ([[item[6], item[8]], item[7], item[9]] as const)
      : await Promise.all([
          this.#wordsOf(id, address),
          calls.ask(address, methods.role),
          calls.ask(address, methods.states),
        ]);
    const extents = sensible(await box);
    if (roleNumber === undefined || !states || hasState({ states }, 'defunct')) return undefined;
    const role = roles[roleNumber] ?? 'unknown';
    return { id, address, role, name, description, states, extents, hidden: false, popup: false, children: [] };
  }

  /** Its name and its description. */
  async #wordsOf(id: string, address: Address): Promise<string[]> {
    const names = ['Name', 'Description'];
    const all = this.#quirks.usesAtk && (await this.#calls.ask(address, methods.properties, atspi('Accessible')));
    if (!all) return Promise.all(names.map((name) => this.#calls.text(address, 'Accessible', name)));
    const properties = new Map(all);
    if (properties.get('ChildCount') === 0) this.#childless.add(id);
    return names.map((name) => properties.get(name)).map((value) => (typeof value === 'string' ? value : ''));
  }

  async #childrenOf(node: RawNode, up: Ancestors | undefined): Promise<Child[]> {
    const calls = this.#calls;
    if (this.#childless.has(node.id)) return [];
    const madeOnDemand = hasState(node, 'managesDescendants');
    const cached = madeOnDemand ? undefined : this.#cache.children(node.id);
    if (!cached && (madeOnDemand || tableRoles.has(node.role))) {
      const count = (await calls.number(node.address, 'Accessible', 'ChildCount')) ?? 0;
      const canProbe = this.#quirks.coordinates === 'screen';
      // A count that has overflowed is negative.
      if (count < 0 || count > (canProbe ? (this.#budget.maxCells ?? maxCellsReadWhole) : this.#budget.nodesLeft)) {
        node.totalChildren = count >>> 0;
        const view = findAbove(up, ({ role }) => role === 'scroll pane')?.extents;
        const inView = canProbe && !node.hidden ? await cellsInView(calls, node, view) : undefined;
        return inView ?? firstChildren(calls, node.address, Math.min(count >>> 0, maxCellsReadWhole));
      }
    }
    const addresses = cached ?? (await calls.ask(node.address, methods.children)) ?? [];
    return addresses.map((address) => ({ address }));
  }
}
