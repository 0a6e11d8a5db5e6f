import type { Address } from '../bus/connection.js';
import type { ProgramCalls } from './program-calls.js';
import { cachePath, idOf, methods, type CacheItem } from './protocol.js';

/** What a program reports of all its nodes in one call. It is fetched for each read, and may leave any of them out. */
export class Cache {
  readonly #items = new Map<string, CacheItem>();
  readonly #families = new Map<string, CacheItem[]>();

  constructor(items: readonly CacheItem[] = []) {
    for (const item of items) {
      this.#items.set(idOf(item[0]), item);
      const parent = idOf(item[2]);
      const family = this.#families.get(parent);
      if (family) family.push(item);
      else this.#families.set(parent, [item]);
    }
  }

  static async fetch(calls: ProgramCalls, bus: string): Promise<Cache> {
    return new Cache(await calls.ask([bus, cachePath], methods.cacheItems));
  }

  item(id: string): CacheItem | undefined {
    return this.#items.get(id);
  }

  /** Undefined unless the count and every child's index agree, which in GTK they often do not. */
  children(id: string): Address[] | undefined {
    const count = this.#items.get(id)?.[4];
    if (count === 0) return [];
    const family = this.#families.get(id);
    if (!family || family.length !== count) return undefined;
    if (count > 1 && !family.sort((a, b) => a[3] - b[3]).every((item, index) => item[3] === index)) return undefined;
    return family.map((item) => item[0]);
  }
}
