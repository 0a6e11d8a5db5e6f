// Dates and times are given as HTML and ISO 8601 write them, whatever a field shows.
import { describeNode, isoOf, type A11yNode, type DateNumbers, type DateUnit } from '@shotbox/a11y/internal';
import { quote, ShotboxError } from '@shotbox/core/internal';

const datePattern = /(?<year>\d{4})-(?:W(?<week>\d\d)|(?<month>\d\d)(?:-(?<day>\d\d))?)/;
const timePattern = /(?<hour>\d\d?):(?<minute>\d\d)(?::(?<second>\d\d)(?:\.(?<millisecond>\d{3}))?)?/;
const isoPattern = new RegExp(`^(?:${datePattern.source}(?:[T ](?=\\d)|$))?(?:${timePattern.source})?$`);

const example: DateNumbers = {
  year: 2027,
  month: 3,
  week: 11,
  day: 14,
  hour: 15,
  minute: 30,
  second: 0,
  millisecond: 0,
};

/** Whether it has the shape of a date, a time or both. It may still be one that never comes. */
export const looksIso = (text: string): boolean => text !== '' && isoPattern.test(text.trim());

function exists({ year = 2000, month = 1, week = 1, day = 1, hour = 0, minute = 0, second = 0 }: DateNumbers): boolean {
  const dayAt = (inMonth: number, number: number): Date =>
    new Date(new Date(0).setUTCFullYear(year, inMonth - 1, number));
  const weeks = [dayAt(1, 1), dayAt(12, 31)].some((end) => end.getUTCDay() === 4) ? 53 : 52;
  const isDate = year > 0 && dayAt(month, day).getUTCMonth() === month - 1 && week > 0 && week <= weeks;
  return isDate && hour < 24 && minute < 60 && second < 60;
}

/** The number for each of a field's units. Seconds may be left out, and nothing that is given may be lost. */
export function parseIso(field: A11yNode, units: readonly DateUnit[], text: string): DateNumbers {
  const groups = Object.entries(isoPattern.exec(text.trim())?.groups ?? {});
  const given: DateNumbers = Object.fromEntries(
    groups.flatMap(([unit, digits]) => (digits ? [[unit, Number(digits)]] : [])),
  );
  for (const unit of ['second', 'millisecond'] as const) {
    if (units.includes(unit)) given[unit] ??= 0;
    else if (given[unit] === 0) delete given[unit];
  }
  const needed = units.filter((unit) => unit !== 'period');
  if (Object.keys(given).length !== needed.length || needed.some((unit) => given[unit] === undefined)) {
    const like = isoOf(Object.fromEntries(needed.map((unit) => [unit, example[unit]])));
    throw new ShotboxError('bad-input', `${describeNode(field)} takes a value such as ${like}, not ${quote(text)}`);
  }
  if (!exists(given)) throw new ShotboxError('bad-input', `there is no such date or time as ${quote(text)}`);
  if (!units.includes('period')) return given;
  return { ...given, hour: given.hour! % 12 || 12, period: Number(given.hour! >= 12) };
}

/** A month or week input that is drawn as a plain entry would take any text. Says whether the field is one. */
export function checkPlainDate(field: A11yNode, text: string): boolean {
  const { role, description } = field;
  if (role !== 'date editor' || (description !== 'month' && description !== 'week')) return false;
  if (text !== '') parseIso(field, ['year', description], text);
  return true;
}
