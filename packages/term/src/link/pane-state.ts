import type { Grid } from '../grid.js';

/** Each format that is 1 while a DEC private mode is set, and that mode. The mouse's are weakest first. */
const modes = {
  cursor_flag: 25,
  keypad_cursor_flag: 1,
  keypad_flag: 66,
  mouse_standard_flag: 1000,
  mouse_button_flag: 1002,
  mouse_all_flag: 1003,
  mouse_sgr_flag: 1006,
} as const;

const numbers = ['pane_width', 'pane_height', 'cursor_x', 'cursor_y', 'history_size', 'alternate_on'] as const;
const fields = [...numbers, ...(Object.keys(modes) as (keyof typeof modes)[])];

/** tmux titles a pane with the host's name until its program says otherwise. Only a recent tmux knows the shape. */
export const paneFormat = [
  ...fields.map((field) => `#{${field}}`),
  '#{cursor_shape}',
  '#{?#{==:#{pane_title},#{host}},,#{pane_title}}',
].join(',');

export interface Pane {
  grid: Grid;
  historyLines: number;
  title: string;
  /** What makes an emulator of that size look and behave like the pane. */
  redraw: string;
}

/** `state` is `paneFormat` filled in, and `rows` is from `capture-pane -e`, taken `scrolledBack` lines up. */
export function readPane(state: string, rows: readonly string[], scrolledBack: number): Pane {
  const values = state.split(',');
  const field = (name: (typeof fields)[number]): number => Number(values[fields.indexOf(name)]);
  const [shape = '', ...title] = values.slice(fields.length);
  const cursorRow = field('cursor_y') + scrolledBack;
  const set = fields.flatMap((name) => (name in modes && field(name) ? [modes[name as keyof typeof modes]] : []));
  return {
    grid: { columns: field('pane_width'), rows: field('pane_height') },
    historyLines: field('history_size'),
    title: title.join(','),
    redraw: [
      `\x1b[?1047${field('alternate_on') ? 'h' : 'l'}`,
      // No wrapping, should the two disagree on a character's width. tmux shifts to G1 for line drawing.
      `\x1b[?7;${Object.values(modes).join(';')}l\x1b[0m\x1b[2J\x1b)0\x0f`,
      ...rows.map((row, index) => `\x1b[${index + 1}H${row}`),
      `\x1b[0m\x1b[${cursorRow + 1};${field('cursor_x') + 1}H`,
      ...set.map((mode) => `\x1b[?${mode}h`),
      `\x1b[${{ underline: 4, bar: 6 }[shape] ?? 2} q`,
      cursorRow < field('pane_height') ? '' : '\x1b[?25l',
    ].join(''),
  };
}
