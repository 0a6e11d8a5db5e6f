// Reading the accessible tree, and working its nodes by name.
import * as z from 'zod';
import { describeNode, formatNodes, shortcomingsOf } from '@shotbox/a11y/internal';
import { printable, printableLines, quote, type DisplayWindow } from '@shotbox/core/internal';
import {
  aimAtNode,
  clickNode,
  fillNode,
  findNodes,
  focusedIn,
  nodeText,
  readTree,
  selectOption,
  setChecked,
  setNode,
  walkMenu,
} from '@shotbox/screen/internal';
import { windowQuery } from '../runtime/fields.js';
import { defineOperation } from '../runtime/operation.js';
import { nodeTimeoutMs, queryOf, targetFields } from './node-fields.js';
import { buttonFields } from './pointer.js';
import { windowInfo } from './windows.js';

const common = { needs: ['a11y'], timeoutMs: nodeTimeoutMs } as const;
const window = windowQuery.optional();

function sayOpened(opened: readonly Pick<DisplayWindow, 'title'>[]): string {
  return opened.map(({ title }) => ` The window ${quote(title)} opened.`).join('');
}

const tree = defineOperation({
  ...common,
  name: 'a11y tree',
  summary: 'Print the accessible tree, a node a line.',
  description:
    'Each line has a role, a name, what the node holds, its description and its states. It is the same each run, to commit and diff.',
  examples: ["shotbox a11y tree --window 'Text Editor'"],
  effect: 'look',
  input: z.strictObject({
    window,
    hidden: z.boolean().describe('Also what is in closed menus and on other tabs.').optional(),
  }),
  run: ({ screen, deadline }, input) => readTree(screen, input, deadline),
  text: (result) =>
    [formatNodes(result.nodes), ...shortcomingsOf(result).map((line) => `(${line})`)].filter(Boolean).join('\n'),
  passed: ({ unread }) => unread.length === 0,
  undecided: () => true,
});

const text = defineOperation({
  ...common,
  name: 'a11y text',
  summary: 'Print what the node with this name holds.',
  description:
    'That is its text, or its value, or the text of what is inside it. For a node with no name, give only --role.',
  examples: ['shotbox a11y text A3', 'shotbox a11y text --role text --window Calculator --nth 0'],
  effect: 'look',
  input: z.strictObject({ ...targetFields, name: targetFields.name.meta({ commandNeeds: false }) }),
  positional: ['name'],
  run: ({ screen, deadline }, input) => nodeText(screen, queryOf(input), deadline),
  text: (result) => printableLines(result.text),
});

const click = defineOperation({
  ...common,
  name: 'a11y click',
  summary: 'Click the one node with this name.',
  description: 'It waits until the node is there, enabled and still, scrolls it into view and raises its window.',
  examples: ['shotbox a11y click Open', "shotbox a11y click 'Row 7' --role 'list item' --double"],
  effect: 'input',
  input: z.strictObject({ ...targetFields, ...buttonFields }),
  positional: ['name'],
  async run({ screen, programs, deadline }, { button, double, ...target }) {
    const clicked = await clickNode(screen, queryOf(target), { button, double }, deadline);
    return { ...clicked, opened: clicked.opened.map((shown) => windowInfo(shown, programs)) };
  },
  text: ({ node, opened }) => `Clicked ${describeNode(node)}.${sayOpened(opened)}`,
});

const fill = defineOperation({
  ...common,
  name: 'a11y fill',
  summary: 'Replace the text of a field by typing, and read it back.',
  examples: ['shotbox a11y fill Name notes.md'],
  effect: 'input',
  input: z.strictObject({ ...targetFields, text: z.string().describe('What it is to hold.') }),
  positional: ['name', 'text'],
  run: ({ screen, deadline }, input) => fillNode(screen, queryOf(input), input.text, deadline),
  text: ({ node, verified }) =>
    `Filled ${describeNode(node)}${verified ? '' : ', which does not show that same text back'}.`,
});

const select = defineOperation({
  ...common,
  name: 'a11y select',
  summary: 'Choose an option of a combo box or a list.',
  examples: ['shotbox a11y select Colour Green'],
  effect: 'input',
  input: z.strictObject({ ...targetFields, option: z.string().describe("The option's name.") }),
  positional: ['name', 'option'],
  run: ({ screen, deadline }, input) => selectOption(screen, queryOf(input), input.option, deadline),
  text: ({ node, option }) => `Chose ${quote(option)} in ${describeNode(node)}.`,
});

const set = defineOperation({
  ...common,
  name: 'a11y set',
  summary: 'Set a check box, a slider or a spin button.',
  examples: ['shotbox a11y set Subscribe on', 'shotbox a11y set Volume 40'],
  effect: 'input',
  input: z.strictObject({ ...targetFields, value: z.string().describe('on or off, or a number.') }),
  positional: ['name', 'value'],
  run: ({ screen, deadline }, input) => setNode(screen, queryOf(input), input.value, deadline),
  text: ({ node, value }) => `Set ${describeNode(node)} to ${printable(value)}.`,
});

const menu = defineOperation({
  ...common,
  name: 'a11y menu',
  summary: 'Open a menu and click down a path of items.',
  examples: ['shotbox a11y menu File "Save As..."', 'shotbox a11y menu Menu Preferences'],
  effect: 'input',
  input: z.strictObject({
    items: z.array(z.string()).min(1).max(16).meta({ placeholder: 'ITEM', description: 'The menu, then each item.' }),
    window,
  }),
  positional: ['items'],
  async run({ screen, programs, deadline }, input) {
    const { path, opened } = await walkMenu(screen, input.items, input.window, deadline);
    return { path: path.map(({ name }) => name), opened: opened.map((shown) => windowInfo(shown, programs)) };
  },
  text: ({ path, opened }) => `Chose ${path.map(quote).join(' > ')}.${sayOpened(opened)}`,
});

const forLibrary = { ...common, only: 'library', input: z.strictObject(targetFields) } as const;

const check = defineOperation({
  ...forLibrary,
  name: 'a11y check',
  summary: 'Turn a check box on or off.',
  effect: 'input',
  input: z.strictObject({ ...targetFields, on: z.boolean() }),
  run: ({ screen, deadline }, input) => setChecked(screen, queryOf(input), input.on, deadline),
  text: ({ node, value }) => `Turned ${describeNode(node)} ${value}.`,
});

const hover = defineOperation({
  ...forLibrary,
  name: 'a11y hover',
  summary: 'Move the pointer onto a node.',
  effect: 'input',
  run: ({ screen, deadline }, input) => aimAtNode(screen, queryOf(input), deadline),
  text: ({ node }) => `The pointer is on ${describeNode(node)}.`,
});

const find = defineOperation({
  ...forLibrary,
  name: 'a11y find',
  summary: 'The nodes that match now.',
  effect: 'look',
  run: ({ screen, deadline }, input) => findNodes(screen, queryOf(input), deadline),
  text: (nodes) => nodes.map(describeNode).join('\n'),
});

const focused = defineOperation({
  ...forLibrary,
  name: 'a11y focused',
  summary: 'The node that has the keyboard.',
  effect: 'look',
  input: z.strictObject({ window }),
  run: async ({ screen, deadline }, input) => ({ node: focusedIn((await readTree(screen, input, deadline)).nodes) }),
  text: ({ node }) => (node ? describeNode(node) : 'Nothing has the focus.'),
});

export const nodeOperations = [tree, text, click, fill, select, set, menu, check, hover, find, focused] as const;
