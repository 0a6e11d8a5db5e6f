// The tool bars that LibreOffice draws itself. Their buttons are icons that tell neither their tooltips nor their arrows.
import { hasArea, type RawNode } from '../atspi/raw-node.js';

const prefixed = (prefix: string, names: string): [string, string][] =>
  names.split(', ').map((name) => [name, `${prefix} ${name}`]);

/** The English tooltips that say more than a button's name, and are the same in every tool bar. */
const tooltips = new Map([
  ...prefixed('Align', 'Left, Right, Top, Bottom'),
  ...prefixed('Format as', 'Currency, Percent, Number, Date'),
  ...prefixed('Insert', 'Image, Chart, Text Box, Page Break, Field, Hyperlink, Footnote, Endnote, Bookmark'),
  ...prefixed('Insert', 'Cross-reference'),
  ...prefixed('Toggle', 'Ordered List, Unordered List, Formatting Marks, Print Preview'),
  ['Clear', 'Clear Direct Formatting'],
  ['Clone', 'Clone Formatting'],
  ['Draw Functions', 'Show Draw Functions'],
  ['Grid', 'Display Grid'],
  ['Line Spacing', 'Set Line Spacing'],
  ['Media', 'Insert Audio or Video'],
  ['Pivot Table', 'Insert or Edit Pivot Table'],
  ['Print Area', 'Define Print Area'],
  ['Symbol', 'Insert Special Characters'],
]);

/** What a pair of `Increase` and `Decrease` changes, by the tool before it. */
const stepped = new Map([
  ['Font Size', 'Font Size'],
  ['Character Spacing', 'Paragraph Spacing'],
  ['Delete Decimal Place', 'Indent'],
  ['Outline Format', 'Indent'],
]);

/** `before` has the names of the tools before it, whether they show or not, the nearest first. */
export function tooltipOf(name: string, before: readonly string[]): string | undefined {
  if (name === 'Center') return { Left: 'Align Center', Top: 'Center Vertically' }[before[0] ?? ''];
  if (name !== 'Increase' && name !== 'Decrease') return tooltips.get(name);
  const what = stepped.get(before[name === 'Increase' ? 0 : 1] ?? '');
  return what && `${name} ${what}`;
}

/** A button for a colour applies the last one, and its arrow opens the palette. The arrow makes it wider than high. */
function splitOffArrow(button: RawNode): [RawNode, RawNode?] {
  const { extents, name } = button;
  if (!/ Colou?r$/.test(name) || !hasArea(extents) || extents.width <= extents.height) return [button];
  const width = Math.round(extents.width / 4);
  if (extents.width > 1.6 * extents.height) return [button];
  const face = { ...extents, width: extents.width - width };
  // A part that the program does not have is answered for by the button.
  const arrow = { id: `${button.id}#0`, name: '', content: `${name} Menu`, children: [] };
  return [
    { ...button, extents: face },
    { ...button, ...arrow, extents: { ...extents, x: face.x + face.width, width } },
  ];
}

/** Names each button for its tooltip, and gives a node to the arrow of a colour. The short name still finds a button. */
export function completeToolBar(bar: RawNode): void {
  const [before, arrows]: [string[], RawNode[]] = [[], []];
  bar.children = bar.children.map((tool) => {
    if (!tool || tool.role === 'separator') return tool;
    const content = tooltipOf(tool.name, before);
    before.unshift(tool.name || tool.children.find(Boolean)?.name || '');
    if (!tool.role.endsWith('button') || tool.hidden) return tool;
    const [button, arrow] = splitOffArrow(content ? { ...tool, content } : tool);
    if (arrow) arrows.push(arrow);
    return button;
  });
  bar.children.push(...arrows);
}
