export { parseChord } from './chords.js';
export type { HoldOptions } from './held.js';
export { parseKey } from './key-names.js';
export { Keyboard, type TypeOptions } from './keyboard.js';
export { characterOf, keysymName, keysymOf, keysyms, modifierOf, type Modifier } from './keysyms.js';
export { Mouse, type ClickOptions, type DragOptions } from './mouse.js';
export { Turns } from './turns.js';
export { typeableText, typingBatches } from './typing.js';
export { isOnLayout, shiftedOf, strokeOf } from './us-layout.js';
