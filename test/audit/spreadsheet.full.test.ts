import { Session } from 'shotbox';
import { expect, test } from 'vitest';

test("a snapshot of Calc has the cells that hold something, and a cell's ref lasts", async () => {
  await using session = await Session.start({ a11y: true });
  await session.spawn(['soffice', '--calc', '--norestore', '--nologo']);
  await session.a11y.fill('B2', '12', { role: 'cell', timeoutMs: 100_000 });
  const cells = async () => (await session.snapshot()).entries.filter(({ role }) => role === 'table cell');
  const [filled, ...others] = await cells();
  expect([filled?.name, filled?.value, others.map(({ states }) => states)]).toEqual(['B2', '12', [['focused']]]);
  await session.a11y.fill(filled!.ref!, '30');
  expect((await cells())[0]).toMatchObject({ ref: filled!.ref, value: '30' });
});
