import { expect, test } from 'vitest';
import type { A11yNode } from '@shotbox/a11y/internal';
import { formatsOf, writeAs } from '../src/actions/date-formats.js';
import { parseIso } from '../src/actions/iso-date.js';

const field = { role: 'date editor', name: 'When' } as A11yNode;
const date = { year: 2027, month: 3, day: 4, hour: 3, minute: 7, second: 0, period: 1 };

test.each([
  ['12/31/26', ['03/04/27']],
  ['1/1/00', ['03/04/27', '04/03/27']],
  ['2000-01-01', ['2027-03-04']],
  ['31.12.2026 9:30 pm', ['04.03.2027 03:07 pm']],
  ['1 Dezember 2000', ['04 März 2027']],
  ['00:00:00', ['03:07:00']],
  ['12.5', []],
  ['10.2000', []],
  ['1,000,000', []],
  ['12 cm', []],
])('%s may be in the formats of %j', (shown, written) => {
  const got = new Set(formatsOf(shown).map((format) => writeAs(format, date)));
  expect([...got]).toEqual(written);
});

test.each(['2027-02-29', '2027-13-01', '2027-00-10', '0000-01-01', '2027-04-31'])('%s never comes', (text) => {
  expect(() => parseIso(field, ['day', 'month', 'year'], text)).toThrow('no such date');
});

test('nothing that is given is lost, and nothing is made up', () => {
  expect(() => parseIso(field, ['year', 'month', 'day'], '2027-03-04T10:00')).toThrow('such as 2027-03-14,');
  expect(() => parseIso(field, ['hour', 'minute'], '10:00:30')).toThrow('such as 15:30,');
  expect(() => parseIso(field, ['year', 'week'], '2027-W53')).toThrow('no such date');
  expect(parseIso(field, ['hour', 'minute', 'period'], '00:05:00')).toEqual({ hour: 12, minute: 5, period: 0 });
});
