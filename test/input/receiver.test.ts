// Keys reach the program that they were meant for, or the call fails and no other program gets any.
import { Session } from 'shotbox';
import { describe, expect, test } from 'vitest';
import { fullOnly, inFull } from '../support/full.js';
import { probeCommand, type Probe } from '../support/probe.js';
import { systemPython } from '../support/scratch.js';
import { sharedSession, type Place } from './field.js';

const secret = 'secret-'.repeat(300);
/** More than there are spare keys for. */
const text = Array.from({ length: 250 }, (_, index) => String.fromCodePoint(0x4e00 + index)).join('');
const names = async (probe: Probe) => (await probe.reports('key')).map(({ name }) => name);

describe.each<Place>(['x11', 'wayland', ...fullOnly<Place>('xwayland', 'mixed')])('on %s', (place) => {
  const { session, field } = sharedSession(place);
  const bystander = () => field('', place === 'mixed' || undefined);

  /** A key of its own comes after any that it should not have had. */
  async function expectUntouched(probe: Probe) {
    await session().focus(probe.title);
    await session().keyboard.press('F7');
    await expect.poll(() => names(probe)).toEqual(['F7']);
  }

  test.each([
    ['crash', secret, 0, /SIGSEGV after \d+ of 2100 characters/],
    ...fullOnly<[string, string, number, RegExp]>(
      ['crash', secret, 5, /SIGSEGV after [5-9] of 2100 characters/],
      ['crash', '12345', 0, /SIGSEGV after 5 of 5 characters/],
      ['quit', '123456', 0, /status 0 after 5 of 6 characters/],
      ['close', secret, 0, /lost the keyboard to the window "Field/],
    ),
  ])('a program that does %s stops the typing (%#)', async (how, typed, delayMs, message) => {
    const other = await bystander();
    await field(how);
    await expect(session().keyboard.type(typed, { delayMs })).rejects.toMatchObject({
      sent: true,
      message: expect.stringMatching(message),
    });
    await expectUntouched(other);
  });

  test('a last key may end the program, and one before it may not', async () => {
    const other = await bystander();
    await field('quit');
    await session().keyboard.type('12345');
    await field('quit');
    await expect(session().keyboard.press([...'1234567'])).rejects.toMatchObject({ sent: true });
    await expectUntouched(other);
  });

  test("a program's own dialog may take the keyboard, and give it back", async () => {
    const probe = await field('dialog');
    await session().keyboard.type('a\n');
    await session().wait.window(`${probe.title} dialog`);
    await session().wait.idle();
    await session().keyboard.type('b\nc');
    await expect.poll(() => probe.reports('answer')).toEqual([{ text: 'b' }]);
    await expect.poll(() => probe.text()).toMatch(/c$/);
  });
});

describe.each<Place>(['x11', ...fullOnly<Place>('xwayland')])('grabs on %s', (place) => {
  const { session, field, open, bareWindow } = sharedSession(place);
  const refusal = { code: 'not-actionable', sent: false, message: expect.stringContaining('has grabbed the keyboard') };

  test('a window that has grabbed the keys from another is named, and takes them once it is focused', async () => {
    const meant = await field();
    const holder = await field('grab');
    await expect(session().focus(meant.title)).rejects.toMatchObject(refusal);
    await expect(session().keyboard.type('no')).rejects.toThrow(holder.title);
    await expect(session().keyboard.press('n')).rejects.toMatchObject(refusal);
    await session().focus(holder.title);
    await session().keyboard.type('yes');
    await expect.poll(() => holder.text()).toBe('yes');
    expect(await names(meant)).toEqual([]);
  });

  test('a launcher takes the keys, alone or in front of a window, until that window is asked for', async () => {
    const alone = await field('overlay');
    await session().keyboard.type('añb');
    await expect.poll(() => alone.text()).toBe('añb');
    await session().keyboard.press('Escape');

    const behind = await field();
    const launcher = await field('overlay');
    await session().keyboard.type('run');
    await expect.poll(() => launcher.text()).toBe('run');
    await expect(session().focus(behind.title)).rejects.toMatchObject(refusal);
    await expect(session().keyboard.type('no')).rejects.toMatchObject(refusal);
    await session().keyboard.press('Escape');
    await session().keyboard.type('yes');
    await expect.poll(() => behind.text()).toBe('yes');
  });

  test('a grab that comes while typing stops it, and gets no key', async () => {
    const thief = await field();
    const meant = await field();
    const typing = session().keyboard.type(secret.repeat(20));
    typing.catch(() => {});
    await meant.waitFor(() => meant.last('key'));
    process.kill(thief.pid, 'SIGUSR1');
    await expect(typing).rejects.toMatchObject({ sent: true, message: expect.stringContaining(thief.title) });
    await session().focus(thief.title);
    await session().keyboard.press('F7');
    await expect.poll(() => names(thief)).toEqual(['F7']);
  });

  test.each(['F6', ...fullOnly('F7')])('a Tk program that %s keeps busy loses no character', async (key) => {
    const probe = await open((title) => probeCommand({ toolkit: 'tk', title }));
    await session().keyboard.press(key);
    await session().keyboard.type(text);
    await expect.poll(() => probe.text()).toBe(text);
  });

  test.each(inFull)('nor does a program that answers nothing, while it sleeps', async () => {
    const probe = await bareWindow();
    await session().keyboard.press('F6');
    await session().keyboard.type(text);
    await expect.poll(() => probe.text()).toBe(text);
  });

  test.each(place === 'x11' ? inFull : [])('a program that has grabbed the server still gets keys', async () => {
    const probe = await bareWindow();
    await session().keyboard.press('F8');
    await probe.waitFor(() => probe.last('grabbed'));
    await session().keyboard.type('abc');
    await expect.poll(() => probe.text()).toBe('abc');
  });
});

describe.each(inFull)('between X and Wayland programs', () => {
  const { session, field } = sharedSession('mixed');

  test('the text of an X program that dies reaches no Wayland one', async () => {
    const other = await field();
    await field('crash', true);
    await expect(session().keyboard.type(secret)).rejects.toMatchObject({ sent: true });
    await session().keyboard.type('é');
    await expect.poll(() => other.text()).toBe('é');
  });

  test('a held modifier and Caps Lock go along from one to the other', async () => {
    const [native, inX] = [await field(), await field('', true)];
    for (const [from, to] of [
      [inX, native],
      [native, inX],
    ] as const) {
      await session().focus(from.title);
      await session().keyboard.down('shift');
      await session().focus(to.title);
      await session().keyboard.press(['End', '1']);
      await session().keyboard.up('shift');
      await session().focus(from.title);
      await session().keyboard.press('Caps_Lock');
      await session().focus(to.title);
      await session().keyboard.press(['End', 'a', 'Caps_Lock', 'a']);
      await session().keyboard.type('ñ');
      await expect.poll(() => to.text()).toBe('!Aañ');
    }
  });
});

test('on a terminal, a program that dies before the last key fails the typing, and one that ends by it does not', async () => {
  await using session = await Session.start({ terminal: '80x24' });
  const reader = async (ending: string) => {
    const script = `import os, tty\ntty.setraw(0)\nprint('ready')\nfor _ in range(5): os.read(0, 1)\n${ending}`;
    await session.spawn([systemPython, '-u', '-c', script]);
    await session.wait.text('ready');
  };
  await reader('os._exit(0)');
  await session.keyboard.type('12345');
  await reader('os._exit(0)');
  await expect(session.keyboard.type(secret)).rejects.toMatchObject({ code: 'program-exited', sent: true });
  await reader('os.abort()');
  await expect(session.keyboard.type('12345')).rejects.toThrow('SIGABRT');
});
