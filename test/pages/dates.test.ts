import { expect, test } from 'vitest';
import { fullOnly, inFull } from '../support/full.js';
import { systemPython } from '../support/scratch.js';
import { launched } from './launch.js';

const table = [
  ['American', '2027-03-04', '2027-03-04 00:00'],
  ...fullOnly(
    ['British', '2027-03-04', '2027-03-04 00:00'],
    ['Stamp', '2027-03-04T15:07', '2027-03-04 15:07'],
    ['Born', '1985-09-01', '1985-09-01 00:00'],
  ),
];

test('the date fields of Qt take ISO dates, in any order', async () => {
  const agent = await launched(`${systemPython} dates.py 5`);
  const valueOf = async (name: string) =>
    [...(await agent.call('logs')).text.matchAll(new RegExp(`^${name} (.*)`, 'gm'))].at(-1)?.[1];
  expect(await agent.refusal('type', { name: 'American', text: '1985-03-04' })).toContain('two digits of a year');
  expect(await valueOf('American')).toBeUndefined();
  for (const [name, text, held] of table) {
    await agent.call('type', { name, text });
    expect(await valueOf(name!)).toBe(held);
  }
});

test.each(inFull)('a date past the maximum of a field changes nothing', async () => {
  const agent = await launched(`${systemPython} dates.py 6`);
  expect(await agent.refusal('type', { name: 'Born', text: '2027-03-04' })).toContain('still holds "February 3, 2011"');
  expect((await agent.call('logs')).text).not.toContain('Born');
});
