// What every node is asked: its role, words, states and place.
import type { Rect } from '@shotbox/core/internal';
import type { Address } from '../bus/connection.js';
import { roles } from '../model/roles.js';
import type { ProgramCalls } from './program-calls.js';
import { atspi, coordinateType, hasState, idOf, methods, type CacheItem } from './protocol.js';
import type { Quirks } from './quirks.js';
import type { RawNode } from './raw-node.js';

export interface Description {
  /** With no children and no details. */
  node: RawNode;
  /** When the program told it in passing. */
  childCount?: number;
}

/** Toolkits say "nowhere" with the least integer, or with whatever was in memory. */
const maxCoordinate = 2 ** 26;

function sensible(box: readonly [number, number, number, number] | undefined): Rect | undefined {
  if (!box || box.some((part) => Math.abs(part) > maxCoordinate) || box[2] < 0 || box[3] < 0) return undefined;
  return { x: box[0], y: box[1], width: box[2], height: box[3] };
}

async function wordsOf(calls: ProgramCalls, quirks: Quirks, address: Address): Promise<unknown[]> {
  const names = ['Name', 'Description'];
  const all = quirks.usesAtk && (await calls.ask(address, methods.properties, atspi('Accessible')));
  if (!all) return Promise.all(names.map((name) => calls.text(address, 'Accessible', name)));
  const properties = new Map(all);
  return [...names, 'ChildCount'].map((name) => properties.get(name));
}

const asText = (value: unknown): string => (typeof value === 'string' ? value : '');

/** Undefined for a node that has gone since its parent named it. `item` is what the program's cache has just said. */
export async function describe(
  calls: ProgramCalls,
  quirks: Quirks,
  address: Address,
  item?: CacheItem,
): Promise<Description | undefined> {
  const box = calls.ask(address, methods.extents, coordinateType[quirks.coordinates]);
  const [[name, description, childCount], roleNumber, states] = item
    ? ([[item[6], item[8], undefined], item[7], item[9]] as const)
    : await Promise.all([
        wordsOf(calls, quirks, address),
        calls.ask(address, methods.role),
        calls.ask(address, methods.states),
      ]);
  const extents = sensible(await box);
  if (roleNumber === undefined || !states || hasState({ states }, 'defunct')) return undefined;
  return {
    node: {
      id: idOf(address),
      address,
      role: roles[roleNumber] ?? 'unknown',
      name: asText(name),
      description: asText(description),
      states,
      extents,
      hidden: false,
      popup: false,
      children: [],
    },
    childCount: typeof childCount === 'number' ? childCount : undefined,
  };
}

/** The node with its place and states as they are now, and `withName` its name too. Undefined once it has gone. */
export async function placeAgain(
  calls: ProgramCalls,
  quirks: Quirks,
  node: RawNode,
  withName: boolean,
): Promise<RawNode | undefined> {
  const [box, states, name] = await Promise.all([
    calls.ask(node.address, methods.extents, coordinateType[quirks.coordinates]),
    calls.ask(node.address, methods.states),
    withName ? calls.text(node.address, 'Accessible', 'Name') : node.name,
  ]);
  if (!states || hasState({ states }, 'defunct')) return undefined;
  return { ...node, name, states, extents: sensible(box), correction: undefined, hidden: false, popup: false };
}
