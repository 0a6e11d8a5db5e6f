// A field that shows a date or a time as text, as Qt's and Thunderbird's do, is given one in its own format.
import { describeNode, nodeTarget, type A11yNode, type DateNumbers } from '@shotbox/a11y/internal';
import { quote, ShotboxError, type Deadline } from '@shotbox/core/internal';
import type { Screen } from '../screen.js';
import { waitNodeActionable } from '../target/actionable.js';
import type { LocatedNode } from '../target/target.js';
import { formatsOf, readAs, slotsOf, writeAs, type DateFormat } from './date-formats.js';
import { keysFor, readBack, takeKeyboard, withClipboard } from './field-text.js';
import { parseIso } from './iso-date.js';
import { pressKeys } from './keyboard.js';
import type { Verdict } from './steps.js';

export function showsDate({ role, text }: A11yNode): boolean {
  return (role === 'spin button' || role === 'date editor') && text !== undefined && formatsOf(text).length > 0;
}

const orderOf = (format: DateFormat): string => String(slotsOf(format).map(({ unit }) => unit));

/** A date near `numbers` that no other order could mean, so that a field which takes it has this one. */
function proofOf(format: DateFormat, formats: readonly DateFormat[], numbers: DateNumbers): DateNumbers | undefined {
  const others = formats.filter((other) => orderOf(other) !== orderOf(format));
  return [{}, { day: 13 }, { day: 13, year: 2032 }]
    .map((change) => ({ ...numbers, ...change }))
    .find((date) => !others.some((other) => readAs(other, writeAs(format, date))));
}

/** A value that it does not take leaves it as it was. */
export async function fillDateText(
  screen: Screen,
  located: LocatedNode,
  text: string,
  deadline: Deadline,
): Promise<Verdict> {
  const { node } = located;
  const before = node.text!;
  const formats = formatsOf(before);
  const slots = slotsOf(formats[0]!);
  const numbers = parseIso(
    node,
    slots.map(({ unit }) => unit),
    text,
  );
  const hidesCentury = slots.some(({ unit, digits }) => unit === 'year' && digits === 2);
  if (hidesCentury && Math.floor(numbers.year! / 100) !== 20)
    throw new ShotboxError(
      'bad-input',
      `${describeNode(node)} takes two digits of a year, so it cannot be given ${numbers.year}`,
    );

  const again = { ...located, query: { name: screen.refs.refFor(nodeTarget(node)) }, fresh: false };
  let held: string | undefined = before;
  /** Typing would pass through dates that it refuses. It judges the text when the focus leaves its last part. */
  async function paste(format: DateFormat, written: string, isRight: (shown: string) => boolean): Promise<boolean> {
    await takeKeyboard(screen, await waitNodeActionable(screen, again, {}, deadline), deadline);
    const to = await keysFor(screen, node);
    const wanted = readAs(format, written);
    const hasLaterDay = (shown: string): boolean => {
      const read = readAs(format, shown);
      return (
        read?.day !== undefined && read.day > wanted!.day! && read.month === wanted!.month && read.year === wanted!.year
      );
    };
    await withClipboard(screen, written, deadline, async () => {
      await pressKeys(screen, ['ctrl+a', 'ctrl+v'], to, deadline);
      const hasTaken = (shown: string): boolean => isRight(shown) || (shown !== held && hasLaterDay(shown));
      ({ held } = await readBack(screen, node, hasTaken, screen.timing.briefLagMs, deadline));
    });
    // Qt lowers the day only when that is typed in its own part.
    const dayPlace = slotsOf(format).findIndex(({ unit }) => unit === 'day');
    if (held !== undefined && dayPlace > 0 && hasLaterDay(held)) {
      const digits = String(wanted!.day).padStart(2, '0').split('');
      await pressKeys(screen, ['Home', ...Array<string>(dayPlace).fill('Tab'), ...digits], to, deadline);
    }
    await pressKeys(screen, ['End', 'Tab'], to, deadline);
    ({ held } = await readBack(screen, node, isRight, screen.timing.briefLagMs, deadline));
    if (held !== undefined) return isRight(held);
    throw new ShotboxError('check-failed', `${describeNode(node)} went after it was given ${quote(written)}`);
  }
  const enter = (format: DateFormat, date: DateNumbers): Promise<boolean> =>
    paste(format, writeAs(format, date), (shown) => {
      const read = readAs(format, shown);
      return read !== undefined && writeAs(format, read) === writeAs(format, date);
    });

  const tried = new Set<string>();
  for (const format of formats) {
    const proof = proofOf(format, formats, numbers);
    const written = proof && writeAs(format, proof);
    if (!written || tried.has(written)) continue;
    tried.add(written);
    if (!(await enter(format, proof))) continue;
    if (written !== writeAs(format, numbers) && !(await enter(format, numbers))) break;
    return hidesCentury
      ? { outcome: 'sent', reason: `${describeNode(node)} does not show the century` }
      : { outcome: 'confirmed' };
  }
  for (const format of formats) if (held !== before) await paste(format, before, (shown) => shown === before);
  throw new ShotboxError('check-failed', `${describeNode(node)} does not take ${text}`, {
    details: [
      `it ${held === before ? 'still' : 'now'} holds ${quote(held)}; a date may also be given as it shows them`,
    ],
  });
}
