export * from './index.js';
export type { HoldOptions } from './held.js';
export { Keyboard, type TypeOptions } from './keyboard.js';
export { keysyms, modifierOf, type Modifier } from './keysyms.js';
export { Mouse, type ClickOptions, type DragOptions, type InputHandled } from './mouse.js';
export { Turns } from './turns.js';
export { typeableText, typingBatches, type TypingBatch } from './typing.js';
export { isOnLayout, shiftedOf, strokeOf, type Stroke } from './us-layout.js';
