// An action checks who gets its input, and what it did.
import { describe, expect, test } from 'vitest';
import type { A11yNode } from '@shotbox/a11y/internal';
import { contains, Deadline, type ShotboxError } from '@shotbox/core/internal';
import { decimalMarkOf } from '../src/actions/numbers.js';
import { perform } from '../src/actions/perform.js';
import { click } from '../src/actions/pointer.js';
import { button, fakeScreen, fakeWindow, type FakeNode } from './fake-screen.js';

type Fake = ReturnType<typeof fakeScreen>;

const oneWindow = (...nodes: FakeNode[]) => fakeScreen([fakeWindow(1, 'App', nodes)]);
const at = (x: number, y: number, width: number, height: number) => ({ bounds: { x, y, width, height } });
const clicking = ({ screen }: Fake, name: string, deadline: Deadline) =>
  perform(screen, () => click(screen, { kind: 'node', name }, {}, deadline), { settle: true }, deadline).then(
    ({ result }) => result,
  );
const clickOn = (fake: Fake, name: string, timeoutMs?: number) =>
  fake.run((deadline) => clicking(fake, name, deadline), timeoutMs);
const saying = (words: string) => ({ message: expect.stringContaining(words) });

describe('before input', () => {
  test('a control under another is refused, and the one in front is not', async () => {
    const fake = oneWindow(button('a', 'Under'), button('b', 'Over'));
    expect(await clickOn(fake, 'Under')).toMatchObject({
      sent: false,
      error: saying('button "Over" is drawn over it'),
    });
    expect(await clickOn(fake, 'Over')).toMatchObject({ sent: true, value: { outcome: 'sent' } });
  });

  test('it aims at the largest part that nothing covers', async () => {
    const fake = oneWindow(button('a', 'Wide', 0, at(0, 0, 100, 20)), button('b', 'Badge', 0, at(20, 0, 40, 20)));
    await clickOn(fake, 'Wide');
    expect(fake.received[0]).toBe('+1 at 80,10 in 1');
  });

  test.each([true, false])('a plain layer lets the pointer through if the button lights up: %s', async (lightsUp) => {
    const under = button('a', 'Go');
    const fake = oneWindow(under, button('b', '', 0, { role: 'panel', ...at(0, 0, 200, 100) }));
    fake.program.onMove = () => (fake.program.shade = Number(lightsUp && contains(under.bounds, fake.pointer())));
    expect((await clickOn(fake, 'Go')).sent).toBe(lightsUp);
  });

  test('a dialog in the window blocks what it lies over, and its own control of that name is the one meant', async () => {
    const dialog = button('d', 'Save changes?', 0, { role: 'dialog', end: 5, ...at(0, 0, 200, 100) });
    const fake = oneWindow(button('a', 'New'), button('b', 'Save', 40), dialog, button('c', 'Save', 80, { parent: 3 }));
    expect(await clickOn(fake, 'New')).toMatchObject({
      sent: false,
      error: saying('it is behind dialog "Save changes?"\n  that has "Save"'),
    });
    await clickOn(fake, 'Save');
    expect(fake.received[0]).toBe('+1 at 90,10 in 1');
  });

  test("it waits for another program's grab to end", async () => {
    const fake = fakeScreen([fakeWindow(1, 'App', [button('a', 'Go')]), fakeWindow(2, 'Locker', [])]);
    fake.program.grabs = { pointer: { pid: 2, windowId: 2 } };
    expect(await clickOn(fake, 'Go', 1000)).toMatchObject({ sent: false, error: saying('"Locker" has grabbed') });
    const point = await fake.run((deadline) => click(fake.screen, { kind: 'point', x: 5, y: 5 }, {}, deadline));
    expect(point).toMatchObject({ sent: false, error: saying('"Locker" has grabbed') });
    fake.changeAt(300, () => (fake.program.grabs = {}));
    expect((await clickOn(fake, 'Go')).sent).toBe(true);
  });

  test.each<[string, Partial<A11yNode>, string]>([
    ['a field to its right', { role: 'text', states: ['editable'], ...at(50, 0, 100, 20) }, '100,10'],
    ['a field under it', { role: 'text', states: ['editable'], ...at(0, 24, 100, 20) }, '50,34'],
    ['no button', at(50, 0, 100, 20), '10,10'],
    ['no field far below', { role: 'text', states: ['editable'], ...at(0, 80, 100, 20) }, '10,10'],
  ])('a label stands for %s', async (_, other, point) => {
    const fake = oneWindow(button('a', 'Town', 0, { role: 'label' }), button('b', '', 0, other));
    const { value } = await clickOn(fake, 'Town');
    expect(fake.received[0]).toBe(`+1 at ${point} in 1`);
    expect(value!.steps).toMatchObject([{ target: { name: 'Town' } }]);
  });
});

