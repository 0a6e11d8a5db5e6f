// Which match is meant, and how loosely a model may name it.
import { expect, test } from 'vitest';
import type { A11yNode } from '@shotbox/a11y/internal';
import { findNode, type MatchPreference } from '../src/tree/find-node.js';
import { isField, type NodeQuery } from '../src/tree/query.js';
import { windowByPart } from '../src/windows/title-parts.js';
import { button, fakeScreen, fakeWindow } from './fake-screen.js';

type Fake = ReturnType<typeof fakeScreen>;

const find = ({ screen, run }: Fake, query: NodeQuery, preference?: MatchPreference) =>
  run(async (deadline) => (await findNode(screen, query, deadline, preference)).node.id, 3000);
const oneWindow = (...nodes: ReturnType<typeof button>[]) => fakeScreen([fakeWindow(1, 'App', nodes)]);
const item = (name: string, more: Partial<A11yNode> = {}) =>
  button(name, name, 0, { role: 'menu item', inPopup: true, ...more });
const disabled: Partial<A11yNode> = { states: ['disabled'] };

test.each<[string, Partial<A11yNode>]>([
  ['disabled', disabled],
  ['out of view', { visibility: 'out-of-view', visibleBounds: undefined }],
  ['a label', { role: 'label' }],
])('one that is %s yields', async (_, more) => {
  const fake = oneWindow(button('a', 'Go', 0, more), button('b', 'Go', 40));
  expect((await find(fake, { name: 'Go' })).value).toBe('b');
});

test("a disabled button does not yield to a label, nor the front dialog's to one behind it", async () => {
  const dialog = fakeWindow(2, 'Sure?', [button('a', 'Go', 0, disabled), button('b', 'Go', 40, { role: 'label' })], {
    parentId: 1,
  });
  expect((await find(fakeScreen([dialog, fakeWindow(1, 'App', [button('c', 'Go')])]), { name: 'Go' })).value).toBe('a');
});

test('of two documents side by side, only a menu is that of the front one', async () => {
  const fake = fakeScreen(
    [1, 2].map((id) => fakeWindow(id, 'App', [button(`in ${id}`, 'File')], { pid: 7, x: 50 * id })),
  );
  expect((await find(fake, { name: 'File' })).error).toMatchObject({ code: 'ambiguous' });
  expect((await find(fake, { name: 'File' }, { inFront: true })).value).toBe('in 1');
  fake.windows[1]!.x = 50;
  expect((await find(fake, { name: 'File' })).value).toBe('in 1');
});

test.each<[string, string[], string | undefined]>([
  ['Name', ['Name:'], 'Name:'],
  ['Name:', ['Name'], 'Name'],
  ['Name', ['Name: *'], 'Name: *'],
  ['Save As', ['Save As…'], 'Save As…'],
  ['Quit...', ['Quit'], 'Quit'],
  ['Save', ['Save…', 'Save'], 'Save'],
  ['Undo', ['Undo: Apply attributes', 'Undo History'], 'Undo: Apply attributes'],
  ['Undo', ['Undo Add Layer'], 'Undo Add Layer'],
  ['Open', ['Open… Ctrl+O', 'Open Recent'], 'Open… Ctrl+O'],
  ['New tab', ['New tab (Ctrl+T)'], 'New tab (Ctrl+T)'],
  ['Paste', ['Paste Text', 'Paste Image'], undefined],
  ['Save', ['Save As…'], undefined],
  ['Close', ['Close All'], undefined],
  ['Item 1', ['Item 10', 'Item 1 2'], undefined],
  ['Und', ['Undo'], undefined],
  ['Enable', ['ENABLE'], 'ENABLE'],
  ['Enable', ['ENABLE', 'Enable…'], 'Enable…'],
])('%s among %j is loosely %s', async (name, names, taken) => {
  const fake = oneWindow(...names.map((each) => item(each)));
  expect((await find(fake, { name, loose: true })).value).toBe(taken);
  for (const strictly of [{}, { loose: true, exact: true }])
    expect((await find(fake, { name, ...strictly })).value).toBe(names.includes(name) ? name : undefined);
});

test('an item that is disabled, or late, is not passed over for a longer one', async () => {
  const fake = oneWindow(item('Print Preview'));
  fake.changeAt(800, () => fake.windows[0]!.nodes.push(item('Print', disabled)));
  expect((await find(fake, { name: 'Print', loose: true })).value).toBe('Print');
});

