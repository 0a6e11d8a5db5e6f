// Qt's item views and Qt Quick, worked by name. Each test asks the program what was done to it.
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { Session, type Program, type SessionOptions } from 'shotbox';
import { a11yFixture } from '../support/accessible-desktop.js';
import { systemPython } from '../support/scratch.js';
import { patiently } from './programs.js';

const setups: [name: string, version: string, options: SessionOptions][] = [
  ['Qt 5', '5', {}],
  ['Qt 6', '6', {}],
  ['Qt 5, scaled on Wayland', '5', { wayland: true, screen: '1680x1300', env: { QT_SCALE_FACTOR: '2' } }],
];

function running(fixture: string, version: string, options: SessionOptions, ready: string) {
  const started = {} as { session: Session; program: Program };
  beforeAll(async () => {
    started.session = await Session.start({ ...options, a11y: true });
    started.program = await started.session.spawn([systemPython, a11yFixture(fixture), version]);
    await started.session.wait.node(ready, patiently);
  });
  afterAll(() => started.session.stop());
  const reports = async () => (await started.program.output()).split('\n');
  return {
    a11y: () => started.session.a11y,
    reports,
    heard: (line: string) => expect.poll(reports).toContain(line),
    node: async (name: string) =>
      (await started.session.a11y.tree()).find((node) => node.name === name && node.role !== 'label'),
  };
}

describe.each(setups)('the item views of %s', (_, version, options) => {
  const { a11y, reports, heard, node } = running('qt-views.py', version, options, 'Pantry');

  test('a cell is filled through its editor, and one with none keeps its text', async () => {
    expect(await a11y().fill('Part 2', 'Bolt é')).toMatchObject({ outcome: 'confirmed' });
    await heard("cell 1 0 'Bolt é'");
    await a11y().fill('103', '7');
    await heard("cell 3 1 '7'");
    await expect(a11y().fill('P-3', 'x')).rejects.toThrow('is not a field that takes text');
    expect((await reports()).filter((line) => line.startsWith('cell'))).toHaveLength(2);
  });

  test('a row under the scroll bar is out of view, and a header moves with its column', async () => {
    const nodes = await a11y().tree();
    const { y, height } = nodes.find(({ name }) => name === 'Stock')!.bounds!;
    const ends = nodes.flatMap(({ name, visibleBounds: box }) =>
      name.startsWith('Part') && box ? box.y + box.height : [],
    );
    expect(Math.max(...ends)).toBeLessThan(y + height - 14);
    await a11y().click('Week 4');
    await heard('column 6');
    await a11y().fill('Part 12', 'Nut');
    await heard("cell 11 0 'Nut'");
  });

  test('the rows of a tree have levels, and expand and are ticked by name', async () => {
    await a11y().set('Citrus', 'expanded');
    expect(await Promise.all(['Fruit', 'Citrus', 'Lime'].map(async (name) => (await node(name))?.level))).toEqual([
      1, 2, 3,
    ]);
    expect((await node('group'))?.states).not.toContain('collapsed');
    await a11y().set('Lime', 'on');
    await heard('ticked Lime True');
    await a11y().set('Bag', 'on');
    await a11y().set('Bag', 'off');
    await heard('ticked Bag False');
    await a11y().click('Fruit', { action: 'collapse' });
    await heard('collapsed Fruit');
    await expect(a11y().set('Roots', 'on')).rejects.toThrow('did not become checked');
    expect(await a11y().set('Roots', 'off')).toMatchObject({
      outcome: 'sent',
      reason: expect.stringContaining('may have no check box'),
    });
  });

  test('the current tab is selected, and one that is scrolled away is reached', async () => {
    expect((await node('Shelf 1'))?.states).toEqual(['focusable', 'selectable', 'selected']);
    await a11y().click('Shelf 12');
    await heard('tab 12');
    expect((await reports()).filter((line) => line.startsWith('tab'))).toHaveLength(1);
    expect((await node('Shelf 1'))?.states).not.toContain('selected');
  });

  test('a combo box in a group is named for its own label', async () => {
    expect(await node('Fit:')).toMatchObject({ role: 'combo box', text: 'Size 1' });
    await a11y().select('Fit:', 'Size 38');
    await heard('size 38');
  });

  test('a full tool bar names the button that unfolds it', async () => {
    expect(await node('Pack')).toMatchObject({ role: 'tool bar' });
    expect(await node('»')).toMatchObject({ visibility: 'in-view' });
  });

  test('a spin button with words round its number is set', async () => {
    expect(await a11y().set('Weight:', '72')).toMatchObject({ outcome: 'confirmed' });
    await heard('weight 72');
  });
});

