// Which changed pixels a report tells of, when it has other things to tell too.
import { expect, test } from 'vitest';
import { formatRect, type DisplayWindow, type Point, type Rect } from '@shotbox/core/internal';
import { n, sketchTree, type Sketch } from '../../a11y/test/support/sketch-tree.js';
import type { ScreenState } from '../src/action-observer.js';
import { changedAreas, indicatorNote } from '../src/observe/changes.js';
import { bySurface, pixelsLine, unexplainedRegions } from '../src/observe/unexplained.js';

const box = (x: number, y: number, width: number, height: number): Rect => ({ x, y, width, height });
const screen = box(0, 0, 400, 400);
const main: DisplayWindow = { ...screen, id: 1, title: 'Main', apps: [], focused: true, pid: 1, parentId: undefined };
const status = (name: string, height = 20) => n('label', name, { id: 'status', bounds: box(0, 0, 200, height) });
const button = (rest = {}) => n('button', 'Draw', { bounds: box(300, 0, 80, 30), ...rest });
const canvas = (rest = {}) => n('drawing area', 'Plot', { bounds: box(0, 100, 200, 200), ...rest });
const stroke = box(50, 150, 30, 1);

function state(children: Sketch[], painted: Rect[] = [], windows = [main]): ScreenState {
  const data = new Uint8Array(400 * 400 * 4).fill(255);
  for (const { x, y, width, height } of painted)
    for (let row = y; row < y + height; row++)
      for (let at = (row * 400 + x) * 4; at < (row * 400 + x + width) * 4; at += 4) data[at] = 0;
  const tree = sketchTree(n('frame', 'Main', { bounds: screen }, children));
  return { windows, popups: [], tree, frame: { bounds: screen, bitmap: { ...screen, data } }, text: undefined };
}

function told(before: ScreenState, after: ScreenState, pointer: Point = { x: 399, y: 399 }) {
  return pixelsLine(
    bySurface(after, unexplainedRegions(before, after, { before: pointer, after: pointer })),
    formatRect,
  );
}

const idle = state([status('Idle'), button(), canvas()]);
const drawn = 'Pixels also changed within 30x1+50+150 (drawing area "Plot").';

test('a canvas that is redrawn beside a label, however thin the stroke', () => {
  expect(told(idle, state([status('Done'), button(), canvas()], [box(0, 0, 100, 20), stroke]))).toBe(drawn);
});

test('a canvas that takes the focus or another name, or has the pointer over it', () => {
  for (const rest of [{ states: ['focused'] }, { id: 'drawing area Plot', text: '' }])
    expect(told(idle, state([status('Idle'), button(), canvas(rest)], [stroke]), stroke)).toBe(drawn);
});

test('a canvas behind a dialog that closed, in a window that is restyled for it', () => {
  const dialog = { ...main, ...box(250, 250, 100, 100), id: 2 };
  const before = state([button(), canvas()], [dialog, box(300, 0, 80, 30)], [dialog, { ...main, focused: false }]);
  expect(told(before, state([button(), canvas()]))).toBe('');
  expect(told(before, state([button(), canvas()], [stroke]))).toBe(drawn);
});

test('a canvas that a label pushed aside counts only if it is redrawn too', () => {
  const before = state([status('Idle'), canvas()], [box(10, 110, 20, 20)]);
  const after = (...more: Rect[]) =>
    state([status('Two lines', 40), canvas({ bounds: box(0, 120, 200, 200) })], [box(10, 130, 20, 20), ...more]);
  expect(told(before, after())).toBe('');
  expect(told(before, after(stroke))).toBe(drawn);
});

test('what has no node at all', () => {
  expect(told(idle, state([status('Done'), button(), canvas()], [box(250, 200, 40, 40)]))).toBe(
    'Pixels also changed within 40x40+250+200.',
  );
});

test('a highlight under the pointer, a focus ring and a caret are no news', () => {
  const lit = [box(298, 0, 84, 32)];
  expect(told(idle, state([status('Done'), button(), canvas()], lit), { x: 310, y: 10 })).toBe('');
  expect(told(idle, state([status('Done'), button({ states: ['focused'] }), canvas()], lit))).toBe('');
  expect(told(idle, state([status('Done'), button(), canvas()], [box(250, 200, 2, 18)]))).toBe('');
  expect(told(idle, state([status('Done'), button(), canvas()], lit))).toContain('84x32+298+0');
});

test("a page's scroll bar, which has no node, follows what was scrolled", () => {
  const page = (y: number, painted: Rect[]) =>
    state(
      [
        n('document web', 'Page', { bounds: screen }, [
          n('link', 'More', { bounds: box(0, y, 80, 20), ...(y > 400 && { visibleBounds: undefined }) }),
        ]),
      ],
      painted,
    );
  expect(told(page(500, []), page(300, [box(388, 100, 9, 60)]))).toBe('');
  expect(told(page(300, []), page(300, [box(388, 100, 9, 60)]))).toContain('9x60+388+100');
});

test('a few small changes that are far apart are not taken for one large one', () => {
  const [left, right] = [box(0, 0, 30, 20), box(360, 370, 40, 30)];
  expect(changedAreas([left, right])).toEqual([right, left]);
  expect(changedAreas([left, box(40, 0, 30, 20)])).toEqual([box(0, 0, 70, 20)]);
});

test('pixels in a progress bar are said to be there', () => {
  const busy = state([n('progress bar', '', { bounds: box(0, 50, 200, 4) })]);
  expect([box(20, 50, 70, 4), stroke].map((area) => indicatorNote(busy, area))).toEqual([' (progress bar)', '']);
});
