import { expect, test } from 'vitest';
import { nodeTarget } from '@shotbox/a11y/internal';
import { Deadline } from '@shotbox/core/internal';
import { drag } from '../src/actions/drag.js';
import { click, type ClickActionOptions } from '../src/actions/pointer.js';
import type { Target } from '../src/target/target.js';
import { button, fakeScreen, fakeWindow } from './fake-screen.js';

type Fake = ReturnType<typeof fakeScreen>;

const named = (name: string, more = {}): Target => ({ kind: 'node', name, ...more });
const clickIn = ({ screen, run }: Fake, target: Target, options: ClickActionOptions = {}) =>
  run((deadline) => click(screen, target, options, deadline));
const oneWindow = (...nodes: ReturnType<typeof button>[]) => fakeScreen([fakeWindow(1, 'App', nodes)]);

test('raising the window of a match does not make it another match', async () => {
  const fake = fakeScreen([fakeWindow(1, 'App', [button('a', 'One')]), fakeWindow(2, 'App', [button('b', 'One', 40)])]);
  const { value } = await clickIn(fake, named('One', { nth: 1 }));
  expect(fake.received).toEqual(['+1 at 50,10 in 2', '-1 at 50,10 in 2']);
  expect(value!.steps).toEqual([{ verb: 'click', target: { kind: 'node', role: 'button', name: 'One', nth: 1 } }]);
});

test('nor does its toolkit making it anew', async () => {
  const fake = fakeScreen([fakeWindow(1, 'App', [button('a', 'One')]), fakeWindow(2, 'App', [button('b', 'One', 40)])]);
  fake.program.onMove = () => (fake.windows[0]!.nodes[0]!.id = 'c');
  await clickIn(fake, named('One', { nth: 1 }));
  expect(fake.received[0]).toBe('+1 at 50,10 in 2');
});

test('a node that is renamed under the pointer is not clicked', async () => {
  const fake = oneWindow(button('a', 'Keep'));
  fake.program.onMove = () => (fake.windows[0]!.nodes[0]!.name = 'Delete');
  expect(await clickIn(fake, named('Keep'))).toMatchObject({ error: { code: 'timeout' }, sent: false });
  expect(fake.received).toEqual([]);
});

test('it waits for a node to come, to be enabled and to hold still', async () => {
  const fake = oneWindow();
  const { nodes } = fake.windows[0]!;
  fake.changeAt(100, () => nodes.push(button('a', 'Go', 0, { states: ['disabled'] })));
  fake.changeAt(300, () => (nodes[0]!.states = []));
  for (const x of [20, 40, 60]) fake.changeAt(300 + x, () => (nodes[0]!.bounds.x = x));
  expect(await clickIn(fake, named('Go'))).toMatchObject({ sent: true, value: { outcome: 'sent' } });
  expect(fake.received[0]).toBe('+1 at 70,10 in 1');
});

test('a dialog that opens meanwhile has the control that is meant, and the step names that one', async () => {
  const fake = oneWindow(button('a', 'Save', 0, { states: ['disabled'] }));
  fake.changeAt(200, () =>
    fake.windows.unshift(fakeWindow(2, 'Sure?', [button('b', 'Save', 40)], { parentId: 1, modal: true })),
  );
  const { value } = await clickIn(fake, named('Save'));
  expect(fake.received[0]).toBe('+1 at 50,10 in 2');
  expect(value!.steps).toMatchObject([{ target: { name: 'Save', window: 'Sure?' } }]);
});

test("of a program's matches, that of its dialog in front is meant, modal or not", async () => {
  const behind = () => fakeWindow(1, 'App', [button('a', 'OK')]);
  const fake = fakeScreen([
    fakeWindow(2, 'Field', [button('b', 'OK', 40)], { parentId: 1, pid: behind().pid }),
    behind(),
  ]);
  await clickIn(fake, named('OK'));
  expect(fake.received[0]).toBe('+1 at 50,10 in 2');
  const twins = fakeScreen([fakeWindow(2, 'App', [button('b', 'OK', 40)]), behind()]);
  expect((await clickIn(twins, named('OK'))).error).toMatchObject({ code: 'ambiguous' });
});

test('several matches are refused, each with its number', async () => {
  const { error } = await clickIn(oneWindow(button('a', 'Go'), button('b', 'Go', 40)), named('Go'));
  expect(error).toMatchObject({
    code: 'ambiguous',
    message: expect.stringMatching(/0: button "Go".*\n.*1: button "Go"/),
  });
});

test.each([
  ['Save...', {}, ['Save As'], undefined],
  ['Save...', {}, ['Save As', 'Save…'], 'Save…'],
  ['Save....*', {}, ['Save As', 'Save… now'], 'Save… now'],
  ['1+1', {}, ['11'], '11'],
  ['1+1', { exact: true }, ['11'], undefined],
  ['(?i)go', { exact: true }, ['Go'], undefined],
])('%s with %j among %j clicks %s', async (name, more, names, clicked) => {
  const fake = oneWindow(...names.map((each, at) => button(each, each, 40 * at)));
  expect((await clickIn(fake, named(name, more))).value?.node?.name).toBe(clicked);
});