test('text for "Name" goes to the field "Name:", and not to a column of that name', async () => {
  const fake = oneWindow(
    button('column', 'Name', 0, { role: 'table column header' }),
    button('field', 'Name:', 40, { role: 'text', states: ['editable'] }),
  );
  expect((await find(fake, { name: 'Name', loose: true }, { prefer: isField, labelled: isField })).value).toBe('field');
  expect((await find(fake, { name: 'Name', loose: true })).value).toBe('column');
});

const labelAndField = (words: string) => [
  button('label', words, 0, { role: 'label' }),
  button('field', words, 40, {
    role: 'text',
    states: ['editable'],
    rawName: '',
    spokenName: '',
    ownName: '',
    labelId: 'label',
  }),
];

test.each<[NodeQuery, string]>([
  [{ name: 'Total: 5' }, 'field'],
  [{ name: 'Total: .*' }, 'label'],
  [{ name: 'Total: .*', role: 'text' }, 'field'],
  [{ text: 'Total: 5' }, 'label'],
])('of a label and the field that borrows its name, %j is the %s', async (query, id) => {
  expect((await find(oneWindow(...labelAndField('Total: 5')), query)).value).toBe(id);
});

test('a name that a program gave comes before a borrowed one, unless a model sees two fields of it', async () => {
  const withButton = oneWindow(...labelAndField('Search'), button('go', 'Search', 80));
  expect((await find(withButton, { name: 'Search', loose: true })).value).toBe('go');
  expect((await find(withButton, { name: 'Search' }, { prefer: isField })).value).toBe('field');
  const named = button('named', 'Search', 80, { role: 'text', states: ['editable'] });
  const withField = oneWindow(...labelAndField('Search'), named);
  expect((await find(withField, { name: 'Search' })).value).toBe('named');
  expect((await find(withField, { name: 'Search', loose: true })).error).toMatchObject({ code: 'ambiguous' });
});

test('a cell is pointed at by what it shows, and is not typed over for that', async () => {
  const fake = oneWindow(button('cell', 'A1', 0, { role: 'table cell', text: 'Total', states: ['editable'] }));
  expect((await find(fake, { name: 'Total', loose: true })).value).toBe('cell');
  expect((await find(fake, { name: 'Total', loose: true }, { prefer: isField })).value).toBeUndefined();
});

const long = 'Start storing your passwords securely in a database (1+1)';

test.each([
  [long, 'Start storing your passwords securely in…'],
  [long, '…your passwords securely in a database (1+1)'],
  ['Say "a"\n(b', String.raw`Say \"a\"\n(b`],
  ['Say "a"\n(b', 'Say "a" (b'],
])('the paragraph %j is named %s', async (text, name) => {
  expect((await find(oneWindow(button('p', '', 0, { role: 'paragraph', text })), { name })).value).toBe('p');
});

test.each<[string, string[], string | undefined]>([
  ['sales.ods', ['sales.ods - Calc', 'About sales.ods'], 'sales.ods - Calc'],
  ['notes.md', ['*notes.md (~/work) - Editor'], '*notes.md (~/work) - Editor'],
  ['Calc', ['sales.ods - LibreOffice Calc'], 'sales.ods - LibreOffice Calc'],
  ['Save As', ['Save As…'], 'Save As…'],
  ['sales.ods', ['old-sales.ods - Calc', 'sales.ods.bak - Calc'], 'timeout'],
  ['Untitled 1', ['Untitled 10 - Calc', 'Untitled 1.5'], 'timeout'],
  ['LibreOffice', ['a - LibreOffice Calc', 'b - LibreOffice Writer'], 'ambiguous'],
  ['Find', ['Find', 'Find - Help'], undefined],
])('the part %s of the titles %j gives %s', async (part, titles, taken) => {
  const { screen, run } = fakeScreen(titles.map((title, at) => fakeWindow(at + 1, title, [])));
  const { value, error } = await run((deadline) => windowByPart(screen, part, deadline));
  expect(value?.title ?? (error as { code?: string } | undefined)?.code).toBe(taken);
});

test('a window with that very title wins, though it comes late', async () => {
  const fake = fakeScreen([fakeWindow(1, 'Print Preview', [])]);
  fake.changeAt(800, () => fake.windows.push(fakeWindow(2, 'Print', [])));
  expect(await fake.run((deadline) => windowByPart(fake.screen, 'Print', deadline))).toEqual({
    atMs: expect.closeTo(850, -2.1),
    sent: false,
  });
});
