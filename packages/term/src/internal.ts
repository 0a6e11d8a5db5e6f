export type { Cell } from './emulator/cells.js';
export { parseGrid } from './grid.js';
export { tmuxTool } from './link/tmux-control.js';
export { describeView, type TerminalView } from './screen-text.js';
export { startTerminal, type TerminalOptions } from './start-terminal.js';
export type { TerminalDisplay } from './terminal-display.js';
export { screenLines, waitForText } from './wait-for-text.js';
