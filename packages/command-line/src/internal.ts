export { grouped, signatureOf, usageOf } from './help.js';
export { endingSignals, Interruption, type Interrupted } from './interruption.js';
export { noSuchCommand } from './main.js';
export { printOutcome, warn, write } from './output.js';
export { findCommand, parseInput, parseWord } from './parse.js';
export {
  inputOf,
  type Command,
  type CommandSpec,
  type Field,
  type FieldKind,
  type Input,
  type Outcome,
} from './spec.js';
