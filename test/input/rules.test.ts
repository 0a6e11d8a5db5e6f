// The rules for keys and the pointer, as a shell and a script meet them.
import type { Options } from 'execa';
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { Session } from 'shotbox';
import { shotbox } from '../support/cli.js';
import { openProbe, probeKeys, probeLayout, type Probe } from '../support/probe.js';
import { systemPython } from '../support/scratch.js';

let session: Session;
let probe: Probe;

/** A command as a program inside the session would run it. */
const inside = (args: (string | number)[], options?: Options) => shotbox(args, { ...options, env: session.env });

async function ok(...args: (string | number)[]) {
  const { exitCode, stderr } = await inside(args);
  expect({ exitCode, stderr }).toEqual({ exitCode: 0, stderr: '' });
}

/** A held key repeats as presses with no release between. */
const keys = async () => (await probe.keys()).filter((key, index, all) => key !== all[index - 1]);
const buttons = async () =>
  (await probe.reports('button')).map(({ button, down, x, y }) => [down ? '+' : '-', button, ' ', x, ',', y].join(''));

beforeAll(async () => {
  session = await Session.start({ screen: '800x600' });
  probe = await openProbe(session);
  await session.wait.window(probe.title);
});
beforeEach(async () => {
  await session.wait.idle();
  await probe.reset((key) => session.keyboard.press(key));
});
afterAll(() => session.stop());

describe('key', () => {
  test('chords are pressed one after another, in any of their spellings', async () => {
    await ok('key', 'ctrl+comma', 'Enter', 'C-k', 'ctrl++', 'ArrowUp');
    const pressed = async () =>
      (await probe.reports('key')).filter(({ name, down }) => down && !String(name).endsWith('_L'));
    await expect.poll(pressed).toMatchObject([
      { name: 'comma', held: ['control'] },
      { name: 'Return', held: [] },
      { name: 'k', held: ['control'] },
      { name: 'plus', held: ['shift', 'control'] },
      { name: 'Up', held: [] },
    ]);
  });

  test('an unknown key is refused before any is pressed', async () => {
    expect(await inside(['key', 'a', 'Retrun'])).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining('Return'),
    });
    await session.keyboard.press('z');
    await expect.poll(keys).toEqual(['+z', '-z']);
  });

  test('--hold presses the chords together, and lets go last first', async () => {
    await ok('key', '--hold', '100ms', 'a', 'ctrl+b');
    await expect.poll(keys).toEqual(['+a', '+Control_L', '+b', '-b', '-Control_L', '-a']);
  });

  test('a shifted symbol that is held with other keys shifts them too', async () => {
    await session.keyboard.press(['exclam', 'a'], { holdMs: 10 });
    await expect.poll(keys).toEqual(['+Shift_L', '+exclam', '+A', '-A', '-exclam', '-Shift_L']);
  });

  test('a key held past the repeat delay repeats, and the pointer works meanwhile', async () => {
    const holding = inside(['key', '--hold', 600, 'w']);
    await expect.poll(() => probe.text()).toMatch(/^w{3,}$/);
    await ok('click', 30, 20);
    await expect.poll(buttons).toEqual(['+1 30,20', '-1 30,20']);
    expect(await keys()).toEqual(['+w']);
    holding.kill('SIGKILL');
    await holding;
    await expect.poll(keys).toEqual(['+w', '-w']);
  });

  test('--down lasts across commands until --up, and pressing the key meanwhile does nothing to it', async () => {
    await ok('key', '--down', 'shift');
    await session.keyboard.down('shift');
    await session.keyboard.press(['shift', 'shift+a', 'b']);
    await session.keyboard.type('C');
    await ok('key', '--up', 'shift');
    await session.keyboard.type('d');
    await expect.poll(() => probe.text()).toBe('ABCd');
    expect((await keys()).filter((key) => key.endsWith('Shift_L'))).toEqual(['+Shift_L', '-Shift_L']);
  });

  test('--up ends a hold, and is harmless for a key that is up', async () => {
    const leave = new AbortController();
    const holding = session.keyboard.press('Left', { holdMs: 600_000, signal: leave.signal }).catch(String);
    await expect.poll(keys).toEqual(['+Left']);
    await session.keyboard.up(['Left', 'Right']);
    await expect.poll(keys).toEqual(['+Left', '-Left']);
    leave.abort();
    expect(await holding).toContain('cancelled');
  });

  test('--hold and --down do not go together', async () => {
    expect(await inside(['key', '--hold', 1, '--down', 'a'])).toMatchObject({ exitCode: 2 });
  });
});

