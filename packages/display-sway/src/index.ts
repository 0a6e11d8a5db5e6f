export type { DisplayWindow, Popup, StandaloneDisplay } from '@shotbox/core';
export { startSway, type SwayOptions } from './start.js';
