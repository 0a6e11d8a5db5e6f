export { runCommandLine, type CommandLine } from './main.js';
export type { Command, CommandSpec, Field, FieldKind, Input, Outcome } from './spec.js';
