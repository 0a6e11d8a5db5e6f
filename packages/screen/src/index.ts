export { Deadline, Progress } from '@shotbox/core/internal';
export { findWindow, type WindowQuery } from './find-window.js';
export { takePicture, type Picture, type PictureOptions } from './picture.js';
export { Screen } from './screen.js';
export { waitStill, type Stillness } from './stillness.js';
