// A browser's date or time input is typed in part by part.
import {
  ancestorsOf,
  descendantsOf,
  describeNode,
  isDatePart,
  isoOf,
  numbersIn,
  type A11yNode,
  type DateNumbers,
  type DateUnit,
} from '@shotbox/a11y/internal';
import { quote, ShotboxError, type Deadline } from '@shotbox/core/internal';
import type { Screen } from '../screen.js';
import { waitNodeActionable } from '../target/actionable.js';
import { aimAt } from '../target/aim.js';
import type { LocatedNode } from '../target/target.js';
import { keysFor, lostKeyboard, readBack, takeKeyboard } from './field-text.js';
import { looksIso, parseIso } from './iso-date.js';
import { pressKeys } from './keyboard.js';

type Nodes = readonly A11yNode[];

const unitOf = ({ description }: A11yNode): DateUnit => description as DateUnit;
const partsOf = (nodes: Nodes, field: A11yNode): A11yNode[] => descendantsOf(nodes, field).filter(isDatePart);
const digitsIn: Partial<Record<DateUnit, number>> = { year: 4, millisecond: 3 };

/** The date input that `text` is meant for: the node, or for a whole date, the one that the node is a part of. */
export function dateInputFor(nodes: Nodes, node: A11yNode, text: string): A11yNode | undefined {
  return [node, ...(looksIso(text) ? ancestorsOf(nodes, node) : [])].find(
    (one) => one.role === 'date editor' && one.states.includes('editable') && partsOf(nodes, one).length > 0,
  );
}

function keysOfPart(unit: DateUnit, number: number | undefined): string[] {
  if (number === undefined) return [];
  // The words for it are the locale's.
  if (unit === 'period') return number === 0 ? ['Up'] : ['Up', 'Up'];
  return String(number)
    .padStart(digitsIn[unit] ?? 2, '0')
    .split('');
}

/** A part that is full may pass the focus on, so each is reached from the first. A year counts only once it is left. */
function keysOfParts(parts: Nodes, numbers: DateNumbers): string[] {
  const units = parts.filter(({ states }) => !states.includes('disabled')).map(unitOf);
  const goTo = (place: number): string[] => [...units.map(() => 'Left'), ...units.slice(0, place).map(() => 'Right')];
  return units
    .toSorted((a, b) => Number(b === 'year') - Number(a === 'year'))
    .flatMap((unit) => [...goTo(units.indexOf(unit)), 'BackSpace', ...keysOfPart(unit, numbers[unit])]);
}

/** Empty text clears it. A value that it does not take leaves it as it was. */
export async function fillDateParts(
  screen: Screen,
  located: LocatedNode,
  text: string,
  deadline: Deadline,
): Promise<A11yNode> {
  const units = partsOf(located.tree.nodes, located.node).map(unitOf);
  const numbers = text === '' ? {} : parseIso(located.node, units, text);
  const wanted = isoOf(numbers);
  const reached = await waitNodeActionable(screen, located, {}, deadline);
  const { node, tree } = reached;
  const parts = partsOf(tree.nodes, node);
  const first = parts.find(({ states }) => !states.includes('disabled')) ?? node;
  const point = aimAt(tree.nodes, first, []) ?? reached.point;
  await takeKeyboard(screen, { ...reached, node: first, point, sample: undefined }, deadline);
  const enter = async (these: DateNumbers, expected: string | undefined) => {
    await pressKeys(screen, keysOfParts(parts, these), await keysFor(screen, node), deadline);
    return readBack(screen, node, (held) => held === expected, screen.timing.longestLagMs, deadline);
  };
  const back = await enter(numbers, wanted);
  const isInvalid = text !== '' && back.nodes?.find(({ id }) => id === node.id)?.states.includes('invalid');
  if (back.held === wanted && !isInvalid) return node;
  if (back.lostTo) throw lostKeyboard(node, back);
  if (back.held === undefined)
    throw new ShotboxError('check-failed', `${describeNode(node)} went while it was typed in`);
  const { held = '' } = await enter(numbersIn(parts), node.text);
  throw new ShotboxError('check-failed', `${describeNode(node)} does not take ${wanted}`, {
    details: [
      back.held === wanted
        ? 'it marked that as invalid, as when it is out of range'
        : `it made that ${quote(back.held)}`,
      `it ${held === node.text ? 'still' : 'now'} holds ${quote(held)}`,
    ],
  });
}
