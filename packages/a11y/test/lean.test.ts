// What snapshots and differences say once, fold, or put in order.
import { describe, expect, test } from 'vitest';
import { diffSnapshots, RefTable, snapshot, type A11yNode, type A11yTree, type State } from '../src/internal.js';
import { n, sketchTree, type Sketch } from './support/sketch-tree.js';

const frame = (...children: Sketch[]) => sketchTree(n('frame', 'Main', { states: ['active'] }, children));
const body = (...children: Sketch[]) =>
  snapshot(frame(...children))
    .text.split('\n')
    .slice(1)
    .map((line) => line.trim());
const changes = (before: A11yTree, after: A11yTree) => diffSnapshots(before, after).text.split('\n');
const at = (x: number, y: number, width = 80, height = 20) => ({ bounds: { x, y, width, height } });
const times = <T>(count: number, make: (index: number) => T) =>
  Array.from({ length: count }, (_, index) => make(index));
const buttons = (count: number, rest: Partial<A11yNode> = {}, name = 'Button') =>
  times(count, (index) => n('button', `${name} ${index}`, rest));
const blank = (id: string, rest: Partial<A11yNode>) => n('entry', '', { id, states: ['editable'], ...rest });
const away = { visibility: 'out-of-view' } as const;

describe('reading order', () => {
  const labels = times(3, (row) => n('label', `Field ${row}`, at(0, 30 * row)));
  const fields = (text = 'value') =>
    times(3, (row) => blank(`f${row}`, { text: `${text} ${row}`, ...at(100, 30 * row) }));
  const paired = [`entry: ${times(3, (row) => `"Field ${row}" @e${row + 1} = "value ${row}"`).join(', ')}`];

  test('fields that were added backwards, before their labels', () => {
    expect(body(...fields().toReversed(), ...labels.toReversed())).toEqual(paired);
  });

  test('a column of labels beside a column of fields', () => {
    expect(body(n('panel', '', at(0, 0, 80, 90), labels), n('panel', '', at(100, 0, 80, 90), fields()))).toEqual(
      paired,
    );
  });

  test('labels over their fields', () => {
    const form = [
      n('label', 'From', at(0, 0)),
      n('label', 'To', at(100, 0)),
      blank('a', at(0, 22)),
      blank('b', at(100, 22)),
    ];
    expect(body(...form)).toEqual(['entry: "From" @e1, "To" @e2']);
  });

  test('the words after a box to tick are its name', () => {
    const row = ['Red', 'Blue'].flatMap((name, index) => [
      n('check box', '', { id: name, ...at(120 * index, 0, 20) }),
      n('label', name, at(120 * index + 24, 0)),
    ]);
    expect(body(...row)).toEqual(['check box: "Red" @e1, "Blue" @e2']);
  });

  test('a side bar is read whole, a page keeps its own order, and a line may run from the right', () => {
    const side = n('panel', '', at(0, 0, 80, 60), [n('link', 'One', at(0, 0)), n('link', 'Two', at(0, 30))]);
    expect(body(n('button', 'Go', at(100, 0)), side)).toEqual(['link: "One" @e1, "Two" @e2', 'button "Go" @e3']);
    const columns = [n('link', 'A', at(0, 0)), n('link', 'B', at(0, 30)), n('link', 'C', at(100, 0))];
    expect(body(n('document web', 'Page', columns))[1]).toBe('link: "A" @e1, "B" @e2, "C" @e3');
    expect(body(n('button', 'אישור', at(100, 0)), n('button', 'ביטול', at(0, 0)))[0]).toMatch(/"אישור" @e1/);
  });

  test('a change to an unnamed field gives its label', () => {
    expect(changes(frame(labels[0]!, fields()[0]!), frame(labels[0]!, fields('new')[0]!))).toEqual([
      'changed entry "Field 0" @e1 = "new 0" (was = "value 0")',
    ]);
  });

  test('so does a change to a box to tick, whose words are after it', () => {
    const row = (states: State[]) =>
      frame(n('check box', '', { id: 'box', states, ...at(0, 0, 20) }), n('label', 'Red', at(24, 0)));
    expect(changes(row([]), row(['checked']))).toEqual(['changed check box "Red" @e1 [checked] (was not checked)']);
  });

  test('a field keeps its label when that is folded away, and is found by it', () => {
    const form = [...buttons(20, away), n('label', 'Field 0', { ...at(0, 0), ...away }), fields()[0]!];
    expect(body(...form)).toContain('entry "Field 0" @e2 = "value 0"');
    expect(snapshot(frame(...labels, ...fields()), { find: 'Field 1' }).text).toMatch(
      /\n {2}entry "Field 1" @e1 = "value 1"$/,
    );
  });

  test('a form that is scrolled into view says that once, and each label once', () => {
    const form = [...labels, ...fields()];
    const below = [
      ...times(3, (row) => n('label', `Field ${row}`, { ...at(0, 30 * row), ...away })),
      ...times(3, (row) => blank(`f${row}`, { text: `value ${row}`, ...at(100, 30 * row), ...away })),
    ];
    expect(changes(frame(...below), frame(...form))).toEqual([`now in view ${paired[0]}`]);
  });

  test('rows that were sorted', () => {
    const list = (...names: string[]) =>
      frame(
        n(
          'list box',
          'Fruit',
          names.map((name, row) => n('list item', name, { id: name, ...at(0, 20 * row) })),
        ),
      );
    expect(changes(list('pear', 'apple', 'fig'), list('apple', 'fig', 'pear'))).toEqual([
      'reordered 3 things in list box "Fruit": "apple", "fig", "pear"',
    ]);
    expect(changes(list('apple', 'fig', 'pear'), list('fig', 'pear'))).toEqual(['removed list item "apple"']);
  });

  test('a board has a line for each row', () => {
    const squares = times(6, (index) =>
      n('button', index === 4 ? 'X' : '', { id: `${index}`, ...at(80 * (index % 3), index < 3 ? 0 : 20) }),
    );
    expect(body(...squares.toReversed())).toEqual(['button row 1: @e1, @e2, @e3', 'button row 2: @e4, "X" @e5, @e6']);
  });

  test("a table's box to tick is in its row, and a group's box does not swallow its field", () => {
    const row = [
      n('table cell', 'Tea', { cell: { row: 0, column: 0 } }),
      n('check box', '', { cell: { row: 0, column: 1 } }),
    ];
    expect(body(n('table', '', row)).at(-1)).toContain('row 1: "Tea", @e1 (check box)');
    expect(body(n('check box', 'Save', [n('combo box', '', { text: 'Never' })]))).toEqual([
      'check box "Save" @e1',
      'combo box @e2 = "Never"',
    ]);
  });

  test('one thing has the focus', () => {
    const claims = (...states: State[]) => ({
      toolkit: 'qt' as const,
      states: ['focusable', 'focused', ...states] as State[],
    });
    const tree = (active: boolean) =>
      sketchTree(
        n('frame', 'Main', { states: active ? ['active'] : [] }, [
          n('page tab list', '', [n('page tab', 'notes', { toolkit: 'qt', states: ['selected'] })]),
          n('button', 'UTF-8', active ? claims() : {}),
          n('text', 'Editor', active ? claims('editable') : { states: ['editable'] }),
        ]),
      );
    expect(snapshot(tree(true)).text).toContain(
      '"notes" @e1 [selected]\n  button "UTF-8" @e2\n  text "Editor" @e3 [focused]',
    );
    expect(changes(tree(false), tree(true))).toEqual(['focused text "Editor" @e1']);
  });
});

