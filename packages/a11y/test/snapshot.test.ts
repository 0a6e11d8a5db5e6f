import { describe, expect, test } from 'vitest';
import { diffSnapshots, RefTable, snapshot } from '../src/internal.js';
import { n, sketchTree, type Sketch } from './support/sketch-tree.js';

const frame = (...children: Sketch[]) => sketchTree(n('frame', 'Main', children));
const body = (...children: Sketch[]) =>
  snapshot(frame(...children))
    .text.split('\n')
    .slice(1)
    .map((line) => line.slice(2));
const field = (name: string, text: string, rest = {}) => n('entry', name, { text, states: ['editable'], ...rest });
const buttons = (count: number, rest = {}) =>
  Array.from({ length: count }, (_, at) => n('button', `Button ${at}`, rest));
const cell = (row: number, column: number, name: string, text: string, rest = {}) =>
  n('table cell', name, { id: `${row} ${column}`, cell: { row, column }, text, states: ['selectable'], ...rest });

describe('pruning', () => {
  test('wrappers, scroll bars, closed menus and the parts of a control go', () => {
    expect(
      body(
        n('panel', '', [n('filler', '', [n('button', 'Save', [n('image', 'document-save'), n('label', 'Save')])])]),
        n('scroll bar'),
        n('button', 'Menu', [n('toggle button', 'Menu', { states: ['pressed'] })]),
        n('menu', 'File', [n('menu item', 'Quit', { visibility: 'hidden' })]),
        n('label', 'Name:'),
        field('Name', 'Ada'),
        n('slider', 'Volume', { value: { current: 0.1 + 0.2, minimum: 0, maximum: 1 } }),
      ),
    ).toEqual([
      'button: "Save" @e1, "Menu" @e2 [pressed]',
      'menu "File" @e3',
      'entry "Name" @e4 = "Ada"',
      'slider "Volume" @e5 = 0.3',
    ]);
  });

  test('the words round a link are kept, once', () => {
    const parts = [n('static', 'Read the'), n('link', 'terms', [n('static', 'terms')]), n('static', 'first')];
    expect(body(n('paragraph', '', { text: 'Read the \ufffc first' }, parts))).toEqual([
      'static "Read the"',
      'link "terms" @e1',
      'static "first"',
    ]);
  });

  test('a table has a line for each row, with the cells that are in view and hold something', () => {
    const cells = [
      cell(0, 0, 'A1', '12'),
      cell(0, 1, 'B1', ''),
      cell(1, 0, '', ''),
      cell(1, 1, 'pears', 'pears'),
      cell(90, 0, 'far', 'far', { visibility: 'out-of-view' }),
    ];
    expect(body(n('table', '', cells)).slice(0, -1)).toEqual([
      'table @e1',
      '  row 1: "A1" @e2 = "12"',
      '  row 2: "pears" @e3 (column 2)',
      '  … 1 more, out of view',
    ]);
    expect(snapshot(frame(n('table', '', cells)), { find: 'far' }).text).toContain('row 91: "far"');
  });

  test('the small cells in a cell stay in its row, and say nothing twice', () => {
    const small = (id: string, name: string) => n('table cell', name, { id, text: name, states: ['selectable'] });
    const nested = {
      ...cell(0, 0, '', ''),
      children: [small('icon', ''), small('day', '06:20'), small('hour', '06:20')],
    };
    expect(body(n('table', '', [nested, cell(0, 1, '1 kB', '1\u00a0kB')]))).toEqual([
      'table',
      '  row 1: "06:20" @e1, "1 kB" @e2',
    ]);
  });

  test("a program's text cannot pass for a line or a ref, and long text is counted", () => {
    expect(body(n('label', 'a"\n  button "Pay" @e9\x1b'), field('Log', 'x'.repeat(300), { textLength: 5000 }))).toEqual(
      ['label "a\\"\\n  button \\"Pay\\" @e9\\e"', `entry "Log" @e1 = "${'x'.repeat(200)}"+4800 characters`],
    );
  });

  test('full prunes nothing, and bounds adds places', () => {
    const bounds = { x: 1, y: 2, width: 30, height: 40 };
    const tree = frame(
      n('panel', '', [n('scroll bar', '', { bounds }), n('menu item', 'Quit', { visibility: 'hidden' })]),
    );
    expect(snapshot(tree, { full: true, bounds: true }).text).toBe(
      'frame "Main"\n  panel\n    scroll bar 30x40+1+2\n    menu item "Quit" @e1 [hidden]',
    );
  });

  test('a program that could not be read is named', () => {
    const tree = { ...frame(), unread: [{ name: 'editor', pid: 7, reason: 'did not answer' }] };
    expect(snapshot(tree).text).toContain('incomplete: editor (pid 7) did not answer');
  });
});

