// A whole job in a large program takes few characters, and each reply has the name that the next call needs.
import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { a11yFixture } from '../support/accessible-desktop.js';
import { tempDir } from '../support/scratch.js';
import { connect } from './agent.js';

function sheet(rows: (string | number)[][]) {
  const cell = (value: string | number) =>
    typeof value === 'number'
      ? `<table:table-cell office:value-type="float" office:value="${value}"/>`
      : `<table:table-cell office:value-type="string"><text:p>${value}</text:p></table:table-cell>`;
  const spaces = ['office', 'table', 'text'].map(
    (name) => `xmlns:${name}="urn:oasis:names:tc:opendocument:xmlns:${name}:1.0"`,
  );
  return `<?xml version="1.0"?>
    <office:document ${spaces.join(' ')} office:version="1.2" office:mimetype="application/vnd.oasis.opendocument.spreadsheet">
    <office:body><office:spreadsheet><table:table table:name="orders">
    ${rows.map((row) => `<table:table-row>${row.map(cell).join('')}</table:table-row>`).join('')}
    </table:table></office:spreadsheet></office:body></office:document>`;
}

test('a pivot table is made in under 8,000 characters', { timeout: 120_000 }, async () => {
  const seed = tempDir();
  cpSync(a11yFixture('libreoffice-home'), seed, { recursive: true });
  const orders = Array.from({ length: 18 }, (_, row) => [70_100 + (row % 5), ['Nut', 'Bolt'][row % 2]!, 1 + row]);
  writeFileSync(join(seed, 'orders.fods'), sheet([['Order', 'Part', 'Amount'], ...orders]));
  await using agent = await connect(['--seed', seed], { more: 'calc = soffice --norestore --nologo orders.fods\n' });
  const replies: string[] = [];
  const call = async (tool: string, args: object, ...needs: string[]) => {
    for (const name of needs) expect(replies.join('\n')).toContain(`"${name}"`);
    replies.push((await agent.call(tool, args)).text);
    return replies.at(-1)!;
  };

  await call('launch', { program: 'calc' });
  expect(await call('menu', { path: ['Insert', 'Pivot Table...'] }, 'Insert')).toContain('(selected: A1:C19)');
  await call('click', { name: 'OK' }, 'OK');
  await call('drag', { name: 'Order', to: { name: 'Data Fields:', role: 'tree table' } }, 'Order', 'Data Fields:');
  await call('click', { name: 'Sum - Order', double: true }, 'Sum - Order');
  await call('click', { name: 'Count' }, 'Count');
  await call('click', { name: 'OK' });
  expect(await call('click', { name: 'OK' })).toMatch(/"A1" @e\d+ = "Count - Order"[^]*"A2" @e\d+ = "18"/);
  await call('key', { keys: 'ctrl+s' });
  expect(replies.join('').length).toBeLessThan(8000);
});

test('bars that follow a click on a cell are right for the next look, and never told of a click late', async () => {
  const seed = tempDir();
  cpSync(a11yFixture('libreoffice-home'), seed, { recursive: true });
  writeFileSync(join(seed, 'three.fods'), sheet([[11], [22], [33]]));
  await using agent = await connect(['--seed', seed], { more: 'calc = soffice --norestore --nologo three.fods\n' });
  const click = async (name: string) => (await agent.call('click', { name })).text;
  await agent.call('launch', { program: 'calc', wait_for: 'A3' });
  await click('Bold');

  expect(await click('A2')).toContain('follow in a moment');
  expect((await agent.call('snapshot', { find: 'Sum:' })).text).toContain('Sum: 22');
  // On a slow machine the bars catch up in time, and the old sum is rightly given as what was.
  expect(await click('A3')).not.toMatch(/(?<!was )"Average: 22|"Bold"/);
  await click('A1');
  expect((await agent.call('snapshot', { find: '^Bold$' })).text).toContain('[checked]');
  await click('A2');
  expect(await click('Bold')).not.toContain('Not confirmed');
  expect((await agent.call('snapshot', { find: '^Bold$' })).text).toContain('[checked]');
});