describe('type', () => {
  test('text stays text, from an argument, from standard input and from a script', async () => {
    await ok('type', 'Éé Øø ÑÜ a<b>c|d $HOME \\n ');
    await ok('type', '--', '--version');
    expect(await inside(['type', '--file', '-'], { input: '\ufeff\r\n世界\t😀\r\n' })).toMatchObject({ exitCode: 0 });
    await session.keyboard.type('Ж!', { delayMs: 5 });
    await expect.poll(() => probe.text()).toBe('Éé Øø ÑÜ a<b>c|d $HOME \\n --version\n世界\t😀\nЖ!');
  });

  test('text that no keyboard could type is refused whole', async () => {
    await expect(session.keyboard.type('a\x03')).rejects.toMatchObject({ code: 'bad-input' });
    await expect(session.keyboard.type('a'.repeat(2 ** 20 + 1))).rejects.toMatchObject({ code: 'limit' });
    await session.keyboard.type('z');
    await expect.poll(() => probe.text()).toBe('z');
  });
});

describe('the pointer', () => {
  test('click takes a button, a double and a hold', async () => {
    await ok('click', 10, 11, '--button', 3);
    await ok('click', 200, 21, '--double');
    await session.mouse.click(30, 31, { button: 2, holdMs: 50 });
    await expect
      .poll(async () => (await buttons()).join(' '))
      .toBe('+3 10,11 -3 10,11 +1 200,21 -1 200,21 +1 200,21 -1 200,21 +2 30,31 -2 30,31');
    expect(await probe.reports('double')).toHaveLength(1);
  });

  test('--down and --up make a drag by hand, which may leave the window', async () => {
    await ok('click', 50, 50, '--down');
    await ok('move', 500, 60, '--window', probe.title);
    await ok('click', 510, 70, '--up', '--window', probe.title);
    await expect.poll(buttons).toEqual(['+1 50,50', '-1 510,70']);
    expect(await probe.reports('motion')).toContainEqual({ x: 500, y: 60 });
  });

  test('with --window, a point is measured from its corner', async () => {
    await session.keyboard.press(probeKeys.dialog);
    await ok('click', 7, 9, '--window', `${probe.title} dialog`);
    await expect.poll(() => probe.last('dialog-button')).toMatchObject({ x: 7, y: 9, down: false });
    await session.keyboard.press('Escape');
  });

  test('a point off the screen or outside the window is refused, and nothing is clicked', async () => {
    expect(await inside(['click', 800, 10])).toMatchObject({ exitCode: 1, stderr: expect.stringContaining('800x600') });
    await expect(session.mouse.click(400, 10, { window: probe.title })).rejects.toMatchObject({
      code: 'not-actionable',
    });
    await session.mouse.click(1, 2);
    await expect.poll(buttons).toEqual(['+1 1,2', '-1 1,2']);
  });

  test('scroll turns the wheel, and takes negative numbers', async () => {
    await ok('scroll', 50, 50, 1, -1);
    await session.mouse.scroll(50, 50, -1);
    const steps = [
      { dx: 0, dy: 1 },
      { dx: -1, dy: 0 },
      { dx: 0, dy: -1 },
    ];
    await expect.poll(() => probe.reports('scroll')).toEqual(steps);
  });

  test('drag is accepted as drag and drop', async () => {
    const { dragSource: from, dropTarget: to } = probeLayout;
    await ok('drag', from.x, from.y, to.x, to.y, '--window', probe.title);
    await expect.poll(() => probe.reports('drop')).toEqual([{ text: probe.title }]);
  });

  test('park takes it to the bottom right corner', async () => {
    await session.mouse.move(5, 5);
    await ok('park');
    const where = 'import tkinter; print(*tkinter.Tk().winfo_pointerxy())';
    expect((await session.run([systemPython, '-c', where])).output).toBe('799 599\n');
  });
});

test('the clipboard goes both ways, byte for byte', async () => {
  expect(await inside(['clipboard', 'set', '-'], { input: 'Grüße\n\n' })).toMatchObject({ exitCode: 0 });
  await session.keyboard.press('ctrl+v');
  await expect.poll(() => probe.text()).toBe('Grüße\n\n');
  await session.keyboard.type('世界');
  await session.keyboard.press(['ctrl+a', 'ctrl+c']);
  expect(await inside(['clipboard', 'get'])).toMatchObject({ exitCode: 0, stdout: 'Grüße\n\n世界' });
  await session.clipboard.set('-');
  expect(await session.clipboard.get()).toBe('-');
});