test('a step has no ref or id in it, and a name that could be a pattern is exact', async () => {
  const fake = oneWindow(button('a', 'C++'));
  const { value: first } = await clickIn(fake, named('C.*', { window: 1 }));
  expect(first!.steps).toEqual([
    { verb: 'click', target: { kind: 'node', role: 'button', name: 'C++', window: 'App', exact: true } },
  ]);
  const { value: second } = await clickIn(fake, {
    kind: 'ref',
    ref: fake.screen.refs.refFor(nodeTarget(first!.node!)),
  });
  expect(second!.steps).toEqual([
    { verb: 'click', target: { kind: 'node', role: 'button', name: 'C++', exact: true } },
  ]);
});

test('modifiers are down for the click alone, and a position is from the corner', async () => {
  const fake = oneWindow(button('a', 'Go', 40));
  await clickIn(fake, named('Go'), { modifiers: ['ctrl', 'Shift'], position: { x: 3, y: 4 }, button: 'right' });
  expect(fake.received).toEqual([
    '+Control_L',
    '+Shift_L',
    '+3 at 43,4 in 1',
    '-3 at 43,4 in 1',
    '-Shift_L',
    '-Control_L',
  ]);
});

test.each<[Target, ClickActionOptions, string]>([
  [named('Go'), { position: { x: 20, y: 0 } }, 'is outside button "Go", which is 20x20'],
  [named('Go'), { modifiers: ['x'] }, 'not a modifier'],
  [named('Go'), { action: 'click', clickCount: 2 }, 'uses no pointer'],
  [{ kind: 'point', x: 200, y: 0 }, {}, 'off the 200x100 screen'],
  [{ kind: 'point', x: 1, y: 1 }, { position: { x: 1, y: 1 } }, 'a point needs none'],
])('%j with %j is refused before any input', async (target, options, message) => {
  const fake = oneWindow(button('a', 'Go'));
  expect(await clickIn(fake, target, options)).toMatchObject({
    sent: false,
    error: { message: expect.stringContaining(message) },
  });
  expect(fake.received).toEqual([]);
});

test('a drag of what was just clicked is no double click', async () => {
  const fake = oneWindow(button('a', 'File'), button('b', 'Folder', 100));
  const { atMs: clickedAtMs } = await clickIn(fake, named('File'));
  const { atMs } = await fake.run((deadline) => drag(fake.screen, named('File'), named('Folder'), {}, deadline));
  expect(atMs - clickedAtMs).toBeGreaterThan(500);
});

test('a drag ends where its target is once it has begun', async () => {
  const fake = oneWindow(button('a', 'File'), button('b', 'Folder', 100));
  fake.program.onMove = () => fake.received.length > 0 && (fake.windows[0]!.nodes[1]!.bounds.x = 150);
  await fake.run((deadline) => drag(fake.screen, named('File'), named('Folder'), {}, deadline));
  expect(fake.received).toEqual(['+1 at 10,10 in 1', '-1 at 160,10 in 1']);
});

test('a drag whose target goes is cancelled, and says that input was sent', async () => {
  const fake = oneWindow(button('a', 'File'), button('b', 'Folder', 100));
  fake.program.onMove = () => fake.received.length > 0 && fake.windows[0]!.nodes.splice(1);
  const ended = await fake.run((deadline) => drag(fake.screen, named('File'), named('Folder'), {}, deadline));
  expect(ended).toMatchObject({ sent: true, error: { code: 'timeout' } });
  expect(fake.received.slice(1)).toEqual(['+Escape', '-Escape', '-1 at 30,10 in 1']);
});

test("no click cuts into a drag, and no drag gets another call's modifiers", async () => {
  const fake = oneWindow(button('a', 'File'), button('b', 'Folder', 100));
  let clicking: Promise<unknown> | undefined;
  using other = new Deadline();
  fake.program.onMove = () => {
    if (fake.received.length > 0)
      clicking ??= click(fake.screen, { kind: 'point', x: 5, y: 90 }, { modifiers: ['ctrl'] }, other);
  };
  await fake.run((deadline) => drag(fake.screen, named('File'), named('Folder'), {}, deadline).then(() => clicking));
  expect(fake.received).toEqual([
    '+1 at 10,10 in 1',
    '-1 at 110,10 in 1',
    '+Control_L',
    '+1 at 5,90 in 1',
    '-1 at 5,90 in 1',
    '-Control_L',
  ]);
});

test('keys and the pointer are free during a hold with modifiers', async () => {
  const fake = oneWindow(button('a', 'Go'));
  using other = new Deadline();
  setTimeout(
    () =>
      void fake.screen.keyboard
        .press(['F5'], {}, other)
        .then(() => fake.screen.mouse.click({ x: 9, y: 9 }, { button: 3 }, other)),
    1000,
  );
  await clickIn(fake, named('Go'), { modifiers: ['shift'], holdMs: 3000 });
  expect(fake.received.map((event) => event.split(' ')[0])).toEqual([
    '+Shift_L',
    '+1',
    '+F5',
    '-F5',
    '+3',
    '-3',
    '-1',
    '-Shift_L',
  ]);
});

test('two clicks on a row are no double click, and a button is not kept waiting', async () => {
  const fake = oneWindow(button('a', 'Row', 0, { role: 'list item' }), button('b', 'Seven', 100));
  const gapMs = async (name: string) =>
    -(await clickIn(fake, named(name))).atMs + (await clickIn(fake, named(name))).atMs;
  expect(await gapMs('Row')).toBeGreaterThan(500);
  expect(await gapMs('Seven')).toBeLessThan(100);
});