describe('folding', () => {
  const list = frame(
    n('list box', 'Many', [...buttons(20, away, 'Above'), ...buttons(2), ...buttons(30, away, 'Below')]),
  );

  test('long runs out of view are counted and named, on their side of what is in view', () => {
    expect(snapshot(list).text.split('\n').slice(1)).toEqual([
      '  list box "Many" @e1',
      expect.stringMatching(/^ {4}… 20 more, out of view: "Above 0", .*…, "Above 19"$/),
      '    button: "Button 0" @e2, "Button 1" @e3',
      expect.stringMatching(/^ {4}… 30 more, out of view: "Below 0", .*…, "Below 29"$/),
      '50 left out: use --find RE or --under REF',
    ]);
  });

  test('each way to what was folded works', () => {
    const refs = new RefTable();
    snapshot(list, { refs });
    for (const way of [{ under: '@e1' }, { find: 'Below 15' }, { maxChars: 6000 }])
      expect(snapshot(list, { refs, ...way }).text).toMatch(/"Below 15" @e\d+/);
  });

  test('the focus is never folded', () => {
    expect(body(...buttons(20, away), n('button', 'Here', { ...away, states: ['focused'] })).join()).toMatch(
      /"Here" @e/,
    );
  });

  test('a change out of view says where it is', () => {
    const log = (text: string) => frame(blank('log', { text, ...away }));
    expect(changes(log('a'), log('b'))).toEqual(['changed entry @e1 = "b" [out-of-view] (was = "a")']);
  });

  test('a list that was read only in view says so', () => {
    expect(body(n('list', '', { totalChildren: 9000 }, buttons(1)))).toEqual([
      'list @e1',
      'button "Button 0" @e2',
      '… may go on out of view: scroll it to read more',
    ]);
  });

  test('crowded tool bars give names, and refs only where a name will not do', () => {
    const { text, entries } = snapshot(frame(n('tool bar', 'Tools', buttons(50)), n('link', 'Button 7')));
    expect(text).toMatch(/by name: "Button 0", "Button 1",[^]*button "Button 7" @e\d+/);
    expect(entries.find(({ name }) => name === 'Button 1')!.ref).toBeDefined();
  });

  test("room goes to the front window's content, then its tool bars, then other windows", () => {
    const tree = sketchTree(
      n('frame', 'Back', { windowId: 2 }, buttons(40, { windowId: 2 }, 'Behind')),
      n('frame', 'Main', { states: ['active'] }, [
        n('tool bar', 'Tools', buttons(30, {}, 'Tool')),
        n('list box', 'Rows', buttons(30, {}, 'Row')),
      ]),
    );
    const texts = times(30, (step) => snapshot(tree, { maxChars: 100 + 50 * step }).text);
    const firstWith = (name: string) => texts.findIndex((text) => text.includes(`"${name}"`));
    const order = ['Row 29', 'Tool 5', 'Tool 29', 'Behind 5'].map(firstWith);
    expect(order[0]).toBeGreaterThan(0);
    expect(order).toEqual([...new Set(order)].sort((a, b) => a - b));
  });

  test('the limit that is advised holds everything, folded or not', () => {
    const tree = frame(n('tool bar', 'Tools', buttons(900)), ...buttons(30, away, 'Far'));
    const maxChars = Number(/--max-chars (\d+)/.exec(snapshot(tree).text)![1]);
    expect(snapshot(tree, { maxChars }).leftOut).toBe(0);
  });

  test('find shows a match that is deep in a long text', () => {
    const text = `${'hay '.repeat(500)}a needle (sharp) here ${'hay '.repeat(500)}`;
    for (const find of ['needle (sharp)', '(?i)NEE+DLE'])
      for (const node of [n('text', 'Body', { text, states: ['editable'] }), n('paragraph', '', { text })])
        expect(snapshot(frame(node), { find }).text).toMatch(
          /"….*hay a needle \(sharp\) here hay.*…" at character 2002 of 402\d/,
        );
  });
});

