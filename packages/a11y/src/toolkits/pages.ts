// What the two engines of web pages share.
import { keptCharacters } from '../atspi/details.js';
import type { ProgramCalls } from '../atspi/program-calls.js';
import { hasState, methods } from '../atspi/protocol.js';
import { shownChildren, type RawNode } from '../atspi/raw-node.js';
import { wholeText } from '../atspi/text.js';
import { isDatePart, isoOf, numbersIn, unitsOf } from './date-parts.js';
import { setStates } from './set-states.js';

/** Such as `tag`, `xml-roles` and `text-input-type`. */
export async function attributesOf(node: RawNode, calls: ProgramCalls): Promise<Record<string, string | undefined>> {
  return Object.fromEntries((await calls.ask(node.address, methods.attributes)) ?? []);
}

/** An element or a document that is edited in place is a field, though it has the role of a container. */
export async function readEditor(node: RawNode, calls: ProgramCalls): Promise<void> {
  const isEditor = /^(?:section|paragraph|document \w+)$/.test(node.role) && hasState(node, 'editable');
  if (!isEditor || !hasState(node, 'focusable')) return;
  // An empty one holds a line break, to keep its height.
  const text = (await wholeText(calls, node.address))?.replace(/\n$/, '');
  node.text = text?.slice(0, keptCharacters);
  node.textLength = text && text.length > keptCharacters ? text.length : undefined;
  setStates(node, { multiLine: true });
}

function partsIn(node: RawNode): RawNode[] {
  return shownChildren(node).flatMap((child) => (isDatePart(child) ? [child] : partsIn(child)));
}

/** Makes a date or time input a field whose text is its ISO value, which is empty until every part is filled in. */
export function asDateField(field: RawNode): void {
  const parts = partsIn(field);
  const units = unitsOf(parts);
  const tidied = (node: RawNode): RawNode => {
    if (!isDatePart(node))
      return {
        ...node,
        hidden: node.hidden || node.role === 'static',
        children: node.children.map((child) => child && tidied(child)),
      };
    return { ...node, description: units?.[parts.indexOf(node)] ?? '', value: node.text ? node.value : undefined };
  };
  field.role = 'date editor';
  field.children = field.children.map((child) => child && tidied(child));
  if (!units) return;
  field.text = parts.every(({ text }) => text) ? isoOf(numbersIn(partsIn(field))) : '';
  setStates(field, { editable: true, focusable: true, multiLine: false });
}
