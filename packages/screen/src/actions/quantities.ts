// A number with a unit, for a spin button that shows one. Its program may take a length in any unit, and show it in its own.
import { describeNode, type A11yNode } from '@shotbox/a11y/internal';
import { quote, ShotboxError, type Deadline } from '@shotbox/core/internal';
import type { Screen } from '../screen.js';
import type { LocatedNode } from '../target/target.js';
import { readBack } from './field-text.js';
import { fillNode } from './fill.js';
import { pressKeys } from './keyboard.js';
import { withDecimalMarkOf } from './numbers.js';

interface Quantity {
  /** With a point for its decimal mark. */
  digits: string;
  unit: string;
}

const inch = 25.4;
const millimetres = new Map(Object.entries({ mm: 1, cm: 10, m: 1000, in: inch, pt: inch / 72, pc: inch / 6 }));

export function quantityOf(text: string | undefined): Quantity | undefined {
  const [, digits, unit] = /^\s*([+-]?(?:\d+[.,]?\d*|\.\d+))\s*([^\d\s.,]+)\s*$/.exec(text ?? '') ?? [];
  if (!digits || !unit) return undefined;
  return { digits: digits.replace(',', '.'), unit: /^(?:["″”]|inch(?:es)?)$/i.test(unit) ? 'in' : unit };
}

/** `value` less its unit, if that is the one that the spin button shows. */
export function withoutOwnUnit(node: A11yNode, value: string): string {
  const given = quantityOf(value);
  return given && given.unit === quantityOf(node.text)?.unit ? given.digits : value;
}

/** Whether `value` is a length, and the spin button shows one in another unit. */
export function isOtherLength(node: A11yNode, value: string): boolean {
  const [given = '', own = ''] = [value, node.text].map((text) => quantityOf(text)?.unit);
  return node.role === 'spin button' && given !== own && millimetres.has(given) && millimetres.has(own);
}

/** Whether `held` is the length `wanted`, rounded or cut to its digits. */
export function showsLength(held: string, wanted: string): boolean {
  const [shown, given] = [quantityOf(held), quantityOf(wanted)];
  const [shownMm, givenMm] = [shown, given].map((quantity) => millimetres.get(quantity?.unit ?? ''));
  if (!shown || !given || !shownMm || !givenMm) return false;
  const lastDigit = 10 ** -(shown.digits.split('.')[1]?.length ?? 0);
  return Math.abs(Number(shown.digits) - (Number(given.digits) * givenMm) / shownMm) < 0.999 * lastDigit;
}

/** Types a length with its unit, and returns what the spin button has made of it. `again` finds the same node anew. */
export async function typeLength(
  screen: Screen,
  located: LocatedNode,
  value: string,
  again: () => LocatedNode,
  deadline: Deadline,
): Promise<string> {
  const { node } = located;
  const { digits, unit } = quantityOf(value)!;
  const isRight = (held: string): boolean => showsLength(held, value);
  const enter = async (field: LocatedNode, text: string): Promise<void> => {
    await fillNode(screen, field, text, deadline);
    await pressKeys(screen, ['Tab'], {}, deadline);
  };
  const wasTaken = await enter(located, withDecimalMarkOf(node, digits) + (unit === 'in' ? '"' : ` ${unit}`)).then(
    () => true,
    (error: unknown) => (ShotboxError.from(error).code === 'check-failed' ? false : Promise.reject(error as Error)),
  );
  const { held } = await readBack(screen, node, isRight, wasTaken ? screen.timing.roundingMs : 0, deadline);
  if (held !== undefined && isRight(held)) return held;
  // A wrong length must not be left in it.
  await enter(again(), node.text!);
  const details = [`it made ${quote(held ?? '')} of that, and holds ${quote(node.text!)} again`];
  throw new ShotboxError('check-failed', `${describeNode(node)} does not take ${quote(value)}`, { details });
}