describe('like changes are said once', () => {
  const sheet = (isSelected: (row: number, column: number) => boolean, addressed = true) =>
    frame(
      n(
        'table',
        'Sheet',
        times(30, (index) => {
          const cell = { row: Math.floor(index / 3), column: index % 3 };
          const text = cell.row < 5 || !addressed ? `value ${index}` : '';
          const states: State[] = isSelected(cell.row, cell.column) ? ['selectable', 'selected'] : ['selectable'];
          return n('table cell', addressed ? `${'ABC'[cell.column]}${cell.row + 1}` : text, { cell, text, states });
        }),
      ),
    );
  const none = sheet(() => false);

  test('a range, be its cells empty or not', () => {
    const range = sheet((row, column) => row >= 1 && row <= 7 && column >= 1);
    expect(changes(none, range)).toEqual(['changed table "Sheet" (selected: B2:C8)']);
    expect(changes(range, none)).toEqual(['changed table "Sheet" (was selected: B2:C8)']);
    expect(snapshot(range).text.match(/selected/g)).toHaveLength(1);
    expect(
      changes(
        none,
        sheet((row, column) => column === 0 && row !== 2),
      )[0],
    ).toContain('A1:A2, A4:A10');
  });

  test('scrolling away from a range neither deselects it nor moves the focus', () => {
    const view = (top: number, lastSelected = 3) =>
      frame(
        n(
          'table',
          'Sheet',
          { totalChildren: 9000, states: ['focused'] },
          times(10, (index) => {
            const row = top + index;
            const states: State[] = row > lastSelected ? [] : row === 0 ? ['selected', 'focused'] : ['selected'];
            return n('table cell', `A${row + 1}`, { id: `${row}`, cell: { row, column: 0 }, text: '', states });
          }),
        ),
      );
    for (const top of [2, 3, 50]) expect(changes(view(0), view(top)).join('\n')).not.toMatch(/selected|focused/);
    expect(changes(view(0), view(2, -1))[0]).toBe('changed table "Sheet" (was selected: A1:A4)');
  });

  test('the rows of a list', () => {
    expect(
      changes(
        sheet(() => false, false),
        sheet((row) => row < 3 || row === 6, false),
      ),
    ).toEqual(['changed table "Sheet" (selected: rows 1 to 3, row 7)']);
  });

  test('a few are listed, and many are counted', () => {
    const disabled = { states: ['disabled'] as State[] };
    const window = (rest: Partial<A11yNode>) =>
      frame(n('tool bar', 'Tools', rest, buttons(30, rest, 'Tool')), ...buttons(4, rest));
    expect(changes(window(disabled), window({}))).toEqual([
      'now enabled: 30 things in tool bar "Tools"',
      'now enabled: "Button 0" @e1, "Button 1" @e2, "Button 2" @e3, "Button 3" @e4',
    ]);
    expect(changes(frame(...buttons(40)), frame(...buttons(40, { states: ['checked'] })))).toEqual([
      expect.stringMatching(/^now checked: 40 things: "Button 0", .*"Button 39"$/),
    ]);
  });

  test('what else happened to one of them is not lost', () => {
    const window = (text: string, states: State[]) =>
      frame(...buttons(20, { states }), n('entry', 'Size', { text, states: ['editable', ...states] }));
    expect(changes(window('10', []), window('12', ['disabled']))[0]).toBe(
      'changed entry "Size" @e1 = "12" [disabled] (was = "10")',
    );
  });

  test('what was removed, and what was rebuilt as it was', () => {
    expect(changes(frame(...buttons(6)), frame())).toEqual([
      'removed 6 things: "Button 0", "Button 1", "Button 2", "Button 3", "Button 4", "Button 5"',
    ]);
    expect(changes(frame(n('button', 'Next', { id: 'a' })), frame(n('button', 'Next', { id: 'b' })))).toEqual([
      'rebuilt button "Next" @e1',
    ]);
  });

  test('a new dialog gets its room before what changed behind it', () => {
    const labels = (word: string) => times(60, (index) => n('label', `${word} ${index}`, { id: `${index}` }));
    const after = sketchTree(
      n('dialog', 'Ask', { states: ['active'], windowId: 2 }, buttons(30, { windowId: 2 })),
      n('frame', 'Main', labels('New')),
    );
    expect(diffSnapshots(frame(...labels('Old')), after, { maxChars: 800 }).text).toContain('"Button 29"');
  });

  test('a long text is shown only round its change', () => {
    const text = (middle: string) => frame(blank('body', { text: `${'a'.repeat(3000)}${middle}${'z'.repeat(3000)}` }));
    expect(changes(text('old'), text('new'))[0]).toMatch(
      /^changed entry @e1 = "…a{40}newz{40}…" \(was = "…a{40}oldz{40}…"\)$/,
    );
  });
});

test('neither a snapshot nor a difference changes a tree, or what is said of it next', () => {
  const tree = frame(n('button', 'Behind'), n('dialog', 'Ask', { states: ['modal'], ...at(0, 0) }, buttons(1)));
  const copy = structuredClone(tree);
  const first = snapshot(tree).text;
  expect(first).toContain('"Behind" @e1 [blocked]');
  snapshot(tree, { find: 'Behind' });
  expect(diffSnapshots(tree, copy).changed).toBe(false);
  expect([snapshot(tree).text, tree]).toEqual([first, copy]);
});
