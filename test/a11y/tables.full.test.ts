import { describe, expect, test } from 'vitest';
import { Session } from 'shotbox';
import { a11yFixture } from '../support/accessible-desktop.js';
import { systemPython } from '../support/scratch.js';
import { patiently } from './programs.js';

describe.each(['gtk3', 'qt5'])('a table in %s', (toolkit) => {
  const command = (rows: number) => [systemPython, a11yFixture('table.py'), toolkit, String(rows)];

  test('is scrolled to a row far down, and back', async () => {
    await using session = await Session.start({ a11y: true });
    const table = await session.spawn(command(150));
    for (const row of [131, 20]) {
      await session.getByRole('cell', { name: `Price ${row}` }).click({ double: true, ...patiently });
      await expect.poll(() => table.output()).toContain(`opened ${row}`);
    }
  });

  test('is read only where it is in view, when it is huge', async () => {
    await using session = await Session.start({ a11y: true });
    await session.spawn(command(20_000));
    await session.wait.node('Price 3', patiently);
    const nodes = await session.a11y.tree(patiently);
    expect(nodes.find(({ totalChildren }) => totalChildren)?.totalChildren).toBeGreaterThanOrEqual(40_000);
    expect(nodes.find(({ name }) => name === 'Price 3')).toMatchObject({
      cell: { row: 3, column: 1 },
      visibility: 'in-view',
    });
    expect(nodes.length).toBeLessThan(100);
  });
});
