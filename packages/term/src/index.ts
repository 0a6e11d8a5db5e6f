export type { Cell } from './emulator/cells.js';
export { Terminal, type RunOptions } from './terminal.js';
