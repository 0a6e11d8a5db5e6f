// The kept tree: what it spares a program, and that it stays true.
import { readFileSync, rmSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { Session, type Program } from 'shotbox';
import { a11yFixture } from '../support/accessible-desktop.js';
import { fullOnly, inFull } from '../support/full.js';
import { systemPython } from '../support/scratch.js';
import { monkey } from './monkey.js';
import { patiently } from './programs.js';

afterEach(() => void vi.unstubAllEnvs());

function startIn(mode: string) {
  vi.stubEnv('SHOTBOX_MIRROR', mode);
  return Session.start({ a11y: true });
}

async function flatBox(session: Session, count: number) {
  const program = await session.spawn([systemPython, a11yFixture('flat-box.py'), String(count)]);
  await session.wait.window('Box', patiently);
  await session.wait.node('Item 3', patiently);
  return program;
}

async function signal(program: Program, name: string, printed: string) {
  process.kill(program.pid, name);
  await expect.poll(() => program.output(), { timeout: 60_000 }).toContain(printed);
}

test('a look asks about the node that an event named, and leaves the others alone', async () => {
  await using session = await startIn('on');
  const program = await session.spawn([systemPython, a11yFixture('faulty-program.py'), 'counts']);
  await session.wait.node('Apples', patiently);
  await session.wait.stable(patiently);
  const askedInLook = async (): Promise<string[]> => {
    const before = (await program.output()).length;
    await session.a11y.tree();
    return [...new Set((await program.output()).slice(before).match(/\/leaf\w+/g))];
  };
  await askedInLook();
  expect(await askedInLook()).toEqual([]);

  const before = (await program.output()).length;
  process.kill(program.pid, 'SIGUSR1');
  await expect.poll(async () => (await session.a11y.tree()).map(({ name }) => name)).toContain('Pears');
  const asked = new Set((await program.output()).slice(before).match(/\/leaf\w+/g));
  expect(asked).toContain('/leafrow');
  expect(asked.size).toBeLessThan(10);
});

test('a change that is neither told nor drawn is found by a wait, by a search and by an action', async () => {
  for (const find of [
    (session: Session) => session.wait.node('Renamed'),
    ...fullOnly(
      async (session: Session) => expect(await session.getByRole('button', { name: 'Renamed' }).count()).toBe(1),
      (session: Session) => session.wait.gone('Item 199'),
      (session: Session) => session.a11y.click('Renamed'),
    ),
  ]) {
    await using session = await startIn('on');
    const program = await flatBox(session, 200);
    await signal(program, 'SIGUSR1', 'renamed');
    await find(session);
    expect((await session.a11y.tree()).at(-3)?.name).toBe('Renamed');
  }
});

test('the checking mode fails a look that differs from a whole read', async () => {
  await using session = await startIn('check');
  const program = await flatBox(session, 200);
  await session.wait.stable(patiently);
  await session.a11y.tree();
  await signal(program, 'SIGUSR1', 'renamed');
  await expect(session.a11y.tree()).rejects.toThrow(
    /differs from a whole read[^]*kept as "Item 199", and is "Renamed"/,
  );
  const log = process.env.SHOTBOX_MIRROR_LOG!;
  expect(readFileSync(log, 'utf8')).toContain('differs from a whole read');
  rmSync(log);
});

test('a mode that does not exist is refused', async () => {
  await expect(startIn('of')).rejects.toThrow('SHOTBOX_MIRROR must be on, off or check, not "of"');
});

test.each([700, ...fullOnly(8000)])(
  'one box of %d buttons is read, and follows a button that is put in its middle',
  { timeout: 240_000 },
  async (count) => {
    await using session = await startIn(count > 1000 ? 'on' : 'check');
    const program = await flatBox(session, count);
    await session.a11y.click('Item 3', patiently);
    expect(await program.output()).toContain('clicked Item 3');
    await signal(program, 'SIGUSR2', 'inserted');
    await session.wait.node('Inserted', patiently);
    const expected = Array.from({ length: count }, (_, n) => `Item ${n}`).toSpliced(count / 2, 0, 'Inserted');
    const buttons = (await session.a11y.tree(patiently)).filter(({ role }) => role === 'button');
    expect(buttons.map(({ name }) => name)).toEqual(expected);
  },
);

test.each(['5', ...fullOnly('6')])(
  'in a tree of Qt %s, refs hold and a report has only what changed',
  async (version) => {
    await using session = await Session.start({ a11y: true });
    const program = await session.spawn([systemPython, a11yFixture('qt-tree.py'), version]);
    await session.wait.node('Leaves', patiently);
    const refOf = async (name: string) => (await session.snapshot()).entries.find((entry) => entry.name === name)!.ref!;
    const leaves = await refOf('Leaves');
    await session.a11y.click('Fruit');
    const { report } = await session.keyboard.press('Right', { observe: 'changes' });
    expect(report).toContain('"Fruit 2"');
    expect(report).not.toMatch(/removed|Roots|Leaves/);
    expect(await refOf('Leaves')).toBe(leaves);
    await session.a11y.click(leaves);
    expect(await program.output()).toMatch(/clicked Leaves\n$/);
  },
);

test.each(inFull)('every page of a GTK 4 stack is read, however early the first look comes', async () => {
  await using session = await startIn('on');
  await session.spawn(['gtk4-widget-factory']);
  await session.wait.node('togglebutton', patiently);
  await session.a11y.click('Page _?2', patiently);
  expect(await session.wait.node('Inform')).toMatchObject({ role: 'button' });
});

test('the kept tree stays true while a program is worked at random', { timeout: 120_000 }, async () => {
  await using session = await startIn('check');
  await session.spawn(['featherpad']);
  await session.wait.node('File', patiently);
  expect((await monkey(session, { seed: 1, steps: 15 })).size).toBeGreaterThan(3);
});
