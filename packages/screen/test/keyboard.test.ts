import type { ChangeSignal, KeyGuard, KeyReceiver, Popup } from '@shotbox/core/internal';
import { describe, expect, test } from 'vitest';
import { pressKeys, typeText } from '../src/actions/keyboard.js';
import type { Ending } from '../src/processes.js';
import { giveKeyboard } from '../src/windows/focus-window.js';
import { fakeScreen, fakeWindow } from './fake-screen.js';

/** Two programs, App in front. `world` says who has the keyboard, and what each character does to that. */
function keyboardOf(receiver: KeyReceiver) {
  const world = { receiver, ending: undefined as Ending | undefined, typed: '', afterKey: (): unknown => undefined };
  const processes = { nameOf: () => 'launcher', watch: () => async () => world.ending };
  const fake = fakeScreen([fakeWindow(1, 'App', []), fakeWindow(2, 'Other', [])], { processes });
  Object.assign(fake.screen.display.keys, {
    receiver: async () => world.receiver,
    async type(text: string, _: unknown, guard: KeyGuard) {
      for (const character of text) {
        while (world.receiver.pid !== guard.pid) await guard.diverted({ keysLost: false });
        world.typed += character;
        guard.sent(1);
        world.afterKey();
      }
    },
  });
  const type = (text: string, options = {}) => fake.run((deadline) => typeText(fake.screen, text, options, deadline));
  return { ...fake, world, type };
}

const refused = (words: string) => ({
  sent: false,
  error: { code: 'not-actionable', message: expect.stringContaining(words) },
});

describe('before the keys', () => {
  test("a grab by the focused window's own program is fine, and another's is named", async () => {
    const { world, type } = keyboardOf({ pid: 1, grab: 'plain' });
    await type('a');
    world.receiver = { pid: 2, grab: 'plain' };
    expect(await type('b')).toMatchObject(refused('"Other" has grabbed the keyboard from "App"'));
    expect(world.typed).toBe('a');
  });

  test('Escape goes to any holder', async () => {
    const { screen, run, received } = keyboardOf({ pid: 2, grab: 'plain' });
    await run((deadline) => pressKeys(screen, ['Escape'], {}, deadline));
    expect(received).toEqual(['+Escape', '-Escape']);
  });

  test('an overlay gets them, but not between a request for the window behind and a move to the overlay', async () => {
    const { screen, run, world, type } = keyboardOf({ pid: 3, grab: 'overlay' });
    const launcher: Popup = { id: 9, x: 50, y: 50, width: 20, height: 20, pid: 3, ownerId: undefined };
    screen.display.windows.popups = async () => [launcher];
    await type('a');
    expect(await run((deadline) => giveKeyboard(screen, 'App', deadline))).toMatchObject(refused('launcher (pid 3)'));
    expect(await type('b')).toMatchObject(refused('launcher (pid 3)'));
    await screen.display.pointer.move({ x: 55, y: 55 });
    await type('c');
    expect(world.typed).toBe('ac');
  });

  test('keys that are meant for one program go to no other', async () => {
    const { world, type } = keyboardOf({ pid: 3, grab: 'overlay' });
    expect(await type('a', { receiverPid: 1 })).toMatchObject(refused('has grabbed'));
    world.receiver = { pid: 1 };
    expect(await type('b', { receiverPid: 2 })).toMatchObject(refused('would go to the window "App"'));
    expect(world.typed).toBe('');
  });
});

describe('while they go out', () => {
  test('the keyboard may leave for a moment, but not for good', async () => {
    const { screen, world, type } = keyboardOf({ pid: 1 });
    const comeBack = () => ((world.receiver = { pid: 1 }), (screen.display.windows.changes as ChangeSignal).notify());
    world.afterKey = () => {
      world.receiver = { pid: 2 };
      if (world.typed.length === 1) setTimeout(comeBack, 100);
    };
    expect(await type('abcd')).toMatchObject({
      sent: true,
      error: {
        headline: expect.stringMatching(/"App" lost the keyboard to the window "Other" after 2 of 4 characters/),
      },
    });
  });

  test.each([
    [3, false, undefined],
    [3, true, 'after 3 of 3'],
    [2, false, 'after 2 of 3'],
  ])('a program that ends at character %i of 3 (by a crash: %s)', async (at, crashed, words) => {
    const { world, type } = keyboardOf({ pid: 1 });
    world.afterKey = () => world.typed.length === at && (world.ending = { how: 'ended', crashed, details: [] });
    const { error } = await type('abc');
    expect(error?.message.match(/after \d of \d/)?.[0]).toBe(words);
    expect(error === undefined).toBe(words === undefined);
  });

  test('a held key is let go when its program ends', async () => {
    const { screen, run, world, received } = keyboardOf({ pid: 1 });
    setTimeout(() => {
      world.ending = { how: 'ended', crashed: false, details: [] };
      (screen.display.windows.changes as ChangeSignal).notify();
    }, 300);
    expect(await run((deadline) => pressKeys(screen, ['w'], { holdMs: 5000 }, deadline))).toMatchObject({ atMs: 300 });
    expect(received).toEqual(['+w', '-w']);
  });
});
