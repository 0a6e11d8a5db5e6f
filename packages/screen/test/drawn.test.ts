// What pixels are asked about, and what is made of them.
import { expect, test } from 'vitest';
import { parseRect } from '@shotbox/core/internal';
import type { Detected } from '@shotbox/detect/internal';
import { n, sketchTree } from '../../a11y/test/support/sketch-tree.js';
import { fieldOf } from '../src/drawn/fields.js';
import { drawnPartsOf } from '../src/drawn/parts.js';

test('an empty box that is laid over a view is no canvas, and one beside it is', () => {
  const [left, right] = [parseRect('200x200'), parseRect('200x200+200+0')];
  const view = n('panel', '', { bounds: left }, [n('button', 'Open', { bounds: parseRect('80x30') })]);
  const boxes = [n('filler', 'over', { bounds: left }), n('filler', 'beside', { bounds: right })];
  const { nodes } = sketchTree(n('frame', 'Main', { bounds: parseRect('400x200') }, [view, ...boxes]));
  expect([...drawnPartsOf(nodes)].map(({ name }) => name)).toEqual(['beside']);
});

test("the field under a check box is not that box's", () => {
  const item = (kind: Detected['kind'], box: string, text = ''): Detected => ({ kind, text, ...parseRect(box) });
  const [label, field] = [item('text', '60x11+25+10', 'Parking'), item('box', '160x21+10+28')];
  expect(fieldOf(label, { items: [label, field], phrases: [] })).toBe(field);
  const items = [item('box', '9x9+10+11'), label, field];
  expect(() => fieldOf(label, { items, phrases: [] })).toThrow('is the label of a check box');
});