test.each([
  ['(o) Yes (o) No', 'Yes', 0],
  ['(o) Yes (o) No', 'No', 2],
  ['Wifi (o) Sound (o)', 'Sound', 3],
  ['Wifi (o) Sound (o)', 'Wifi', 1],
  ['Size (o) Small (o) Large', 'Large', 3],
  // It could be either's, so the words themselves are clicked.
  ['Size (o) Small (o) Large', 'Small', 2],
])('in the line %s, a click on %s goes to item %d', async (line, name, index) => {
  const items = line
    .split(' ')
    .map((word, place) =>
      word === '(o)'
        ? button(String(place), '', 24 * place, { role: 'switch' })
        : button(word, word, 24 * place, { role: 'label' }),
    );
  const fake = oneWindow(...items);
  await clickOn(fake, name);
  expect(fake.received[0]).toBe(`+1 at ${24 * index + 10},10 in 1`);
});

test('no click is sent while the button is held', async () => {
  const fake = oneWindow(button('a', 'Talk'), button('b', 'Send', 40));
  await fake.run((deadline) => click(fake.screen, { kind: 'node', name: 'Talk' }, { state: 'down' }, deadline));
  expect(await clickOn(fake, 'Send')).toMatchObject({ sent: false, error: saying('held down') });
  const point = await fake.run((deadline) => click(fake.screen, { kind: 'point', x: 5, y: 5 }, {}, deadline));
  expect(point).toMatchObject({ sent: false, error: saying('held down') });
});

describe('during input', () => {
  const swap = ({ windows }: Fake) => {
    const [a, b] = windows[0]!.nodes;
    [a!.bounds, b!.bounds] = [b!.bounds, a!.bounds];
  };

  test('a press that lands on another button is let go elsewhere', async () => {
    const fake = oneWindow(button('a', 'Keep'), button('b', 'Delete', 20));
    fake.program.onButton = (down) => down && swap(fake);
    expect(await clickOn(fake, 'Keep')).toMatchObject({ sent: true, error: saying('gave way to button "Delete"') });
    expect(fake.received).toEqual(['+1 at 10,10 in 1', '-1 at 120,50 in 1']);
  });

  test('a button that takes the press and is then pushed aside is followed', async () => {
    const fake = oneWindow(button('a', 'Send'));
    fake.program.onButton = () =>
      Object.assign(fake.windows[0]!.nodes[0]!, { states: ['focused'], ...at(0, 40, 20, 20) });
    expect((await clickOn(fake, 'Send')).error).toBeUndefined();
    expect(fake.received).toEqual(['+1 at 10,10 in 1', '-1 at 10,50 in 1']);
  });

  test.each([true, false])('a button that moves as it is let go is a miss if it goes on moving: %s', async (goesOn) => {
    const fake = oneWindow(button('a', 'Keep'), button('b', 'Delete', 20));
    fake.program.onButton = (down) => down || swap(fake);
    if (goesOn) fake.changeAt(900, () => swap(fake));
    const { error } = await clickOn(fake, 'Keep');
    expect(error?.message).toBe(goesOn ? 'button "Keep" keeps moving, and the click may have missed it' : undefined);
  });

  test.each([
    ['Talk', 2, undefined],
    ['Talking', 1, 'check-failed'],
  ])('a button that is renamed while down, and then is %s, is pressed %d times', async (after, presses, code) => {
    const fake = oneWindow(button('a', 'Talk'));
    fake.program.onButton = (down) => (fake.windows[0]!.nodes[0]!.name = down ? 'Talking' : after);
    expect(((await clickOn(fake, 'Talk')).error as ShotboxError | undefined)?.code).toBe(code);
    expect(fake.received.filter((event) => event[0] === '+')).toHaveLength(presses);
    expect(fake.received.filter((event) => event === '-1 at 10,10 in 1')).toHaveLength(presses - 1);
  });

  test('one that waits for its target leaves the turn to the action that enables it', async () => {
    const fake = oneWindow(button('a', 'Next', 0, { states: ['disabled'] }), button('b', 'Agree', 40));
    fake.program.onButton = (down) => down || fake.changeAt(0, () => (fake.windows[0]!.nodes[0]!.states = []));
    using other = new Deadline();
    await fake.run((deadline) => Promise.all([clicking(fake, 'Next', deadline), clicking(fake, 'Agree', other)]));
    expect(fake.received.filter((event) => event[0] === '+')).toEqual(['+1 at 50,10 in 1', '+1 at 10,10 in 1']);
  });

  test('the second of two parallel clicks sees the dialog that the first opens', async () => {
    const fake = oneWindow(button('a', 'Quit'), button('b', 'Print', 40));
    const dialog = fakeWindow(2, 'Sure?', [], { parentId: 1, modal: true });
    fake.program.onButton = (down) => down || fake.changeAt(100, () => fake.windows.unshift(dialog));
    using other = new Deadline();
    const second = await fake.run((deadline) =>
      Promise.all([clicking(fake, 'Quit', other), clicking(fake, 'Print', deadline)]),
    );
    expect(second).toMatchObject({ sent: false, error: saying('"Sure?" is open') });
  });
});

