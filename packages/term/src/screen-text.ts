import { quote, type Highlight, type Rect, type TerminalView } from '@shotbox/core/internal';
import { ansiOf } from './emulator/ansi.js';
import { runsOf } from './emulator/cells.js';
import type { Emulator } from './emulator/emulator.js';
import { highlightsOf } from './emulator/highlights.js';

export type { TerminalView };

const maxHighlightsShown = 40;

function joined(lines: readonly string[]): string {
  return lines
    .map((line) => line.trimEnd())
    .join('\n')
    .trimEnd();
}

export function textOf(emulator: Emulator): string {
  return joined(emulator.lines());
}

export function ansiTextOf(emulator: Emulator): string {
  return joined(emulator.rows().map(ansiOf));
}

export function viewOf(emulator: Emulator): TerminalView {
  const { grid, cursor, cell, colours } = emulator;
  return { ...grid, text: textOf(emulator), cursor, highlights: highlightsOf(emulator.rows(), colours), cell };
}

/** Each word on the screen, and its box in a screenshot. Lines drawn round things part words as spaces do. */
export function wordsOf(emulator: Emulator): (Rect & { text: string })[] {
  const { width, height } = emulator.cell;
  return emulator.rows().flatMap((cells, row) =>
    runsOf(cells, ({ text, hidden }) => !hidden && !/^[\s\u2500-\u259f]/.test(text))
      .filter(({ key: isWord }) => isWord)
      .map(({ text, column, columns }) => ({
        text,
        x: column * width,
        y: row * height,
        width: columns * width,
        height,
      })),
  );
}

/** What the text alone does not say: where the cursor is, and what stands out. */
export function describeView({ columns, rows, cursor, highlights, cell }: TerminalView): string[] {
  const shown = highlights.slice(0, maxHighlightsShown);
  const more = highlights.length - shown.length;
  return [
    `-- ${columns}x${rows} cells of ${cell.width}x${cell.height} pixels; rows and columns count from 0`,
    `cursor: row ${cursor.row}, column ${cursor.column}${cursor.visible ? '' : ' (hidden)'}`,
    ...[...new Set(shown.map(({ row }) => row))].map((row) => {
      const parts = shown.filter((each) => each.row === row);
      const describe = ({ column, text }: Highlight): string =>
        `column ${column} ${quote(text.replaceAll(/ +/g, ' '))}`;
      return `highlighted: row ${row}, ${parts.map(describe).join(', ')}`;
    }),
    ...(more > 0 ? [`highlighted: ${more} more`] : []),
  ];
}
