import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished } from 'vitest';
import { Pattern, Deadline, waitForTerminalText } from '@shotbox/core/internal';
import { Keyboard, Mouse } from '@shotbox/input/internal';
import { Seal } from '@shotbox/seal';
import { startTerminal, type TerminalOptions } from '@shotbox/term/internal';
import { systemPython } from '../../../test/support/scratch.js';

export const fixture = (name: string) => fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));

export const deadline = (timeoutMs = 60_000) => {
  const made = new Deadline({ timeoutMs });
  onTestFinished(() => made[Symbol.dispose]());
  return made;
};

export async function openTerminal(options: TerminalOptions = {}) {
  const seal = await Seal.create();
  onTestFinished(() => seal.close());
  const terminal = await startTerminal(seal, options, deadline());
  onTestFinished(() => terminal[Symbol.asyncDispose]());
  const keyboard = new Keyboard(terminal.keys);
  const waitFor = (text: string, timeoutMs?: number) =>
    waitForTerminalText(terminal, new Pattern(text), deadline(timeoutMs));
  return {
    seal,
    terminal,
    keyboard,
    waitFor,
    mouse: new Mouse(terminal.pointer, (part) => terminal.drain(part)),
    key: (...chords: string[]) => keyboard.press(chords, {}, deadline()),
    type: (text: string) => keyboard.type(text, {}, deadline()),
    /** Shows this output, from a program that has then exited. */
    show: async (output: string) => {
      await (
        await terminal.spawn(['printf', '%s', output])
      ).exited;
    },
    /** Runs a program that sets these modes and notes what it is sent. */
    probe: async (modes = '') => {
      const file = join(seal.scratch, 'received');
      const program = await terminal.spawn([systemPython, fixture('probe.py'), modes, file]);
      await waitFor('listening');
      let seen = 0;
      const received = () => readFileSync(file).subarray(seen);
      return {
        program,
        received: () => received().toString(),
        expectNext: async (text: string | Buffer) => {
          const wanted = Buffer.from(text);
          await expect.poll(() => received().length).toBeGreaterThanOrEqual(wanted.length);
          expect(received().toString('latin1')).toBe(wanted.toString('latin1'));
          seen += wanted.length;
        },
      };
    },
  };
}

export const links = [
  { name: 'direct', tmux: false },
  { name: 'in tmux', tmux: true },
];
