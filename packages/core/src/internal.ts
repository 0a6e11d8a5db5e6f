export * from './bitmap.js';
export * from './changes.js';
export * from './cleanup.js';
export * from './debug.js';
export * from './display.js';
export * from './duration.js';
export * from './errors.js';
export * from './executables.js';
export * from './files.js';
export * from './geometry.js';
export * from './limits.js';
export * from './loopback.js';
export * from './nearest.js';
export * from './pattern.js';
export * from './deadline.js';
export * from './read-exactly.js';
export * from './shell-words.js';
export * from './terminal-text.js';
export * from './text-file.js';
export * from './text.js';
export * from './spare-memory.js';
export { Deadline as Progress } from './deadline.js';
export type {
  Cell,
  CellContent,
  CellStyle,
  Cursor,
  CursorShape,
  Grid,
  Highlight,
  Place,
  TerminalScreen,
  TerminalText,
  TerminalView,
} from './terminal-screen.js';
