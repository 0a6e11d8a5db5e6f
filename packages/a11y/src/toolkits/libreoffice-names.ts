// LibreOffice gives a tool's name, or its tooltip, to the item of the tool bar that holds it, and not to the tool.
import { shownChildren, type RawNode } from '../atspi/raw-node.js';
import { controlRoles } from '../model/roles.js';
import { withChanges } from './libreoffice-edits.js';

const isControl = ({ role }: RawNode): boolean => controlRoles.has(role) || role === 'text';
const isBox = ({ role, name }: RawNode): boolean => /^(?:filler|panel)$/.test(role) && !name;

/** The controls in `node`, if nothing but plain boxes lies between. */
function toolsIn(node: RawNode): RawNode[] {
  return shownChildren(node).flatMap((child) => (isBox(child) ? toolsIn(child) : isControl(child) ? [child] : []));
}

/** `Bold (Ctrl+B)` and `Font Color (Dark Red 2)` end in what is no part of the name. */
const withoutAside = (tooltip: string): string => tooltip.replace(/\s*\([^()]*\)$/, '');

/** A button's own name may be a short one, such as `Increase`, that only its tooltip tells from others. */
export function fullName({ role, name, content }: RawNode): string {
  return name && content && role !== 'combo box' ? content : name;
}

/** Gives the words of a tool bar's item to the tool in it. The arrow of a split button is named for the button. */
export function nameTool(item: RawNode, parent: RawNode | undefined): void {
  const words = withoutAside(item.name || item.description);
  if (item.role !== 'panel' || parent?.role !== 'tool bar' || !words) return;
  const [tool, arrow, ...others] = toolsIn(item);
  const isSplit = tool?.role.endsWith('button') && arrow?.role === 'toggle button';
  if (!tool || others.length > 0 || (arrow && !isSplit)) return;
  const own = tool.name || tool.label;
  const name = !own || words.startsWith(`${own} `) || words.endsWith(` ${own}`) ? words : own;
  const changes = new Map([[tool, { content: name, description: item.description || tool.description }]]);
  if (arrow) changes.set(arrow, { content: `${name} ${arrow.name || 'Menu'}`, description: arrow.description });
  Object.assign(item, { name: '', description: '', value: undefined, children: withChanges(item, changes) });
}
