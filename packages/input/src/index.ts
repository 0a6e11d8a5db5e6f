export { parseChord, type Chord } from './chords.js';
export { createInput, type DisplayInput, type GestureOptions } from './create-input.js';
export { parseKey } from './key-names.js';
export { characterOf, keysymName, keysymOf } from './keysyms.js';
