// A page's text is spread over its elements, with a placeholder in each for every child.
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { Session } from 'shotbox';
import { patiently } from '../a11y/programs.js';
import { chromiumApp } from '../support/chromium.js';
import { fixture } from './suite.js';

const page = pathToFileURL(fixture('notes.html')).href;

describe.each([
  ['Chromium', chromiumApp(page)],
  ['Firefox', ['firefox-esr', page]],
])('%s', (_, command) => {
  let session: Session;
  beforeAll(async () => {
    session = await Session.start({ a11y: true, network: false, mount: [fixture('')] });
    await session.spawn(command);
    await session.wait.node('Title', patiently);
  });
  afterAll(() => session.stop());

  test.each([
    ['2', { in: 'H2O' }, '2'],
    ['walrus 🦭', {}, 'walrus 🦭'],
    ['me before the', {}, 'me before the'],
    ['fore the wal', {}, 'fore the wal'],
    ['number', { through: '𝄞 come bef' }, 'number. A 😀 and a 𝄞 come bef'],
    ['Field', {}, 'Field'],
    ['Ada', { through: 'See' }, 'Ada, See'],
    ['zebra', {}, 'zebra'],
    ['line 30.', { through: 'line 58' }, 'line 30. Filler line 31. Fille…Filler line 57. Filler line 58'],
  ])('selects %j %j', async (text, more, held) => {
    const selected = await session.a11y.selectText(text, more);
    await session.keyboard.press('F9');
    const reported = async () => /got<(.*)>/.exec((await session.windows())[0]!.title)?.[1];
    await expect.poll(reported, { timeout: 10_000 }).toEqual(held);
    expect((await session.a11y.selection()).text).toBe(selected.text);
  });

  test('reads the page as it is laid out', async () => {
    expect(await session.a11y.text()).toContain(
      'A 😀 and a 𝄞 come before the walrus 🦭 here.\n• First point\n• Second point\n🦭 Field notes\nDear 😀 Ada,\nSee you soon.\nItem\tCode\tCount\nItem 1\tK7\t3\nItem 2',
    );
  });

  test('reads cells, and refuses to select them', async () => {
    expect(await session.a11y.cells('A61:C61')).toEqual([['Item 60', 'K420', '180']]);
    await expect(session.a11y.selectRange('A2:B3')).rejects.toMatchObject({ code: 'not-actionable', sent: false });
  });
});