describe.each(setups)('the groups of %s', (_, version, options) => {
  const { a11y, heard } = running('qt-groups.py', version, options, 'Insured');

  test('one inside another goes by its own title, and leads to its only field', async () => {
    for (const title of ['Insured', 'Fragile']) {
      await a11y().set(title, 'on');
      await heard(`${title} True`);
    }
    await a11y().set('Fragile', 'glass');
    await heard('note glass');
    expect((await a11y().tree()).filter(({ name, role }) => name === 'Parcel' && role !== 'panel')).toEqual([]);
  });
});

test('a table that is too large to read whole has its headers', async () => {
  await using session = await Session.start({ a11y: true });
  const program = await session.spawn([systemPython, a11yFixture('qt-views.py'), '5', '5000']);
  await session.a11y.click('Count', patiently);
  await expect.poll(() => program.output()).toContain('column 1');
});

describe.each(setups.slice(0, 2))('Qt Quick in %s', (_, version, options) => {
  const { a11y, heard, node } = running('qt-quick.py', version, options, 'Ask');

  test('fields take their values as they would from a person', async () => {
    expect(await a11y().fill('Name', 'Zoë')).toMatchObject({ outcome: 'confirmed' });
    await a11y().fill('Colour', 'Blue');
    await a11y().select('Size', 'Size 50');
    await a11y().fill('Town', 'Os');
    await a11y().set('Copies', '7');
    await a11y().set('Volume', '40');
    await a11y().set('Loud', 'on');
    await a11y().click('Save');
    await heard('saved Zoë||Blue|Size 50|Os|7|1|40|true|false');
    await heard('copies 7');
    await heard('moved 40');
  });

  test('what a list or a scroll view clips is out of view, and is scrolled to', async () => {
    expect((await node('Row 8'))?.visibility).toBe('out-of-view');
    expect(await a11y().tree()).toContainEqual(expect.objectContaining({ role: 'list', recycles: true }));
    for (const name of ['Row 8', 'Step 19']) {
      await a11y().click(name);
      await heard(`clicked ${name}`);
    }
  });

  test('a click that may have met a disabled control or a clipped row is in doubt', async () => {
    const inDoubt = { outcome: 'sent', reason: expect.stringContaining('its toolkit does not say') };
    expect(await a11y().click('Never')).toMatchObject(inDoubt);
    expect(await a11y().click('Bare 2')).toMatchObject(inDoubt);
    expect(await a11y().click('Save')).not.toMatchObject(inDoubt);
    expect(await a11y().menu(['File', 'Print'])).toMatchObject(inDoubt);
    await a11y().click('New');
    await heard('chose New');
  });

  test('menus and tabs are worked, and a dialog blocks what is behind it', async () => {
    await a11y().menu(['File', 'Recent', 'notes.md']);
    await heard('chose notes.md');
    await a11y().click('Second');
    expect((await node('Second'))?.states).toContain('selected');
    await a11y().click('Ask');
    await expect(a11y().click('Gift', { timeoutMs: 1500 })).rejects.toThrow('behind dialog "Question"');
    await a11y().click('Yes');
    await heard('answered yes');
  });
});
