// GTK 3 goes through all of a box's children to find any one, so listing 8,000 takes it seconds, and so does its cache.
import type { Address } from '../bus/connection.js';
import type { ProgramCalls } from './program-calls.js';
import { idOf, methods } from './protocol.js';

/** From this many children on, a list is worth keeping. */
export const longList = 500;
/** The program draws and answers others between two batches. */
const batchSize = 128;
const maxLists = 16;

/** One program's long lists of children. Each is asked for once, and after that only where it has changed. */
export class LongLists {
  /** A list whose reading was cut short has gaps. */
  readonly #lists = new Map<string, (Address | undefined)[]>();

  /** `doubted` are places at which another child may be now. */
  async read(
    calls: ProgramCalls,
    parent: Address,
    count: number,
    doubted: readonly number[],
  ): Promise<(Address | undefined)[]> {
    const id = idOf(parent);
    const before = this.#lists.get(id);
    const list = before
      ? await unchangedEnds(calls, parent, before, count, doubted)
      : Array.from<Address | undefined>({ length: count });
    this.#lists.delete(id);
    this.#lists.set(id, list);
    if (this.#lists.size > maxLists) this.#lists.delete(this.#lists.keys().next().value!);
    const gaps = [...list.keys()].filter((place) => !list[place]);
    for (let from = 0; from < gaps.length; from += batchSize) {
      const batch = gaps.slice(from, from + batchSize);
      await Promise.all(batch.map(async (place) => (list[place] = await calls.ask(parent, methods.childAt, place))));
    }
    return [...list];
  }
}

/** The new list, with a gap between the samples that are where they were from its start, and those from its end. */
async function unchangedEnds(
  calls: ProgramCalls,
  parent: Address,
  before: readonly (Address | undefined)[],
  count: number,
  doubted: readonly number[],
): Promise<(Address | undefined)[]> {
  const stride = Math.ceil(Math.sqrt(count));
  const evenly = Array.from({ length: Math.ceil(count / stride) }, (_, step) => step * stride);
  const places = [...new Set([...evenly, ...doubted.slice(0, stride), count - 1])]
    .filter((place) => place < count)
    .sort((a, b) => a - b);
  const samples = await Promise.all(places.map((place) => calls.ask(parent, methods.childAt, place)));
  const differsBy = (shift: number) => (place: number, at: number) =>
    String(samples[at]) !== String(before[place - shift]);
  const shift = count - before.length;
  const first = places.findIndex(differsBy(0));
  const lastSameFromStart = first < 0 ? count : (places[first - 1] ?? -1);
  const firstSameFromEnd = places[places.findLastIndex(differsBy(shift)) + 1] ?? count;
  return Array.from({ length: count }, (_, place) =>
    place <= lastSameFromStart ? before[place] : place >= firstSameFromEnd ? before[place - shift] : undefined,
  );
}