describe('after input', () => {
  test.each<[A11yNode['role'], A11yNode['states'], A11yNode['states'], object]>([
    ['check box', [], ['checked'], { value: { outcome: 'confirmed' } }],
    ['check box', [], [], { sent: true, error: { code: 'check-failed', ...saying('did not toggle') } }],
    ['radio button', ['checked'], ['checked'], { value: { outcome: 'confirmed' } }],
    [
      'toggle button',
      ['checked'],
      ['checked'],
      { value: { outcome: 'sent', reason: expect.stringContaining('toggle') } },
    ],
    ['toggle button', ['collapsed'], ['collapsed'], { sent: true, error: saying('did not open or close') }],
    ['list item', ['selectable'], ['selectable', 'selected'], { value: { outcome: 'confirmed' } }],
    [
      'list item',
      ['selectable', 'focusable'],
      ['selectable', 'focusable'],
      { error: saying('did not become selected') },
    ],
    ['button', [], [], { value: { outcome: 'sent', reason: expect.stringContaining('no state') } }],
  ])('a %s that goes from %j to %j', async (role, before, after, expected) => {
    const fake = oneWindow(button('a', 'It', 0, { role, states: before }));
    fake.program.onButton = (down) => down || (fake.windows[0]!.nodes[0]!.states = after);
    expect(await clickOn(fake, 'It')).toMatchObject(expected);
  });

  test('a check box that asks first has not failed', async () => {
    const fake = oneWindow(button('a', 'Share', 0, { role: 'check box' }));
    fake.program.onButton = (down) => down || fake.windows.unshift(fakeWindow(2, 'Sure?', [], { parentId: 1 }));
    expect((await clickOn(fake, 'Share')).value).toMatchObject({ outcome: 'sent', doubtful: true });
  });

  test('a click that has gone out does not time out while its program is busy', async () => {
    const fake = oneWindow(button('a', 'Go'));
    fake.program.onButton = () => (fake.program.busyUntilMs = 60_000);
    expect(await clickOn(fake, 'Go', 100)).toMatchObject({ value: { outcome: 'sent' } });
  });
});

test.each([
  ['1,50', 1.5, ','],
  ['1.50 cm', 1.5, '.'],
  ['1.234', 1234, ','],
  ['1,234', 1.234, ','],
  ['-1 234,5', -1234.5, ','],
  ['12', 12, undefined],
])('a spin button that shows %s for %d has the decimal mark %s', (text, current, mark) => {
  expect(decimalMarkOf({ role: 'spin button', text, value: { current } } as A11yNode)).toBe(mark);
});
