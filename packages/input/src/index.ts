export { parseChord, type Chord } from './chords.js';
export { parseKey } from './key-names.js';
export { characterOf, keysymName, keysymOf } from './keysyms.js';
