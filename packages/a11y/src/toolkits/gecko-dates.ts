// Gecko's three kinds of date field: a page's in parts, a page's as plain text, and a drop-down in a program's own window.
import type { ProgramCalls } from '../atspi/program-calls.js';
import { hasState } from '../atspi/protocol.js';
import type { RawNode } from '../atspi/raw-node.js';
import { isDatePart } from './date-parts.js';
import { asDateField, attributesOf } from './pages.js';
import { setStates } from './set-states.js';

/** Each is named as Chromium does, so that "Year" still means a form's own field. A blank one shows a placeholder. */
export async function fixDateParts(field: RawNode, calls: ProgramCalls): Promise<void> {
  const fixed = async (part: RawNode): Promise<RawNode> => {
    const name = `${part.name} ${field.name}`.trim();
    if (part.role === 'entry') return { ...part, name, text: part.text === '--' ? '' : part.text };
    if (!isDatePart(part)) return { ...part, name };
    // Its value is not kept up to date.
    const current = Number(part.text || NaN);
    const [minimum = 0, maximum = 0] = await Promise.all(
      ['MinimumValue', 'MaximumValue'].map((end) => calls.number(part.address, 'Value', end)),
    );
    return { ...part, name, text: Number.isNaN(current) ? '' : part.text, value: { current, minimum, maximum } };
  };
  field.children = await Promise.all(field.children.map(async (part) => part && fixed(part)));
  asDateField(field);
}

/** It draws a month or a week as a plain entry. */
export async function fixPlainDate(entry: RawNode, calls: ProgramCalls): Promise<void> {
  const type = (await attributesOf(entry, calls))['text-input-type'];
  if (type === 'month' || type === 'week') Object.assign(entry, { role: 'date editor', description: type });
}

/** Its entry reads what is typed in the locale's order, and makes some date of anything. Says whether it was one. */
export async function fixDatePicker(combo: RawNode, calls: ProgramCalls, parent?: RawNode): Promise<boolean> {
  const entry = combo.children.find((child) => child?.role === 'entry');
  const kind = entry && /\b(date|time)picker/.exec((await attributesOf(combo, calls)).class ?? '')?.[1];
  if (!entry || !kind) return false;
  const label = combo.label || (parent?.name && (kind === 'date' ? parent.name : `${parent.name} time`));
  const children = combo.children.map((child) => (child === entry ? { ...entry, hidden: true } : child));
  Object.assign(combo, { role: 'date editor', text: entry.text, extents: entry.extents, label, children });
  setStates(combo, { editable: true, expandable: false, focused: hasState(entry, 'focused') });
  return true;
}
