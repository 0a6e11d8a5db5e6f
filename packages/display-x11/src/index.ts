export { startX11, type X11Options } from './display.js';
