// What only some nodes are asked: their text, their value and their label.
import type { Address } from '../bus/connection.js';
import type { NodeValue } from '../model/node.js';
import { controlRoles, isImage, type Role } from '../model/roles.js';
import type { ProgramCalls } from './program-calls.js';
import { atspi, hasState, isNull, labelledBy, methods } from './protocol.js';
import type { Quirks } from './quirks.js';
import type { RawNode } from './raw-node.js';
import { embedded, wholeText } from './text.js';

/** A tree holds this many characters of each node's text. */
export const keptCharacters = 10_000;

const fieldRoles = new Set<Role>(['text', 'entry', 'password text', 'spin button', 'editbar', 'terminal']);
/** Their text is in their children when they have any. */
const leafTextRoles = new Set<Role>(['table cell', 'paragraph', 'heading', 'section', 'status bar', 'caption']);
const valueRoles = new Set<Role>(['slider', 'spin button', 'progress bar', 'level bar', 'scroll bar', 'dial']);

/** The name of the child that `holder` has selected. */
export async function readChoice(calls: ProgramCalls, holder: Address): Promise<string | undefined> {
  const chosen = await calls.ask(holder, methods.selectedChild, 0);
  return chosen && !isNull(chosen) ? calls.text(chosen, 'Accessible', 'Name') : undefined;
}

async function readValue(calls: ProgramCalls, node: Address): Promise<NodeValue | undefined> {
  const [current, minimum = 0, maximum = 0] = await Promise.all(
    ['CurrentValue', 'MinimumValue', 'MaximumValue'].map((name) => calls.number(node, 'Value', name)),
  );
  return current === undefined ? undefined : { current, minimum, maximum };
}

async function readText(calls: ProgramCalls, node: RawNode): Promise<void> {
  const long = hasState(node, 'multiLine') || node.role === 'terminal';
  const length = long ? await calls.number(node.address, 'Text', 'CharacterCount') : undefined;
  if (length === 0) node.text = '';
  else if (length !== undefined && length > keptCharacters) {
    node.textLength = length;
    node.text = (await calls.ask(node.address, methods.text, 0, keptCharacters))?.replaceAll(embedded, '');
  } else node.text = await wholeText(calls, node.address);
}

export async function readLabel(calls: ProgramCalls, node: RawNode): Promise<void> {
  const relations = (await calls.ask(node.address, methods.relations)) ?? [];
  const labels = relations.flatMap(([type, targets]) => (type === labelledBy ? targets : []));
  const names = labels.filter((label) => !isNull(label)).map((label) => calls.text(label, 'Accessible', 'Name'));
  node.label = (await Promise.all(names)).join(' ');
  if (node.label || !hasState(node, 'editable')) return;
  const attributes = (await calls.ask(node.address, methods.attributes)) ?? [];
  node.placeholder = attributes.find(([key]) => key.startsWith('placeholder'))?.[1];
}

/** Fills in `node`. `interfaces` are those that the cache listed, if it did. */
export function readDetails(
  calls: ProgramCalls,
  quirks: Quirks,
  node: RawNode,
  known: { interfaces: readonly string[] | undefined; childCount: number },
): Promise<unknown>[] {
  const { role, address } = node;
  const work: Promise<unknown>[] = [];
  // Toolkits print a warning when asked for an interface that a node lacks.
  const having = (name: string, read: () => Promise<unknown>): void => {
    const readIfListed = (listed: readonly string[] = []): unknown => listed.includes(atspi(name)) && read();
    work.push(Promise.resolve(known.interfaces ?? calls.ask(address, methods.interfaces)).then(readIfListed));
  };
  const isField = fieldRoles.has(role) || (role === 'combo box' && hasState(node, 'editable'));
  if (isField || (known.childCount === 0 && (leafTextRoles.has(role) || (role === 'label' && !node.name)))) {
    if (hasState(node, 'editable') && !known.interfaces) work.push(readText(calls, node));
    else having('Text', () => readText(calls, node));
  }
  if (valueRoles.has(role) || quirks.mayHaveValue?.(node)) {
    having('Value', async () => (node.value = await readValue(calls, address)));
  }
  const needsName = controlRoles.has(role) || isField || isImage(node) || hasState(node, 'focusable');
  if ((needsName && !quirks.ownName(node).trim()) || (role === 'combo box' && quirks.comboIsNamedForChoice)) {
    work.push(readLabel(calls, node));
  }
  return work;
}
