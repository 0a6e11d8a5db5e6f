// Which words a field with no name takes, and which it must not.
import { expect, test } from 'vitest';
import { diffSnapshots, labelFields, lint, snapshot, type A11yNode } from '../src/internal.js';
import { n, sketchTree, type Sketch } from './support/sketch-tree.js';

const at = (x: number, y: number, width = 80, height = 20) => ({ bounds: { x, y, width, height } });
const words = (name: string, ...box: Parameters<typeof at>) => n('label', name, at(...box));
const field = (...box: Parameters<typeof at>) => n('entry', '', { states: ['editable'], ...at(...box) });
const tick = (role: 'check box' | 'radio button', x: number) => n(role, '', at(x, 0, 20));

function labelled(...children: Sketch[]) {
  const tree = sketchTree(n('frame', 'Main', children));
  labelFields(tree.nodes);
  return tree;
}

test.each<[string, Sketch[], string[]]>([
  ['on its left', [field(100, 0), words('Town', 0, 0)], ['Town']],
  ['over it', [words('Town', 0, 0), field(0, 24)], ['Town']],
  ['on its left before over it', [words('Address', 100, 0), words('Town', 0, 24), field(100, 24)], ['Town']],
  ['on its right, in Hebrew', [field(0, 0), words('עיר', 100, 0)], ['עיר']],
  [
    'on its right, in a mirrored form',
    [field(0, 0), words('A:', 90, 0), field(180, 0), words('B:', 270, 0)],
    ['A:', 'B:'],
  ],
  ['two to a line', [words('From', 0, 0), field(90, 0), words('to', 180, 0), field(270, 0)], ['From', 'to']],
  [
    'a title and not its subtitle',
    [words('Sync', 0, 0), words('Every hour', 0, 20, 200), field(300, 8, 80, 24)],
    ['Sync'],
  ],
  [
    'its group',
    [n('panel', 'Key', at(0, 0, 200, 60), [field(10, 30), n('radio button', 'Up', at(100, 30))])],
    ['Key', 'Up'],
  ],
  [
    'after a box to tick',
    [
      words('Hue:', 0, 0),
      tick('radio button', 90),
      words('Red', 112, 0),
      tick('radio button', 194),
      words('Tan', 216, 0),
    ],
    ['Red', 'Tan'],
  ],
  [
    'its group, with a unit',
    [n('panel', 'Gap', at(0, 0, 200, 60), [field(10, 30), n('combo box', '', at(100, 30))])],
    ['Gap', ''],
  ],
  [
    'not its group, after a box to tick',
    [n('panel', 'View', at(0, 0, 200, 60), [n('check box', 'Wrap at', at(10, 30)), field(100, 30)])],
    ['Wrap at', ''],
  ],
  ['not a group of two', [n('panel', 'Size', at(0, 0, 200, 60), [field(10, 30), field(100, 30)])], ['', '']],
  ['not a unit', [words('Width:', 0, 0), field(90, 0), words('px', 175, 0, 20), field(200, 0)], ['Width:', '']],
  ['not a unit alone', [field(0, 0), words('px', 85, 0, 20)], ['']],
  ['not a reading', [words('50%', 0, 0), field(100, 0)], ['']],
  ['not a sentence', [words('Your file was saved.', 0, 0), field(0, 24)], ['']],
  ['not past a button', [words('Town', 0, 0), n('button', 'Go', at(90, 0)), field(180, 0)], ['Go', '']],
  ['not far over it', [words('Town', 0, 0), field(0, 90)], ['']],
  ['not a caption under another', [field(0, 0), words('First', 0, 22), field(0, 54), words('Second', 0, 76)], ['', '']],
  ['not from a tool bar', [n('tool bar', '', at(0, 0), [words('Draft', 0, 0)]), field(0, 24)], ['']],
  ['not from a row of a list', [n('list item', 'Inbox', at(0, 0), [words('Inbox', 0, 0)]), field(100, 0)], ['']],
  [
    'not from the box of another',
    [n('panel', '', [words('Left:', 0, 0), field(0, 24)]), field(100, 0, 80, 44)],
    ['Left:', ''],
  ],
  [
    'not one that is tied to another',
    [words('Town', 0, 0), field(100, 0), n('entry', 'Town', at(0, 100))],
    ['', 'Town'],
  ],
  [
    'not words before a row of boxes',
    [words('Tag:', 0, 0), tick('radio button', 90), tick('radio button', 112)],
    ['', ''],
  ],
])('%s', (_, form, names) => {
  const isControl = ({ role }: A11yNode) => /entry|button|box/.test(role);
  expect(
    labelled(...form)
      .nodes.filter(isControl)
      .map(({ name }) => name),
  ).toEqual(names);
});

test('a box to tick leads to the field after it, though that has a name which is not drawn', () => {
  const seconds = n('spin button', 'Timeout seconds', at(100, 0));
  const [, box, spin] = labelled(n('check box', 'Lock after', at(0, 0)), seconds).nodes;
  expect(spin).toMatchObject({ name: 'Timeout seconds', labelId: box!.id });
});

test('a tooltip yields to a label, and a placeholder only to one with a colon', () => {
  const nameOf = (label: string, more: Partial<A11yNode>) =>
    labelled(words(label, 0, 0), { ...field(100, 0), ...more, spokenName: '' }).nodes[2]!.name;
  expect(nameOf('Width', { name: 'In pixels', description: 'In pixels' })).toBe('Width');
  expect(nameOf('Files', { name: 'Search' })).toBe('Search');
  expect(nameOf('Find:', { name: 'Search' })).toBe('Find:');
});

test('lint reports the field as it is, and a snapshot gives the label once', () => {
  const tree = labelled(words('Town', 0, 0), field(100, 0));
  expect(lint(tree)).toMatchObject([{ rule: 'unnamed-control', name: '' }]);
  expect(snapshot(tree).text).toBe('frame "Main"\n  entry "Town" @e1');
});

test('a field that has not changed is the same object, and follows its label', () => {
  const { nodes } = sketchTree(n('frame', 'Main', [words('Town', 0, 0), field(100, 0)]));
  const [first, second] = [[...nodes], [...nodes]];
  const renamed = nodes.with(1, { ...nodes[1]!, name: 'City' });
  for (const each of [first, second, renamed]) labelFields(each);
  expect(second[2]).toBe(first[2]);
  expect([nodes, first, renamed].map((each) => each[2]!.name)).toEqual(['', 'Town', 'City']);
});

test('a field that loses its place as it is scrolled away is not renamed', () => {
  const rows = [words('A', 0, 0), words('B', 0, 30), field(100, 0), field(100, 30)];
  const away = rows.map((row): Sketch => ({ ...row, bounds: undefined, visibility: 'out-of-view' }));
  expect(diffSnapshots(labelled(...away), labelled(...rows)).text).toBe('now in view entry: "A" @e1, "B" @e2');
});

test('a snapshot marks the outermost thing whose places are wrong', () => {
  const unplaced = 'its places disagree with its window';
  const tree = sketchTree(n('frame', 'Main', { unplaced }, [n('button', 'Go', { unplaced })]));
  expect(snapshot(tree).text).toBe('frame "Main" [unplaced]\n  button "Go" @e1');
});
