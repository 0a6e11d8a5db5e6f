// LibreOffice hides each GtkComboBox, empties it, and draws a box of its own round it: a field, a button, and a list in
// a window apart. The hidden one keeps the label and the help, and only the list knows the choice.
import { readLabel } from '../atspi/details.js';
import type { ProgramCalls } from '../atspi/program-calls.js';
import { desktop, hasState, isNull, methods, type StateSet } from '../atspi/protocol.js';
import type { RawNode } from '../atspi/raw-node.js';
import type { Address } from '../bus/connection.js';
import { roles } from '../model/roles.js';
import { withStates } from './libreoffice-edits.js';

interface Parts {
  /** Hidden unless it takes text. */
  field: RawNode;
  original: RawNode;
  button: RawNode;
}

/** From its window down to the list: an overlay, a scroll pane and the table. */
const listDepth = 3;
const maxRemembered = 500;

function partsOf({ role, children }: RawNode): Parts | undefined {
  if (role !== 'filler' || children.length !== 3) return undefined;
  const [field, original, button] = (['text', 'combo box', 'toggle button'] as const).map((wanted) =>
    children.find((child) => child?.role === wanted),
  );
  return field && original?.hidden && button ? { field, original, button } : undefined;
}

/** A button that is pressed in has its list open. */
function statesOf(button: RawNode): StateSet {
  return withStates(button, { checked: false, pressed: false, expanded: hasState(button, 'checked') });
}

async function tableIn(calls: ProgramCalls, node: Address, levels: number): Promise<Address | undefined> {
  if (roles[(await calls.ask(node, methods.role)) ?? 0] === 'table') return node;
  const first = levels > 0 ? await calls.ask(node, methods.childAt, 0) : undefined;
  return first && !isNull(first) ? tableIn(calls, first, levels - 1) : undefined;
}

/** The list that is open now, in the program that has this bus name. */
async function openList(calls: ProgramCalls, bus: string): Promise<Address | undefined> {
  for (const window of (await calls.ask([bus, desktop[1]], methods.children)) ?? []) {
    const attributes = (await calls.ask(window, methods.attributes)) ?? [];
    const isList = attributes.some(([key, value]) => key === 'window-type' && value === 'combo');
    const table = isList && (await tableIn(calls, window, listDepth));
    if (table) return table;
  }
  return undefined;
}

/** A row with an icon is a nameless cell that holds the icon and the words. Undefined when no row is selected. */
async function selectedWords(calls: ProgramCalls, list: Address): Promise<string | undefined> {
  const cell = await calls.ask(list, methods.selectedChild, 0);
  if (!cell || isNull(cell)) return undefined;
  const cells = [cell, ...((await calls.ask(cell, methods.children)) ?? [])];
  return (await Promise.all(cells.map((one) => calls.text(one, 'Accessible', 'Name')))).find(Boolean);
}

/** One program's drop-downs. */
export class DropDowns {
  /** By the id of its button. Nothing leads to a list while it is closed, but it still answers. */
  readonly #lists = new Map<string, Address>();

  /** Makes one combo box of the parts, if `box` has them. It has no text while its choice is only drawn. */
  async join(box: RawNode, calls: ProgramCalls): Promise<void> {
    const parts = partsOf(box);
    if (!parts) return;
    const { field, button } = parts;
    const original = { ...parts.original };
    await readLabel(calls, original);
    const combo = {
      role: 'combo box',
      label: original.label || original.name || field.name,
      description: original.description || box.description || field.description,
      states: statesOf(button),
    } as const;
    if (field.hidden) {
      const joined = { ...button, ...combo, text: await this.#choice(button, calls), children: [] };
      Object.assign(box, { name: '', description: '' });
      box.children = box.children.map((child) => (child === button ? joined : undefined));
    } else {
      Object.assign(box, combo, { label: combo.label || box.name });
      const bare = { ...field, name: '', label: '', description: '' };
      box.children = box.children.map((child) => (child === field ? bare : undefined));
    }
  }

  async #choice(button: RawNode, calls: ProgramCalls): Promise<string | undefined> {
    if (!hasState(button, 'checked')) {
      const list = this.#lists.get(button.id);
      return list && selectedWords(calls, list);
    }
    const list = await openList(calls, button.address[0]);
    const states = await calls.ask(button.address, methods.states);
    if (list && states && hasState({ states }, 'checked')) {
      this.#lists.delete(button.id);
      this.#lists.set(button.id, list);
      if (this.#lists.size > maxRemembered) this.#lists.delete(this.#lists.keys().next().value!);
    }
    // The selection of an open list follows the pointer.
    return undefined;
  }
}

/** A colour is picked from a button that is named for the colour that it has, and that has a label besides. */
export async function joinPicker(button: RawNode, calls: ProgramCalls): Promise<void> {
  if (button.role !== 'toggle button' || !button.name || hasState(button, 'expandable')) return;
  const labelled = { ...button };
  await readLabel(calls, labelled);
  if (!labelled.label || labelled.label === button.name) return;
  Object.assign(button, { role: 'combo box', label: labelled.label, text: button.name, states: statesOf(button) });
}
