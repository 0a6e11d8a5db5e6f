import { expect, test } from 'vitest';
import { ChangeSignal, Deadline, type Bitmap } from '@shotbox/core/internal';
import { LastingIds } from '../src/atspi/lasting-ids.js';
import { LongLists } from '../src/atspi/long-lists.js';
import type { ProgramCalls } from '../src/atspi/program-calls.js';
import { stateBit } from '../src/atspi/protocol.js';
import type { RawNode } from '../src/atspi/raw-node.js';
import { checkedRead } from '../src/mirror/check.js';
import { PixelChanges } from '../src/mirror/pixel-changes.js';
import { emptyTree, type A11yNode } from '../src/model/node.js';

function longList(length: number) {
  const items = Array.from({ length }, (_, n) => `/item${n}`);
  const lists = new LongLists();
  const read = async (doubted: number[] = []) => {
    let asked = 0;
    const ask = async (_to: unknown, _method: unknown, place: number) => (asked++, [':1', items[place]]);
    const list = await lists.read({ ask } as unknown as ProgramCalls, [':1', '/box'], items.length, doubted);
    expect(list.map((address) => address![1])).toEqual(items);
    return asked;
  };
  return { items, read };
}

test.each([0, 1, 1234, 2499, 2500])(
  'a long list is asked little after an item is put in at %d, or taken out',
  async (place) => {
    const { items, read } = longList(2500);
    expect(await read()).toBe(2500);
    items.splice(place, 0, '/new');
    expect(await read()).toBeLessThan(200);
    items.splice(place, 1);
    expect(await read()).toBeLessThan(200);
  },
);

test('an item that was replaced in a long list is found where it is doubted', async () => {
  const { items, read } = longList(2500);
  await read();
  items[777] = '/other';
  expect(await read([777])).toBeLessThan(200);
});

/**
 * Reads a list that makes a new object for each item every time, and gives each item's id. `a|b` is a row of two cells,
 * and `*` marks the focus.
 */
function renewingList() {
  const ids = new LastingIds();
  let made = 0;
  const cellsOf = (words: string, row: number) =>
    words.split('|').map((name, column) => ({
      id: `:1/${++made}`,
      address: [':1', `/${made}`],
      role: 'table cell',
      name: name.replace('*', ''),
      states: [name.includes('*') ? 1 << stateBit.focused : 0, 0],
      cell: { row, column },
      children: [],
    }));
  return (...rows: string[]) =>
    ids.childrenOf({ id: ':1/list', children: rows.flatMap(cellsOf) } as unknown as RawNode).map((child) => child!.id);
}

test.each([
  ['its other cells change', ['a|1', 'b|2'], ['a|3', 'b|4']],
  ['it is renamed under the cursor', ['*a|file', 'b|file'], ['*c|file', 'b|file']],
])('a row keeps its ids when %s', (_, before, after) => {
  const read = renewingList();
  expect(read(...before)).toEqual(read(...after));
});

test.each([
  ['a filter shows another', ['*a|file'], ['*c|file']],
  ['one goes and one comes', ['a|file', 'b|file'], ['c|file', 'b|file']],
  ['the others have moved', ['a|file', 'b|file'], ['c|file', 'a|file']],
  ['one of its twins has gone', ['a|file', 'a|file', 'b|file'], ['a|file', 'b|file']],
])("no row takes another's ids when %s", (_, before, after) => {
  const read = renewingList();
  const old = read(...before);
  for (const id of read(...after).slice(0, 2)) expect(old).not.toContain(id);
});

test('items keep their ids when others come, go and change places', () => {
  const read = renewingList();
  const [a, b, c] = read('a', 'b', 'c');
  const [, added] = read('a', 'new', 'b', 'c');
  expect([a, b, c]).not.toContain(added);
  expect(read('c', 'b', 'new', 'a')).toEqual([c, b, added, a]);
  expect(read('b', 'a')).toEqual([b, a]);
});

test('an item that is edited where it stands keeps its id, and twins keep their order', () => {
  const read = renewingList();
  const before = read('same', 'old', 'same');
  expect(read('same', 'edited', 'same')).toEqual(before);
});

test('a changed pixel stirs the boxes that hold it, and only for those that were read before it', async () => {
  const size = { width: 100, height: 50 };
  const screen = new Uint8Array(4 * size.width * size.height);
  const capture = async () => ({ bitmap: { ...size, data: screen.slice() } as Bitmap });
  const damage = new ChangeSignal();
  const pixels = new PixelChanges({ size, capture, damage } as never);
  await pixels.look();
  const firstMs = pixels.atMs;
  screen[4 * (49 * size.width + 99)] = 1;
  damage.notify();
  await pixels.look();
  const corner = { x: 90, y: 40, width: 10, height: 10 };
  expect(pixels.changedSince(corner, firstMs)).toBe(true);
  expect(pixels.changedSince({ x: 0, y: 0, width: 90, height: 50 }, firstMs)).toBe(false);
  expect(pixels.changedSince(corner, pixels.atMs)).toBe(false);
});

test('the checking mode fails a node that is kept as it was, while it goes on changing', async () => {
  const treeOf = (name: string) => ({ ...emptyTree(), nodes: [{ id: ':1/a', role: 'label', name } as A11yNode] });
  let ticks = 0;
  const readers = { kept: async () => treeOf('0'), whole: async () => treeOf(`${++ticks}`), news: () => `${ticks}` };
  using deadline = new Deadline();
  await expect(checkedRead(readers, undefined, deadline)).rejects.toThrow('differs from a whole read');
});
