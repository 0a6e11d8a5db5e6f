// What a look says of things that a tree leaves out.
import { expect, test } from 'vitest';
import { Session, type SessionOptions } from 'shotbox';
import { a11yFixture } from '../support/accessible-desktop.js';
import { forms, patiently } from './programs.js';

type Toolkit = Exclude<keyof typeof forms, 'slint'>;

const briefly = { timeoutMs: 1500 };
const notGone = /could not tell|did not go/;

async function open(toolkit: Toolkit, parts: string[], options: SessionOptions): Promise<Session> {
  const session = await Session.start({ a11y: true, ...options });
  const [python, , version] = forms[toolkit];
  await session.spawn([
    python!,
    a11yFixture('unseen.py'),
    `${toolkit.startsWith('qt') ? 'qt' : 'gtk'}${version}`,
    ...parts,
  ]);
  await session.wait.node('Dismiss', patiently);
  await session.wait.idle(patiently);
  return session;
}

/** Among a long text, a long list and a canvas. */
export function absenceSuite(toolkit: Toolkit, options: SessionOptions = {}): void {
  test('what was not read is not said to be absent, and the rest still is', async () => {
    await using session = await open(toolkit, ['text', 'rows', 'canvas'], options);
    const couldNotTell = { code: 'unreadable', message: expect.stringContaining('could not tell') };

    expect(await session.wait.node('THE END', patiently)).toMatchObject({ role: 'text' });
    expect(await session.getByText('THE END').count(patiently)).toBe(1);
    expect((await session.snapshot({ find: 'THE END', ...patiently })).text).toMatch(/text .*THE END" at character/);

    await expect(session.wait.gone('Row 14000', briefly)).rejects.toThrow(/could not tell[^]*only those in view/);
    await expect(session.getByText('Row 14000').count(patiently)).rejects.toMatchObject(couldNotTell);
    await expect(session.getByRole('cell|list item').count(patiently)).rejects.toMatchObject(couldNotTell);
    expect((await session.snapshot({ find: 'Row 14000', ...patiently })).text).toContain('could not tell');

    await expect(session.getByText('Painted words').count(patiently)).rejects.toThrow('"Painted words" is drawn there');

    // None of them is a reason to doubt what cannot be in it, or was seen beside it.
    expect(await session.getByRole('button').count(patiently)).toBe(1);
    expect(await session.getByRole('dialog').count(patiently)).toBe(0);
    expect(await session.getByRole('button', { name: 'Never there' }).count(patiently)).toBe(0);
    await session.getByRole('button', { name: 'Dismiss' }).click(patiently);
    await session.wait.gone('Working', patiently);
    await session.wait.gone('Row 2', patiently);
    expect(await session.getByText('Dismiss').count(patiently)).toBe(0);

    // A row that has only scrolled away has not gone.
    await session.getByText('Row 1').scroll({ dy: 15, ...patiently });
    await session.wait.idle(patiently);
    await expect(session.getByText('Row 1').count(patiently)).rejects.toMatchObject(couldNotTell);
  });
}

export function shortListSuite(toolkit: Toolkit): void {
  test('a list that is short enough is read to its end', async () => {
    await using session = await open(toolkit, ['some'], {});
    expect(await session.getByText('Row 28').count(patiently)).toBe(1);
    expect(await session.getByText('Row 2999').count(patiently)).toBe(0);
    await session.wait.gone('Never there', patiently);
  });
}

export function tooltipSuite(toolkit: Toolkit, options: SessionOptions = {}): void {
  test('a tooltip has not gone while it shows', async () => {
    await using session = await open(toolkit, ['canvas'], options);
    await session.a11y.hover('Dismiss', patiently);
    await session.wait.text('notice away', patiently);
    await expect(session.wait.gone('Sends the notice away', briefly)).rejects.toThrow(notGone);
    await expect(session.getByRole('tooltip').waitFor({ state: 'gone', ...briefly })).rejects.toThrow(notGone);
    await session.wait.gone('Never there', patiently);
    await session.mouse.park();
    await session.wait.gone('Sends the notice away', patiently);
  });
}
