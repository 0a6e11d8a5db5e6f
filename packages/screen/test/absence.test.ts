import { expect, test } from 'vitest';
import type { NodeQuery } from '../src/tree/query.js';
import { findNodes, waitGone, waitNode } from '../src/waits/nodes.js';
import { findWindow } from '../src/windows/find-window.js';
import { button, fakeScreen, fakeWindow } from './fake-screen.js';

const table = () => button('t', 'Orders', 40, { role: 'table', totalChildren: 90_000 });

test.each<[NodeQuery, boolean]>([
  [{ text: 'Row 9' }, true],
  [{ role: 'cell' }, true],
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
