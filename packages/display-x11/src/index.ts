export type { DisplayWindow, Popup, StandaloneDisplay } from '@shotbox/core';
export { startX11, type X11Options } from './display.js';
