// The control that a label stands for.
import { ancestorsOf, isLabel, sameWords, type A11yNode } from '@shotbox/a11y/internal';
import type { Deadline } from '@shotbox/core/internal';
import type { Screen } from '../screen.js';
import { fieldUnder } from './field-under.js';
import type { NodeTest } from './query.js';
import { accessibilityOf } from './read.js';

type Nodes = readonly A11yNode[];

/** Words that may label something: a page's own text comes as a paragraph or a section too. */
export function isCaption(node: A11yNode): boolean {
  return isLabel(node) || /^(?:caption|paragraph|section|heading|accelerator label)$/.test(node.role);
}

/** The field that the layout puts a label with, or the group that it heads. */
export function controlBeside(nodes: Nodes, label: A11yNode): A11yNode | undefined {
  const ids = [label, ...ancestorsOf(nodes, label).filter(isLabel)].map(({ id }) => id);
  return nodes.find(({ labelId }) => labelId !== undefined && ids.includes(labelId)) ?? groupTitled(nodes, label);
}

export const isTick = ({ role }: A11yNode): boolean => role === 'check box' || role === 'radio button';

/** A control if it is `wanted`, or else the one part of it that is. Boxes to tick that have their own words yield. */
export function wantedPartOf(nodes: Nodes, control: A11yNode | undefined, wanted: NodeTest): A11yNode | undefined {
  if (!control || wanted(control)) return control;
  const parts: A11yNode[] = [];
  for (const part of nodes.slice(control.index, control.end))
    if (wanted(part) && part.index >= (parts.at(-1)?.end ?? 0)) parts.push(part);
  const own = parts.filter((part) => !isTick(part) || part.name === '' || sameWords(part.name, control.name));
  return own.length === 1 ? own[0] : undefined;
}

/** The group whose title a label is. */
function groupTitled(nodes: Nodes, label: A11yNode): A11yNode | undefined {
  return ancestorsOf(nodes, label)
    .slice(0, 3)
    .find((outer) => isGroup(outer) && outer.name !== '' && sameWords(outer.name, label.name));
}

export const isGroup = ({ role }: A11yNode): boolean => /^(?:panel|grouping|filler|scroll pane)$/.test(role);

/** By the relation that its program gives, or else by the layout. It is named for the label if it has no name. */
export async function controlOfLabel(
  screen: Screen,
  nodes: Nodes,
  label: A11yNode,
  wanted: NodeTest,
  deadline: Deadline,
): Promise<A11yNode | undefined> {
  const holder = ancestorsOf(nodes, label).find(({ role }) => role === 'label') ?? label;
  const [related] = await accessibilityOf(screen).labelledBy(holder, nodes, deadline);
  const found = wantedPartOf(nodes, related ?? controlBeside(nodes, label) ?? fieldUnder(nodes, label), wanted);
  return found && (found.name ? found : { ...found, name: label.name });
}
