// A date spin button tells only what it shows, such as `3/4/27 9:30 AM`. These are the formats that could give that.
import type { DateNumbers, DateUnit } from '@shotbox/a11y/internal';

/** `names` are the words for its values, from the least. */
interface Slot {
  unit: DateUnit;
  digits: number;
  names?: readonly string[];
}

/** Its slots, with the marks between them. */
export type DateFormat = readonly (Slot | string)[];

const orders: readonly (readonly DateUnit[])[] = [
  ['month', 'day', 'year'],
  ['day', 'month', 'year'],
  ['year', 'month', 'day'],
  ['month', 'year'],
  ['year', 'month'],
  [],
];
const ranges: Partial<Record<DateUnit, [number, number]>> = {
  month: [1, 12],
  day: [1, 31],
  hour: [0, 23],
  minute: [0, 59],
  second: [0, 59],
};
const languages = ['en', 'de', 'fr', 'es', 'it', 'pt', 'nl', 'sv', 'da', 'pl', 'cs', 'ru', 'tr'];
const token = /(\d+|\p{sc=Latin}+|\p{sc=Cyrillic}+)/u;
const clock = /(\d\d?):(\d\d)(?::(\d\d))?(?:(\s?)([ap]m))?$/i;

/** Each list of months that has this word. */
function monthNames(word: string): string[][] {
  const lists = languages.flatMap((language) =>
    (['short', 'long'] as const).map((month) => {
      const format = new Intl.DateTimeFormat(language, { day: 'numeric', month, timeZone: 'UTC' });
      return Array.from({ length: 12 }, (_, at) =>
        format
          .formatToParts(Date.UTC(2000, at))
          .find(({ type }) => type === 'month')!
          .value.replace('.', ''),
      );
    }),
  );
  return lists.filter((names) => names.includes(word));
}

function slotsFor(unit: DateUnit, shown: string): Slot[] {
  if (!/\d/.test(shown)) return unit === 'month' ? monthNames(shown).map((names) => ({ unit, digits: 0, names })) : [];
  const fits = unit === 'year' ? shown.length === 2 || shown.length === 4 : shown.length <= 2;
  return fits ? [{ unit, digits: Math.max(2, shown.length) }] : [];
}

function timeFormat([, , , second, gap = '', period]: RegExpExecArray): DateFormat {
  const slot = (unit: DateUnit): Slot => ({ unit, digits: 2 });
  const names = period === period?.toLowerCase() ? ['am', 'pm'] : ['AM', 'PM'];
  return [
    slot('hour'),
    ':',
    slot('minute'),
    ...(second ? [':', slot('second')] : []),
    ...(period ? [gap, { unit: 'period', digits: 0, names } as const] : []),
  ];
}

/** Empty for text that is no date or time. */
export function formatsOf(shown: string): DateFormat[] {
  const time = clock.exec(shown);
  // Marks are at the even places.
  const pieces = shown.slice(0, time?.index).split(token);
  const isNumber = pieces.length === 5 && !/[/-]|\p{L}/u.test(shown);
  return orders
    .filter(({ length }) => 2 * length + 1 === pieces.length && (length > 0 || time) && !isNumber)
    .flatMap((order) =>
      pieces.reduce<DateFormat[]>(
        (starts, piece, at) =>
          (at % 2 === 0 ? [piece] : slotsFor(order[at >> 1]!, piece)).flatMap((next) =>
            starts.map((start) => [...start, next]),
          ),
        [[]],
      ),
    )
    .map((format) => [...format, ...(time ? timeFormat(time) : [])])
    .filter((format) => readAs(format, shown));
}

export const slotsOf = (format: DateFormat): Slot[] => format.filter((piece) => typeof piece !== 'string');

const firstValue = (unit: DateUnit): number => (unit === 'month' ? 1 : 0);

export function writeAs(format: DateFormat, numbers: DateNumbers): string {
  const write = ({ unit, digits, names }: Slot): string =>
    names?.[numbers[unit]! - firstValue(unit)] ?? String(numbers[unit]).padStart(digits, '0').slice(-digits);
  return format.map((piece) => (typeof piece === 'string' ? piece : write(piece))).join('');
}

/** Undefined when the text cannot be in this format. A year of two digits stays so. */
export function readAs(format: DateFormat, text: string): DateNumbers | undefined {
  const words = text.split(token).filter((_, at) => at % 2 === 1);
  const slots = slotsOf(format);
  const numbers: DateNumbers = {};
  for (const [at, { unit, names }] of slots.entries()) {
    const number = names ? names.indexOf(words[at] ?? '') + firstValue(unit) : Number(words[at]);
    const [least, most] = ranges[unit] ?? [0, Infinity];
    if (!(number >= least && number <= most)) return undefined;
    numbers[unit] = number;
  }
  return words.length === slots.length ? numbers : undefined;
}
