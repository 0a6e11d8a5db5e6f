// Writer has nodes only for what is in view, and Calc makes a cell's when it is asked for.
import { writeFileSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { Session } from 'shotbox';
import { patiently } from '../a11y/programs.js';
import { a11yFixture } from '../support/accessible-desktop.js';
import { report, sheet, slides } from './documents.js';

let session: Session;

function opening(name: string, content: string, shows: string): void {
  beforeAll(async () => {
    session = await Session.start({ a11y: true, seed: a11yFixture('libreoffice-home') });
    writeFileSync(`${session.home}/${name}`, content);
    await session.spawn(['soffice', '--norestore', '--nologo', `${session.home}/${name}`]);
    await session.wait.node(shows, patiently);
  });
  afterAll(() => session.stop());
}

async function copied(): Promise<string> {
  await session.clipboard.set('nothing was copied');
  await session.keyboard.press('ctrl+c', { observe: 'changes' });
  return session.clipboard.get();
}

describe('Writer', () => {
  opening('report.fodt', report, 'Water is H2O');

  test.each([
    ['zebra', {}, 'zebra'],
    ['walrus 🦭', {}, 'walrus 🦭'],
    ['number', { through: '𝄞' }, 'number.\nA 😀 and a 𝄞'],
    [
      'line 400.',
      { through: 'line 520' },
      Array.from({ length: 121 }, (_, at) => `line ${400 + at}`).join('.\nFiller '),
    ],
  ])('selects %j %j', async (text, more, held) => {
    await session.a11y.selectText(text, more);
    expect(await copied()).toBe(held);
  });

  test('a search of the snapshot does not say no of text that is out of view', async () => {
    expect((await session.snapshot({ find: 'line 777' })).text).toContain('could not tell whether anything matches');
  });

  test('reads all of its pages', async () => {
    expect(await session.a11y.text()).toMatch(/^Water is H2O[^]*\nFiller line 1000\.\nThe last word is zebra\.$/);
  });

  test('reads and selects the cells of a table', async () => {
    await session.a11y.selectText('Item 1');
    expect(await session.a11y.cells('A3:C3')).toEqual([['Item 3', 'K21', '9']]);
    await session.a11y.selectRange('B2:C3');
    expect((await copied()).trim().split(/\s+/)).toEqual(['K14', '6', 'K21', '9']);
  });
});

describe('Impress', () => {
  opening('slides.fodp', slides, 'The last word is zebra.');

  test.each([
    ['zebra', {}, 'zebra'],
    ['number', { through: 'walrus' }, 'number.\nA 😀 and a 𝄞 come before the walrus'],
  ])('selects %j %j', async (text, more, held) => {
    await session.a11y.selectText(text, more);
    expect(await copied()).toBe(held);
  });
});

describe('Calc', () => {
  opening('sheet.fods', sheet, 'A1');

  test('reads cells out of view, and tells of an error that has no text', async () => {
    expect(await session.a11y.cells('A900:D900')).toEqual([['Item 900', 'K6300', '2700', '5400']]);
    expect((await session.a11y.cells('D1:D3')).incomplete).toEqual(['a formula gives an error, or nothing, in D2']);
  });

  test('reads the whole of a formula with a range in it, and leaves the selection as it was', async () => {
    await session.a11y.selectRange('B5:C6');
    const cells = await session.a11y.cells('C1000:D1001', { formulas: true });
    expect(cells).toEqual([
      ['3000', '=C1000*2'],
      ['=SUM(C1:C1000)', '=IF(A1="a;b",1,2)'],
    ]);
    expect(cells.values![1]).toEqual(['1501500', '2']);
    expect(await session.a11y.focused()).toMatchObject({ name: 'B5' });
    expect(await copied()).toBe('K35\t15\nK42\t18\n');
  });

  test('a selected range is filled down from its first cell', async () => {
    await session.a11y.selectRange('A700:A702');
    await session.keyboard.press('ctrl+d', { observe: 'changes' });
    expect((await session.a11y.cells('A699:A703')).flat()).toEqual(
      [699, 700, 700, 700, 703].map((row) => `Item ${row}`),
    );
  });

  test('selects one cell, and a whole column', async () => {
    await session.a11y.selectRange('B800');
    expect((await copied()).trim()).toBe('K5600');
    expect((await session.a11y.selectRange('B:B')).range).toBe('B1:B1048576');
    expect(await copied()).toMatch(/^K7\nK14\n/);
  });

  test('refuses a range while a cell is being edited', async () => {
    await session.a11y.selectRange('F1');
    await session.keyboard.type('half', { observe: 'changes' });
    await expect(session.a11y.selectRange('A1:A2')).rejects.toMatchObject({ code: 'not-actionable', sent: false });
    await session.keyboard.press('Escape', { observe: 'changes' });
  });
});
