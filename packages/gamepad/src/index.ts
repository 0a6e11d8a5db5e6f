export type { Button, Side } from './controls.js';
export { Gamepads } from './gamepads.js';
export type { HoldOptions, Pad, PressOptions } from './pad.js';
export { uinputProblem } from './requirements.js';
