export * from './aim.js';
export * from './arrange-windows.js';
export * from './find-window.js';
export * from './picture.js';
export * from './screen.js';
export * from './stillness.js';
export * from './gestures.js';
export * from './picture-waits.js';
