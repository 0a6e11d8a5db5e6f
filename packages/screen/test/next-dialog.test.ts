import { expect, test } from 'vitest';
import { actionableNode } from '../src/target/actionable.js';
import { button, fakeScreen, fakeWindow } from './fake-screen.js';

test('a disabled button gives way to its namesake in a dialog that opens meanwhile', async () => {
  const first = fakeWindow(1, 'Where to', [button('first', 'Export', 0, { states: ['disabled'] })]);
  const { screen, run, windows, changeAt } = fakeScreen([first]);
  changeAt(300, () => windows.unshift(fakeWindow(2, 'Options', [button('second', 'Export')], { parentId: 1 })));
  const { value } = await run((deadline) => actionableNode(screen, { name: 'Export' }, {}, deadline));
  expect(value?.node.id).toBe('second');
});
