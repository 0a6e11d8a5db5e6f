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

async function buttonsOf(session: Session) {
  return (await session.a11y.tree(patiently)).filter(({ role }) => role === 'button').map(({ name }) => name);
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
  // Places are asked again for a second after a look has found something drawn.
  await session.wait.stable(1100, patiently);
  await askedInLook();
  expect(await askedInLook()).toEqual([]);

  const before = (await program.output()).length;
  process.kill(program.pid, 'SIGUSR1');
  await expect.poll(async () => (await session.a11y.tree()).map(({ name }) => name)).toContain('Pears');
  const asked = new Set((await program.output()).slice(before).match(/\/leaf\w+/g));
  expect(asked).toContain('/leafrow');
  expect(asked.size).toBeLessThan(10);

  // Nor does a stop make it forget them.
  await session.wait.stable(patiently);
  const beforeStop = (await program.output()).length;
  process.kill(program.pid, 'SIGSTOP');
  expect((await session.a11y.tree()).unread).toMatchObject([{ reason: 'is stopped' }]);
  process.kill(program.pid, 'SIGCONT');
  expect(await buttonsOf(session)).toHaveLength(301);
  expect(new Set((await program.output()).slice(beforeStop).match(/\/leaf\w+/g)).size).toBeLessThan(10);
});

test.each(inFull)('a program that stalls in its first read is asked nothing twice', async () => {
  await using session = await startIn('on');
  const program = await session.spawn([systemPython, a11yFixture('faulty-program.py'), 'counts', 'stalls']);
  await expect.poll(() => program.output(), { timeout: 60_000 }).toContain('registered');
  await session.wait.stable(patiently);
  expect((await session.a11y.tree()).unread).toMatchObject([{ reason: 'is stopped' }]);
  expect((await session.a11y.tree()).unread).toHaveLength(1);
  process.kill(program.pid, 'SIGCONT');
  expect(await buttonsOf(session)).toHaveLength(301);
  expect((await program.output()).match(/leaf7 GetRole/g)).toHaveLength(1);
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
    expect((await buttonsOf(session)).at(-1)).toBe('Renamed');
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
  'one box of %d buttons is read, and follows buttons that come and go in its middle',
  { timeout: 240_000 },
  async (count) => {
    await using session = await startIn(count > 1000 ? 'on' : 'check');
    const program = await flatBox(session, count);
    await session.a11y.click('Item 3', patiently);
    expect(await program.output()).toContain('clicked Item 3');
    await signal(program, 'SIGUSR2', 'inserted');
    await session.wait.node('Inserted', patiently);
    const expected = Array.from({ length: count }, (_, n) => `Item ${n}`).toSpliced(count / 2, 0, 'Inserted');
    expect(await buttonsOf(session)).toEqual(expected);
    await signal(program, 'SIGHUP', 'replaced');
    await session.wait.node('Replacement', patiently);
    expect(await buttonsOf(session)).toEqual(expected.with(333, 'Replacement'));
  },
);

test.each(inFull)('with nothing kept, a long list is not sampled either', async () => {
  await using session = await startIn('off');
  await signal(await flatBox(session, 700), 'SIGWINCH', 'swapped');
  expect((await buttonsOf(session)).slice(301, 303)).toEqual(['Item 302', 'Item 301']);
});

test.each(['5', ...fullOnly('6')])(
  'in a tree of Qt %s, refs hold and a report has only what changed',
  async (version) => {
    await using session = await Session.start({ a11y: true });
    const program = await session.spawn([systemPython, a11yFixture('qt-tree.py'), version]);
    await session.wait.node('Leaves', patiently);
    /** Of the row's second cell, which says the same in other rows. */
    const refIn = async (row: string) => {
      const { entries } = await session.snapshot();
      return entries[entries.findIndex(({ name }) => name === row) + 1]!.ref!;
    };
    const press = async (key: string) => (await session.keyboard.press(key, { observe: 'changes' })).observation;
    const leaves = await refIn('Leaves');
    const opened = await press('F3');
    expect(opened).toContain('"Fruit 2"');
    expect(opened).not.toMatch(/removed|Roots|Leaves/);
    const gone = [await refIn('Fruit 1')];
    expect(await press('F3')).not.toContain('Leaves');
    gone.push(await refIn('Roots 1'));
    const stays = await refIn('Roots 2');
    await session.a11y.click('Roots 1');
    expect(await press('F1')).not.toMatch(/added|Leaves|Fruit/);
    await press('F2');
    for (const ref of gone) await expect(session.a11y.click(ref)).rejects.toMatchObject({ code: 'stale-ref' });
    for (const ref of [leaves, stays]) await session.a11y.click(ref);
    expect((await program.output()).match(/(?<=clicked ).*/g)).toEqual(['Roots 1', 'Leaves', 'Roots 2']);
  },
);

test('widgets that Qt moves or resizes with no event and no pixel of their own are followed', async () => {
  await using session = await startIn('check');
  await session.spawn([systemPython, a11yFixture('qt-docks.py')]);
  await session.wait.node('Button 6', patiently);
  for (const n of [3, 0]) {
    await session.getByRole('page tab', { name: `Dock ${n}` }).click();
    const shown = (await session.a11y.tree()).filter(
      ({ name, visibleBounds }) => visibleBounds && name.startsWith('Button'),
    );
    expect(shown.map(({ name }) => name)).toEqual([`Button ${n}`]);
  }
  await session.keyboard.press('F1');
  await session.wait.node('1000');
});

test.each(inFull)('every page of a GTK 4 stack is read, however early the first look comes', async () => {
  await using session = await startIn('on');
  await session.spawn(['gtk4-widget-factory']);
  await session.wait.node('togglebutton', patiently);
  await session.a11y.click('Page _?2', patiently);
  await session.wait.node('Inform');
  expect(await buttonsOf(session)).toContainEqual(expect.stringMatching(/Inform$/));
});

test('the kept tree stays true while a program is worked at random', { timeout: 120_000 }, async () => {
  await using session = await startIn('check');
  await session.spawn(['featherpad']);
  await session.wait.node('File', patiently);
  expect((await monkey(session, { seed: 1, steps: 15 })).size).toBeGreaterThan(3);
});