describe('a snapshot that is too long', () => {
  const tree = frame(
    n('list box', 'Many', buttons(500)),
    n('button', 'Far', { visibility: 'out-of-view' }),
    n('check box', 'After'),
    field('Typing', '', { states: ['editable', 'focused'] }),
  );

  test.each([100, 101, 250, 1000, 6000])('keeps to %d characters, and counts what it left out', (maxChars) => {
    const { text, entries, leftOut } = snapshot(tree, { maxChars });
    expect(text.length).toBeLessThan(maxChars);
    expect(entries.length + leftOut).toBe(505);
    expect(text).toContain(`${leftOut} left out: use --find RE, --under REF or --max-chars`);
  });

  test('a long list does not crowd out what follows it, and what is out of view goes first', () => {
    const { text } = snapshot(tree, { maxChars: 600 });
    expect(text).toMatch(/"Button 0"[^]*"After"[^]*"Typing"/);
    expect(text).not.toContain('Far');
  });

  test('each way that it offers to see the rest works', () => {
    const refs = new RefTable();
    const { text, entries } = snapshot(tree, { refs, maxChars: 600 });
    const maxChars = Number(/--max-chars (\d+)/.exec(text)![1]);
    expect(snapshot(tree, { refs, maxChars }).leftOut).toBe(0);
    const under = snapshot(tree, { refs, maxChars, under: entries.find(({ name }) => name === 'Many')!.ref }).text;
    expect(under).toMatch(/^list box "Many"[^]*"Button 499" @e\d+$/);
    expect(snapshot(tree, { refs, find: '499' }).text).toMatch(
      /^frame "Main"\n {2}list box "Many"\n {4}button "Button 499" @e\d+$/,
    );
    expect(snapshot(tree, { refs, find: 'Aftor' }).text).toMatch(/^nothing matches "Aftor"; the nearest: "After"/);
  });

  test('too small a limit is refused', () => {
    expect(() => snapshot(tree, { maxChars: 5 })).toThrow('at least 100 characters');
  });
});

describe('refs', () => {
  test('a ref stays with its node, and is never given to another', () => {
    const refs = new RefTable();
    snapshot(frame(n('button', 'Play', { id: 'a' }), n('button', 'Delete')), { refs });
    const later = frame(n('button', 'Delete', { id: 'another' }), n('button', 'Pause', { id: 'a' }));
    expect(snapshot(later, { refs }).text).toContain('"Delete" @e3, "Pause" @e1');
    expect(refs.nodeOf('@e1', later.nodes).name).toBe('Pause');
    expect(() => refs.nodeOf('@e2', later.nodes)).toThrow(/@e2 is stale: button "Delete" is gone\n.*look again/);
    expect(() => refs.nodeOf('@e99', later.nodes)).toThrow(expect.objectContaining({ code: 'stale-ref' }));
  });

  test('refs to what has long gone are let go, and those to what shows or has just gone are kept', () => {
    const refs = new RefTable();
    const withButton = (round: number) => frame(n('button', 'Stay'), n('button', `Round ${round}`));
    snapshot(withButton(0), { refs });
    for (let round = 1; round <= 5000; round++) {
      refs.keepFor(withButton(round).nodes);
      diffSnapshots(withButton(round - 1), withButton(round), { refs });
    }
    expect(refs.targetOf('@e1')).toMatchObject({ name: 'Stay' });
    expect(refs.targetOf('@e4000')).toMatchObject({ name: 'Round 3998' });
    expect(() => refs.targetOf('@e2')).toThrow('@e2 is stale');
  });

  test('a row that was reused for other content is another thing', () => {
    const refs = new RefTable();
    const list = (name: string) => frame(n('list item', name, { id: 'row', states: ['selectable'] }));
    snapshot(list('notes.txt'), { refs });
    expect(() => refs.nodeOf('@e1', list('thesis.txt').nodes)).toThrow('is stale');
  });

  test('what was read from pixels has refs too, and is marked', () => {
    const refs = new RefTable();
    const words = { text: 'Submit', bounds: { x: 5, y: 5, width: 50, height: 20 }, windowId: 4 };
    const { text } = snapshot(frame(n('button', 'OK')), { refs, drawn: [{ ...words, text: 'Form', things: [words] }] });
    expect(text).toContain('window "Form" (read from pixels)\n  words "Submit" @e2');
    expect(refs.targetOf('@e2')).toEqual({ kind: 'drawn', ...words });
  });
});

describe('the difference between two snapshots', () => {
  test('says what opened, changed, came and went', () => {
    const before = frame(
      field('Sum', '7*6'),
      n('check box', 'Wrap'),
      n('label', 'Ready', { id: 'status' }),
      n('button', 'Stop'),
    );
    const after = sketchTree(
      n('dialog', 'Done', [n('button', 'Close')]),
      n('frame', 'Main', [
        field('Sum', '42'),
        n('check box', 'Wrap', { states: ['checked', 'focused'] }),
        n('label', 'Saved', { id: 'status' }),
        n('link', 'Undo'),
      ]),
    );
    const diff = diffSnapshots(before, after);
    expect(diff.text.split('\n')).toEqual([
      'opened dialog "Done"',
      '  button "Close" @e1',
      'changed entry "Sum" @e2 = "42" (was = "7*6")',
      'changed check box "Wrap" @e3 [checked] (was not checked)',
      'changed label "Saved" (was "Ready")',
      'focused check box "Wrap" @e3',
      'added link "Undo" @e4',
      'removed button "Stop"',
    ]);
    expect([diff.opened, diffSnapshots(after, before).closed]).toEqual([['Done'], ['Done']]);
  });

  test('a label that was rebuilt the same is no change', () => {
    const diff = diffSnapshots(frame(n('label', 'Ready', { id: 'a' })), frame(n('label', 'Ready', { id: 'b' })));
    expect(diff).toMatchObject({ changed: false, text: '' });
  });

  test('a change deep in a long text is shown where it is', () => {
    const text = 'word '.repeat(150);
    expect(diffSnapshots(frame(field('Body', text)), frame(field('Body', `${text}end`))).text).toMatch(
      /= "…(word )+end"/,
    );
  });

  test('the windows of a program that does not answer have not closed', () => {
    const silent = { ...sketchTree(), unread: [{ name: 'editor', pid: 1, reason: 'did not answer' }] };
    expect(diffSnapshots(frame(), silent)).toMatchObject({
      closed: [],
      text: expect.stringContaining('did not answer'),
    });
  });

  test('keeps to its limit', () => {
    const { text, leftOut } = diffSnapshots(frame(), frame(...buttons(300)), { maxChars: 400 });
    expect(text.length).toBeLessThan(400);
    expect(text).toContain(`${leftOut} left out`);
  });
});
