import { expect, test } from 'vitest';
import type { A11yNode } from '@shotbox/a11y';
import { mayBeItem } from '../src/absence/blind-spots.js';
import type { NodeQuery } from '../src/tree/query.js';
import { goesOnOutOfView } from '../src/tree/partial.js';
import { findNodes, waitGone, waitNode } from '../src/waits/nodes.js';
import { findWindow } from '../src/windows/find-window.js';
import { button, fakeScreen, fakeWindow } from './fake-screen.js';

const table = () => button('t', 'Orders', 40, { role: 'table', totalChildren: 90_000 });

test.each<[NodeQuery, boolean]>([
  [{ text: 'Row 9' }, true],
  [{ role: 'cell' }, true],
  [{ role: 'columnheader', name: 'Price' }, true],
  [{ role: 'button', name: 'Row 9' }, false],
  [{ text: 'Row 9', window: 'Other' }, false],
  [{ text: 'Row 9', within: [{ role: 'table' }] }, true],
  [{ text: 'Row 9', within: [{ name: 'Other' }] }, false],
  [{ role: 'button', within: [{ role: 'row', name: 'Row 9' }] }, true],
])('whether %j could be in a table that is partly read: %s', async (query, could) => {
  const { screen, run } = fakeScreen([fakeWindow(1, 'App', [table()]), fakeWindow(2, 'Other', [button('a', 'Go')])]);
  const { value } = await run((deadline) => findNodes(screen, query, deadline));
  expect(value!.matches).toEqual([]);
  expect(value!.doubts.join().includes('90,000 children')).toBe(could);
});

test('what was seen beside a table has gone when it is not there, and what was never seen may be in it', async () => {
  const { screen, run, windows } = fakeScreen([
    fakeWindow(2, 'Question', [button('b', 'Yes')]),
    fakeWindow(1, 'App', [table(), button('a', 'Loading')]),
  ]);
  await run((deadline) => findWindow(screen, 'Question', deadline));
  windows.shift();
  await run((deadline) => waitNode(screen, { text: 'Loading' }, [], deadline));
  windows[0]!.nodes.pop();
  const gone = async (text: string) =>
    (await run((deadline) => waitGone(screen, { text }, [], deadline))).error?.message;
  expect([await gone('Loading'), await gone('Question')]).toEqual([undefined, undefined]);
  expect(await gone('Saving')).toMatch(/^could not tell/);
});

test.each<[NodeQuery, string[]]>([
  [{ role: 'checkbox', checked: true }, ['on']],
  [{ role: 'checkbox', checked: false }, ['off']],
  [{ role: 'button', pressed: true }, ['down']],
  [{ role: 'button', expanded: false }, ['shut']],
  [{ role: 'button', disabled: false }, ['shut']],
  [{ selected: true }, ['tab']],
])('%j finds %j', async (query, ids) => {
  const { screen, run } = fakeScreen([
    fakeWindow(1, 'App', [
      button('on', 'A', 0, { role: 'check box', states: ['checked'] }),
      button('off', 'B', 0, { role: 'check box' }),
      button('mixed', 'C', 0, { role: 'check box', states: ['mixed'] }),
      button('down', 'D', 0, { role: 'toggle button', states: ['checked'] }),
      button('shut', 'E', 0, { states: ['collapsed'] }),
      button('grey', 'F', 0, { states: ['disabled'] }),
      button('tab', 'G', 0, { role: 'page tab', states: ['selected'] }),
    ]),
  ]);
  const { value } = await run((deadline) => findNodes(screen, query, deadline));
  expect(value!.matches.map(({ id }) => id)).toEqual(ids);
});

test.each<[NodeQuery, boolean]>([
  [{ text: 'Could not save a.txt' }, true],
  [{ text: 'a.txt' }, false],
  [{ text: 'save a.txt', role: 'button' }, false],
  [{ text: 'a.txt.Later' }, false],
])('whether %j is in doubt where a sentence is in pieces: %s', async (query, doubted) => {
  const piece = (name: string) => button(name, name.trim(), 0, { role: 'static', rawName: name, text: name.trim() });
  const pieces = [piece('Could not save '), piece('a.txt'), piece('.'), button('b', 'Retry'), piece('Later')];
  const { screen, run } = fakeScreen([fakeWindow(1, 'Page', pieces)]);
  const { value } = await run((deadline) => findNodes(screen, query, deadline));
  expect(value!.doubts.join().includes('spread over several nodes')).toBe(doubted);
});

test('a sheet goes on out of view by the bar down its side, and has items there but no buttons', async () => {
  const panel = (id: string, x: number, width: number) =>
    button(id, id, 0, { role: 'panel', bounds: { x, y: 0, width, height: 90 } });
  const bar = button('bar', '', 0, {
    role: 'scroll bar',
    bounds: { x: 180, y: 0, width: 14, height: 90 },
    value: { current: 0, minimum: 0, maximum: 381 } as A11yNode['value'],
    parent: 3,
    depth: 2,
  });
  const controls = [panel('headings', 0, 50), panel('sheet', 50, 130), { ...panel('box', 180, 14), end: 5 }, bar];
  const { screen, run } = fakeScreen([fakeWindow(1, 'App', controls)]);
  const { nodes } = (await run((deadline) => findNodes(screen, { role: 'frame', nth: 0 }, deadline))).value!.tree;
  expect(nodes.slice(1, 3).map((node) => goesOnOutOfView(nodes, node))).toEqual([false, true]);
  expect([{}, { role: 'cell' }, { role: 'button' }].map(mayBeItem)).toEqual([true, true, false]);
});
