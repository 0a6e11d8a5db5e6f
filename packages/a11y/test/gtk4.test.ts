import { expect, test } from 'vitest';
import { parseRect } from '@shotbox/core/internal';
import { stateBit } from '../src/atspi/protocol.js';
import type { RawNode } from '../src/atspi/raw-node.js';
import { gtk4 } from '../src/toolkits/gtk4.js';

const panel = (box: string) =>
  ({ role: 'panel', states: [1 << stateBit.visible, 0], extents: parseRect(box) }) as unknown as RawNode;

test.each([
  ['a page of a stack with stray bytes for a size', '4812336x21888+0+0', true],
  ['a long page in a scroll pane', '860x21888+0+0', false],
])('whether %s is hidden', (_, box, isHidden) => {
  expect(gtk4.isHidden(panel(box), { node: panel('860x634+0+0'), up: undefined, depth: 0 })).toBe(isHidden);
});
