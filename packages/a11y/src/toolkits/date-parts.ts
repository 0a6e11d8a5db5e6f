// A browser draws a date or time input as a row of parts, in the order of its locale.
import type { NodeValue } from '../model/node.js';
import type { Role } from '../model/roles.js';

export type DateUnit = 'year' | 'month' | 'week' | 'day' | 'hour' | 'minute' | 'second' | 'millisecond' | 'period';

/** A number for each unit. `period` is 0 before noon, and 1 after. */
export type DateNumbers = Partial<Record<DateUnit, number>>;

interface Part {
  role: Role;
  name: string;
  description: string;
  text?: string;
  value?: NodeValue;
}

const byRange: Record<string, DateUnit> = { '1-31': 'day', '1-53': 'week', '0-999': 'millisecond', '1-2': 'period' };
const afternoon = /^(?:p|下午|午後|오후|م|μ\.?μ|ös|ch)/i;

export const isDatePart = ({ role }: { role: Role }): boolean => role === 'spin button' || role === 'entry';

/** Its name is in the browser's language, and its range may have been narrowed to the input's own. */
function unitOf({ role, name, value }: Part, before: Part | undefined, after: Part | undefined): DateUnit | undefined {
  const word = /^(year|month|week|day|hour|minute|second|millisecond)s?\b/i.exec(name)?.[1];
  if (word) return word.toLowerCase() as DateUnit;
  if (role === 'entry' || name.startsWith('AM/PM')) return 'period';
  const rangeOf = (of: NodeValue | undefined): string => `${of?.minimum}-${of?.maximum}`;
  const range = rangeOf(value);
  if (range === '0-59') return rangeOf(before?.value) === range ? 'second' : 'minute';
  if (/^(?:0-11|1-12|0-23|1-24)$/.test(range) && rangeOf(after?.value) === '0-59') return 'hour';
  return range === '1-12' ? 'month' : value && value.maximum >= 1000 ? 'year' : byRange[range];
}

/** The unit of each part. Undefined unless all can be told. */
export function unitsOf(parts: readonly Part[]): DateUnit[] | undefined {
  const units = parts.flatMap((part, at) => unitOf(part, parts[at - 1], parts[at + 1]) ?? []);
  return units.length > 0 && new Set(units).size === parts.length ? units : undefined;
}

/** What the parts of a clean tree show. There, each has its unit for a description, and a blank one has no text. */
export function numbersIn(parts: readonly Part[]): DateNumbers {
  const numberOf = ({ description, text, value }: Part): number | undefined =>
    description !== 'period' ? value?.current : value ? value.current - 1 : Number(afternoon.test(text!));
  return Object.fromEntries(parts.filter(({ text }) => text).map((part) => [part.description, numberOf(part)]));
}

/** As HTML writes it: `2027-03-14`, `2027-03`, `2027-W11`, `09:30` or `2027-03-14T09:30`. */
export function isoOf({ year, month, week, day, hour, minute, second, millisecond, period }: DateNumbers): string {
  const put = (before: string, number: number | undefined, digits = 2): string =>
    number === undefined ? '' : before + String(number).padStart(digits, '0');
  const date = put('', year, 4) + put('-W', week) + put('-', month) + put('-', day);
  const hours = hour !== undefined && period !== undefined ? (hour % 12) + 12 * period : hour;
  return date + put(date && 'T', hours) + put(':', minute) + put(':', second) + put('.', millisecond, 3);
}
