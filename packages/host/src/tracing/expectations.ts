// Waits for what a step changed. They pace a replay, and fail it when the program no longer does the same.
import type { A11yNode } from '@shotbox/a11y/internal';
import type { ScreenState } from '@shotbox/screen/internal';
import type { ReplayStep } from './commands.js';

/** With a terminal's lines of text. */
export type TracedState = ScreenState & { lines?: string[] };

/** More would tie a test to details that nobody meant it to hold. */
const maxNodeWaits = 3;

function wordsOf({ name, text }: A11yNode): string {
  return text || name;
}

/** Not what shows a time or a date, what pops up, or what a list happens to hold. */
function isTelling(node: A11yNode): boolean {
  const words = wordsOf(node);
  const passing =
    node.inPopup ||
    node.cell ||
    node.depth === 0 ||
    /^(list item|password text|tool tip|progress bar)$/.test(node.role);
  return (
    !passing &&
    node.visibility === 'in-view' &&
    words.trim() !== '' &&
    words.length <= 200 &&
    !/\d:\d\d|\d{4}-\d\d-\d\d|[•●]/.test(words)
  );
}

function nodeWaits(before: ScreenState, after: ScreenState): ReplayStep[] {
  const was = new Map(before.tree.nodes.map((node) => [node.id, node]));
  const known = new Set(before.tree.nodes.map(wordsOf));
  const oldWindows = new Set(before.windows.map(({ id }) => id));
  const waits = after.tree.nodes.filter(isTelling).flatMap((node): ReplayStep[] => {
    const old = was.get(node.id);
    const checked = node.states.includes('checked');
    if (old && old.states.includes('checked') !== checked && node.name) {
      return [['wait node', { pattern: node.name, role: node.role, state: [checked ? 'checked' : 'unchecked'] }]];
    }
    const isNews =
      !known.has(wordsOf(node)) && (old !== undefined || (node.role === 'label' && oldWindows.has(node.windowId ?? 0)));
    known.add(wordsOf(node));
    return isNews ? [['wait node', { pattern: wordsOf(node) }]] : [];
  });
  return waits.slice(0, maxNodeWaits);
}

export function expectationsOf(before: TracedState, after: TracedState): ReplayStep[] {
  const titles = (state: ScreenState): string[] => state.windows.map(({ title }) => title);
  const closed = before.tree.nodes.filter(
    (node) =>
      node.depth === 0 &&
      node.name &&
      !node.inPopup &&
      !after.windows.some(({ id, title }) => id === node.windowId || title === node.name),
  );
  const opened = titles(after).filter((title) => title && !titles(before).includes(title));
  // A terminal has no nodes, so the last line that is new stands for the change.
  const lines = ({ lines = [] }: TracedState): string[] => lines;
  const line = lines(after).findLast(
    (text) => text.length > 1 && !lines(before).includes(text) && !/\d:\d\d|••••/.test(text),
  );
  return [
    ...closed.map(({ name, role }): ReplayStep => ['wait gone', { pattern: name, role }]),
    ...(after.text === undefined ? opened.map((window): ReplayStep => ['wait window', { window }]) : []),
    ...nodeWaits(before, after),
    ...(line ? [['wait text', { text: line }] satisfies ReplayStep] : []),
  ];
}
