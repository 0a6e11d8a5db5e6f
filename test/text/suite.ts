// What every toolkit must do with text and with cells. The program is asked what it has selected.
import { fileURLToPath } from 'node:url';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { Session, type Program, type SessionOptions } from 'shotbox';
import { patiently } from '../a11y/programs.js';
import { systemPython } from '../support/scratch.js';

export const fixture = (name: string): string => fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));
export const python = (name: string, version: string): string[] => [systemPython, '-B', fixture(name), version];

interface Notebook {
  command: string[];
  /** What its table selects at the least. Without it, it has no table that gives its cells. */
  selects?: 'cells' | 'rows';
  options?: SessionOptions;
}

export function notebookSuite(toolkit: string, { command, selects, options }: Notebook): void {
  describe(`in ${toolkit}`, () => {
    let session: Session;
    let program: Program;
    const reports = async () => [...(await program.output()).matchAll(/^got<(.*)>$/gm)].map(([, json]) => json!);
    async function selected() {
      const before = (await reports()).length;
      await session.keyboard.press('F12');
      await expect.poll(reports, { timeout: 10_000 }).toHaveLength(before + 1);
      return JSON.parse((await reports()).at(-1)!);
    }

    beforeAll(async () => {
      session = await Session.start({ a11y: true, ...options });
      program = await session.spawn(command);
      await session.wait.node('Title', patiently);
    });
    afterAll(() => session.stop());

    test.each([
      ['a character, by the word that holds it', '2', { in: 'H2O' }, '2', 10],
      ['text among characters of two units', 'walrus 🦭', {}, 'walrus 🦭', 63],
      ['text far out of view', 'zebra', {}, 'zebra', 5088],
      ['across lines', 'number', { through: 'A 😀' }, 'number.\nA 😀', 25],
    ])('selects %s', async (_, text, more, held, start) => {
      expect(await session.a11y.selectText(text, more)).toMatchObject({ outcome: 'confirmed', text: held });
      expect((await selected()).notes).toBe(held);
      expect(await session.a11y.selection()).toMatchObject({ text: held, start, end: start + held.length });
    });

    test('selects in a field that is named, and in one that alone has the text', async () => {
      await session.getByLabel('Title').selectText('Field');
      expect((await selected()).title).toBe('Field');
      await session.a11y.selectText('notes');
      expect((await selected()).title).toBe('notes');
    });

    test('reads all of a text', async () => {
      const text = await session.a11y.text('Notes');
      expect(text.split('\n')).toHaveLength(303);
      expect(text).toContain('A 😀 and a 𝄞 come before the walrus 🦭 here.\nFiller line 1.');
    });

    if (!selects) return;

    test('reads cells out of view', async () => {
      const cells = await session.a11y.cells('B900:C901');
      expect(cells).toEqual([
        ['K6300', '2700'],
        ['K6307', '2703'],
      ]);
      expect(cells.headers).toEqual(['Code', 'Count']);
    });

    test('selects cells out of view', async () => {
      const { range } = await session.a11y.selectRange('B120:C123');
      expect(range).toBe(selects === 'rows' ? 'A120:C123' : 'B120:C123');
      expect((await selected()).cells).toEqual([
        [119, selects === 'rows' ? 0 : 1],
        [122, 2],
      ]);
      await session.getByLabel('Stock').selectRange('1:2');
      expect((await selected()).cells).toEqual([
        [0, 0],
        [1, 2],
      ]);
    });
  });
}
