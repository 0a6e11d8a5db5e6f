// What can be asked about one node in a round trip or two, where reading a tree would take too long.
import type { Point, Rect } from '@shotbox/core/internal';
import type { Address } from '../bus/connection.js';
import type { ProgramCalls } from './program-calls.js';
import { atspi, coordinateType, hasState, idOf, isNull, labelFor, methods, type StateSet } from './protocol.js';
import type { Quirks } from './quirks.js';

/** A node at one moment, as its program gives it. */
export interface NodeSample {
  rawName: string;
  /** In the toolkit's own coordinates, so it is only for comparing with another sample. */
  extents: Rect | undefined;
  focused: boolean;
}

/** How far inside a node of the tree its unlisted parts lie. */
const maxLevels = 8;

async function extentsOf(calls: ProgramCalls, node: Address, quirks: Quirks): Promise<Rect | undefined> {
  const box = await calls.ask(node, methods.extents, coordinateType[quirks.coordinates]);
  return box && { x: box[0], y: box[1], width: box[2], height: box[3] };
}

/** Undefined for a node that has gone. */
export async function sampleOf(calls: ProgramCalls, node: Address, quirks: Quirks): Promise<NodeSample | undefined> {
  const [rawName, extents, states]: [string, Rect | undefined, StateSet | undefined] = await Promise.all([
    calls.text(node, 'Accessible', 'Name'),
    extentsOf(calls, node, quirks),
    calls.ask(node, methods.states),
  ]);
  if (!states || hasState({ states }, 'defunct')) return undefined;
  return { rawName, extents, focused: hasState({ states }, 'focused') };
}

/** The ids of what a label says that it is for. */
export async function labelledIds(calls: ProgramCalls, label: Address): Promise<string[]> {
  const relations = (await calls.ask(label, methods.relations)) ?? [];
  return relations.flatMap(([type, targets]) => (type === labelFor ? targets.map(idOf) : []));
}

/**
 * The id of what the program finds at a point of `node`, among those that are `known`. The point is given as a share of
 * the node's width and height, which holds at any scale.
 */
export async function idAt(
  calls: ProgramCalls,
  quirks: Quirks,
  { root, node, share }: { root: Address; node: Address; share: Point },
  known: (id: string) => boolean,
): Promise<string | undefined> {
  const box = await extentsOf(calls, node, quirks);
  if (!box) return undefined;
  const [x, y] = [Math.floor(box.x + share.x * box.width), Math.floor(box.y + share.y * box.height)];
  let found = await calls.ask(root, methods.nodeAtPoint, x, y, coordinateType[quirks.coordinates]);
  for (let level = 0; found && !isNull(found) && level < maxLevels; level++) {
    if (known(idOf(found))) return idOf(found);
    const parent = await calls.ask(found, methods.property, atspi('Accessible'), 'Parent');
    found = Array.isArray(parent) ? (parent as unknown as Address) : undefined;
  }
  return undefined;
}

/** Asks for a node to be scrolled down by so many times its own height. */
export async function scrollBy(calls: ProgramCalls, node: Address, quirks: Quirks, heights: number): Promise<boolean> {
  const box = await extentsOf(calls, node, quirks);
  const to = box && [box.x, Math.round(box.y + heights * box.height)];
  return (to && (await calls.ask(node, methods.scrollToPoint, coordinateType[quirks.coordinates], ...to))) ?? false;
}
