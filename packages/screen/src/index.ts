export { Deadline, Progress } from '@shotbox/core/internal';
export { findWindow, type WindowQuery } from './windows/find-window.js';
export { takePicture, type Picture, type PictureOptions } from './pictures/picture.js';
export { Screen } from './screen.js';
export { waitStill, type Stillness } from './settle/stillness.js';
