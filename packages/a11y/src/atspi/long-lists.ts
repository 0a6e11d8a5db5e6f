// GTK 3 goes through all of a box's children to find any one, so listing 8,000 takes it seconds, and so does its cache.
import type { Address } from '../bus/connection.js';
import type { Incoming } from '../bus/decode.js';
import type { ProgramCalls } from './program-calls.js';
import { addressOf, idOf, isNull, methods } from './protocol.js';

/** From this many children on, a list is worth keeping. */
export const longList = 500;
/** The program draws and answers others between two batches. */
const batchSize = 128;
const maxLists = 16;
/** When more children than this have come or gone, a list is read anew. */
const maxTold = 256;

/** One program's long lists of children. Each is asked for once, and after that only where it has changed. */
export class LongLists {
  /** A list whose reading was cut short has gaps. */
  readonly #lists = new Map<string, (Address | undefined)[]>();
  /** By list, the ids of the children that events say have come or gone since it was read. */
  readonly #told = new Map<string, Set<string>>();

  /** Samples can miss a child that has taken the place of another, so each that an event names is noted. */
  handleSignal(signal: Incoming): void {
    const id = signal.sender + signal.path;
    if (signal.member !== 'ChildrenChanged' || !this.#lists.has(id)) return;
    const child = signal.body()[3];
    const told = this.#told.get(id) ?? new Set();
    this.#told.set(id, told);
    const address = Array.isArray(child) ? (child.map(String) as unknown as Address) : undefined;
    if (address?.[0] === signal.sender && !isNull(address) && told.size < maxTold) told.add(idOf(address));
    else this.#forget(id);
  }

  /** `doubted` are places at which another child may be now. */
  async read(
    calls: ProgramCalls,
    parent: Address,
    count: number,
    doubted: readonly number[],
  ): Promise<(Address | undefined)[]> {
    const id = idOf(parent);
    const before = this.#lists.get(id);
    const told = [...(this.#told.get(id) ?? [])];
    const list = before
      ? await unchangedEnds(calls, parent, before, count, { doubted, told })
      : Array.from<Address | undefined>({ length: count });
    for (const child of told) this.#told.get(id)?.delete(child);
    // One that was forgotten meanwhile has changed since it was sampled.
    if (this.#lists.delete(id) || !before) this.#lists.set(id, list);
    if (this.#lists.size > maxLists) this.#forget(this.#lists.keys().next().value!);
    const gaps = [...list.keys()].filter((place) => !list[place]);
    for (let from = 0; from < gaps.length; from += batchSize) {
      const batch = gaps.slice(from, from + batchSize);
      await Promise.all(batch.map(async (place) => (list[place] = await calls.ask(parent, methods.childAt, place))));
    }
    return [...list];
  }

  #forget(id: string): void {
    this.#lists.delete(id);
    this.#told.delete(id);
  }
}

/** Where each new child is, and where each old one would be if the list were as before from its start or its end. */
async function placesOf(
  calls: ProgramCalls,
  ids: readonly string[],
  before: readonly (Address | undefined)[],
  shift: number,
): Promise<number[]> {
  const places = ids.map(async (id) => {
    const was = before.findIndex((child) => child && idOf(child) === id);
    return was < 0 ? ((await calls.ask(addressOf(id), methods.indexInParent)) ?? []) : [was, was + shift];
  });
  return (await Promise.all(places)).flat();
}

/** The new list, with a gap between the samples that are where they were from its start, and those from its end. */
async function unchangedEnds(
  calls: ProgramCalls,
  parent: Address,
  before: readonly (Address | undefined)[],
  count: number,
  { doubted, told }: { doubted: readonly number[]; told: readonly string[] },
): Promise<(Address | undefined)[]> {
  const shift = count - before.length;
  const named = await placesOf(calls, told, before, shift);
  const stride = Math.ceil(Math.sqrt(count));
  const evenly = Array.from({ length: Math.ceil(count / stride) }, (_, step) => step * stride);
  const places = [...new Set([...evenly, ...doubted.slice(0, stride), ...named, count - 1])]
    .filter((place) => place >= 0 && place < count)
    .sort((a, b) => a - b);
  const samples = await Promise.all(places.map((place) => calls.ask(parent, methods.childAt, place)));
  const differsBy = (shift: number) => (place: number, at: number) =>
    String(samples[at]) !== String(before[place - shift]);
  const first = places.findIndex(differsBy(0));
  const lastSameFromStart = first < 0 ? count : (places[first - 1] ?? -1);
  const firstSameFromEnd = places[places.findLastIndex(differsBy(shift)) + 1] ?? count;
  return Array.from({ length: count }, (_, place) =>
    place <= lastSameFromStart ? before[place] : place >= firstSameFromEnd ? before[place - shift] : undefined,
  );
}
